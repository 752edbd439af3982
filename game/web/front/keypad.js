// 输入房号: six digits on a big keypad, or a pasted link or invitation.

/** @import { Server } from "./server.js" */
import { CODE_DIGITS } from "../catalogue.js";
import { PATH } from "../client/address.js";
import { _ } from "../client/language.js";
import { personalKeyIn } from "../client/personal-link.js";
import { Failure } from "../client/requests.js";
import { h, redraw } from "../ui/dom.js";
import { framed } from "../ui/frame.js";
import { sprite } from "../ui/pictures.js";
import { button, input } from "../ui/widgets.js";
import { readPasted } from "./pasted.js";
import { goToRoom, troubleText } from "./server.js";

export const LONGEST_PASTE = 1000;

export class Keypad {
  /** @param {Server} server */
  constructor(server) {
    this.server = server;
    this.code = this.pasted = this.trouble = "";
    this.busy = false;
  }

  /** @param {string} code */
  type(code) {
    if (!this.busy) Object.assign(this, { code: code.slice(0, CODE_DIGITS), pasted: "", trouble: "" });
  }

  /** @param {string} pasted */
  paste(pasted) {
    Object.assign(this, { code: readPasted(pasted).code, pasted, trouble: "" });
  }

  async enter() {
    if (this.busy) return;
    const key = personalKeyIn(this.pasted);
    if (key) {
      location[history.state?.spare ? "replace" : "assign"](`me/#key=${key}`);
      return;
    }
    const { code } = this;
    const { base, secret } = readPasted(this.pasted);
    if (code.length < CODE_DIGITS) {
      this.trouble = base ? _("That link is not a room's.") : _("A room code has six digits.");
      return;
    }
    Object.assign(this, { busy: true, trouble: "" });
    // Another server's room is not ours to ask about.
    const answer = base && base !== location.origin + PATH ? null : await this.server.lookAt(code);
    if (!answer || (!(answer instanceof Failure) && answer.type === "preview")) goToRoom(code, secret, base || PATH);
    else Object.assign(this, { busy: false, trouble: troubleText(answer) });
    redraw();
  }

  /** @param {KeyboardEvent} event */
  press({ key, target, currentTarget }) {
    if (target instanceof HTMLInputElement) return;
    if (/^\d$/.test(key)) this.type(this.code + key);
    else if (key === "Backspace") this.type(this.code.slice(0, -1));
    else if (key === "Enter" && target === currentTarget) this.enter();
  }

  view() {
    const { code, busy } = this;
    const cells = Array.from({ length: CODE_DIGITS }, (_each, at) =>
      h("span.digit.centred", { class: { next: at === code.length, blank: at > code.length } }, code[at]),
    );
    const key = (/** @type {string} */ digit) =>
      h("button.key.repeats", { onclick: () => this.type(this.code + digit) }, digit);
    const erase = { "aria-label": _("Delete"), onclick: () => this.type(this.code.slice(0, -1)) };
    const field = input(
      _("Link or invitation"),
      this.pasted,
      (text) => this.paste(text),
      () => this.enter(),
      {
        longest: LONGEST_PASTE,
        placeholder: _("Or paste a link or an invitation"),
        enterkeyhint: "go",
      },
    );
    const pad = h(
      "section.board.glossy.violet.column",
      this.trouble
        ? h("p.trouble", { role: "alert" }, this.trouble)
        : h("p.call.asks", _("The six digits from a friend")),
      h("output.digits.centred", { "aria-label": _("Room code") }, cells),
      h(
        ".keys",
        [..."123456789"].map(key),
        h("button.key.erase.centred.repeats", erase, sprite("icons/back")),
        key("0"),
        button("green", _("Go in"), () => this.enter(), { disabled: busy }),
      ),
      h("label.field.row", field),
    );
    const properties = { onkeydown: (/** @type {KeyboardEvent} */ event) => this.press(event) };
    return framed("keypad", _("Enter a code"), [pad], { properties });
  }
}
