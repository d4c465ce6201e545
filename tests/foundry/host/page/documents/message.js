import { showMessage } from "../ui/chat.js";
import { Document } from "./document.js";

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static getSpeaker({ actor, token = actor?.token, alias } = {}) {
    const speaker = actor ?? token?.actor;
    return {
      scene: canvas.scene?.id ?? null,
      token: token?.id ?? null,
      actor: speaker?.id ?? null,
      alias: alias ?? token?.name ?? speaker?.name ?? game.user.name,
    };
  }
  static getWhisperRecipients(name) {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  _preCreate() {
    const { author, whisper } = this._source;
    this.updateSource({
      author: author ?? game.userId,
      whisper: whisper.map((user) => user.id ?? user),
      timestamp: Date.now(),
    });
  }
  _resetFields() {
    super._resetFields();
    this.author = game.users.get(this.author) ?? null;
  }
  get isAuthor() {
    return this.author === game.user;
  }
  get visible() {
    return !this.whisper.length || this.isAuthor || this.whisper.includes(game.userId);
  }
  _onWrite(action) {
    showMessage(this, action !== "delete");
  }
}
