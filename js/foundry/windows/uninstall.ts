import { removeEverything } from "../uninstall.js";
import { ConfirmWindow } from "./confirm.js";
import { windowOptions } from "./node-window.js";

export class UninstallWindow extends ConfirmWindow {
  static override DEFAULT_OPTIONS = windowOptions("Uninstall", "fa-broom", 460);
  protected readonly section = "Uninstall";

  protected async act() {
    return (await removeEverything()) ? "Uninstall.done" : "Uninstall.unfinished";
  }
}
