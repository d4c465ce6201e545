import { Hooks } from "../hooks.js";
import { element, html } from "./dom.js";

/** Adds, redraws or removes a message in the log. */
export function showMessage(message, exists) {
  const log = document.getElementById("chat-log");
  const old = log.querySelector(`[data-message-id="${message.id}"]`);
  if (!exists || !message.visible) return old?.remove();
  const node = element(
    "li",
    { class: `chat-message message${message.whisper.length ? " whisper" : ""}`, "data-message-id": message.id },
    element("header", { class: "message-header" }, message.speaker.alias ?? message.author?.name),
    element("div", { class: "message-content" }, html(message.content)),
  );
  Hooks.callAll("renderChatMessageHTML", message, node, { message: message.toObject() });
  if (old) old.replaceWith(node);
  else log.append(node);
}
