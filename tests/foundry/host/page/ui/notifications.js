import { report } from "../session.js";
import { element, html } from "./dom.js";

const list = element("ol", { id: "notifications" });

export const notifications = {
  notify(text, type = "info", { localize, format, permanent = false } = {}) {
    const given = String(text?.message ?? text);
    const message = format
      ? game.i18n.format(given, format)
      : localize || game.i18n.has(given)
        ? game.i18n.localize(given)
        : given;
    report("toasts", { type, message, permanent });
    const node = element("li", { class: `notification ${type}` }, html(message));
    list.append(node);
    document.body.append(list);
    return { type, message, remove: () => node.remove() };
  },
  remove: (notification) => notification.remove(),
  clear: () => list.replaceChildren(),
};

for (const [method, type] of Object.entries({ info: "info", warn: "warning", error: "error", success: "success" })) {
  notifications[method] = (text, options) => notifications.notify(text, type, options);
}
