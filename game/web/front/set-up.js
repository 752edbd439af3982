// 开个房间: the name, the rules, the deals and the format, as they were last time. Or how to get the server's link.

/** @import { Face, Shelved, Terms } from "protocol" */
/** @import { Server } from "./server.js" */
import { LONGEST_NAME, MASCOTS } from "../catalogue.js";
import { PATH } from "../client/address.js";
import { randomKey } from "../client/identity.js";
import { _, read } from "../client/language.js";
import { recall } from "../client/memory.js";
import { Failure } from "../client/requests.js";
import { ALL_MASCOTS, askForFace } from "../sheets/face.js";
import {
  aids,
  dealsStepper,
  formatTiles,
  houseRulesButton,
  picks,
  sameRules,
  stakeAndClock,
  withOwn,
} from "../sheets/terms.js";
import { h, redraw } from "../ui/dom.js";
import { board, framed } from "../ui/frame.js";
import { waitingSign } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { button, input, portrait } from "../ui/widgets.js";
import { LONGEST_PASTE } from "./keypad.js";
import { readPasted } from "./pasted.js";
import { troubleText } from "./server.js";

export class SetUp {
  /** @param {Server} server */
  constructor(server) {
    const { face, lastSetUp } = recall();
    this.server = server;
    /** @type {Face} */
    this.face = { mascot: ALL_MASCOTS[0], ...face };
    /** @type {Terms | undefined} Without a last choice, it waits for the presets. */
    this.terms = lastSetUp && { ...lastSetUp.terms };
    this.format = lastSetUp?.format ?? "fixed";
    this.token = randomKey();
    this.pasted = this.trouble = "";
    this.busy = false;
  }

  view() {
    const { mayOpen, shelf, trouble } = this.server;
    if (mayOpen === false) return this.withoutLink();
    if (!mayOpen || !shelf) {
      const waiting = trouble ? h(".panel", h("p.trouble", { role: "alert" }, trouble)) : waitingSign(_("Connecting"));
      return framed("set-up", _("Start a room"), [waiting]);
    }
    this.terms ??= { preset: shelf[0].preset, options: shelf[0].options };
    const { terms, format } = this;
    const label = this.busy ? _("Opening…") : _("Open the room");
    return framed(
      "set-up",
      _("Start a room"),
      [
        this.faceRow(),
        this.rulesBoard(terms, withOwn(shelf)),
        board("jade", _("Tonight's format"), [
          dealsStepper(terms),
          formatTiles(format, (format) => Object.assign(this, { format })),
        ]),
        board("violet", _("More"), [stakeAndClock(terms), aids(terms)]),
      ],
      { foot: this.foot(label, () => this.open(terms)) },
    );
  }

  /**
   * @param {string} label
   * @param {() => void} act
   */
  foot(label, act) {
    return [
      this.trouble && h("p.trouble", { role: "alert" }, this.trouble),
      h(".buttons", button("gold", label, act, { disabled: this.busy })),
    ];
  }

  faceRow() {
    const { name = "", mascot } = this.face;
    const choose = () => askForFace(this.face, (face) => Object.assign(this, { face }));
    const properties = { longest: LONGEST_NAME, placeholder: _(MASCOTS[mascot]), enterkeyhint: "done" };
    const done = () => document.querySelector("input")?.blur();
    const field = input(_("Name"), name, (name) => Object.assign(this.face, { name }), done, properties);
    return h(
      ".own-face.row",
      h("button.me", { "aria-label": _("Pick a mascot"), onclick: choose }, portrait(this.face)),
      h("label.field.row", h("span", _("Name")), field, sprite("icons/pencil")),
    );
  }

  /**
   * @param {Terms} terms
   * @param {Shelved[]} offered
   */
  rulesBoard(terms, offered) {
    const chip = (/** @type {Shelved} */ rules) => h("button.chip", picks(terms, rules), read(rules.name));
    const chosen = offered.find((rules) => sameRules(rules, terms));
    const about = h("p.note", chosen ? read(chosen.line) : _("The same rules as last time"));
    return board("sky", _("Rules"), [h(".presets", offered.map(chip)), about], houseRulesButton(terms, offered));
  }

  /** @param {Terms} terms */
  async open(terms) {
    Object.assign(this, { busy: true, trouble: "" });
    const owner = { ...this.face, name: this.face.name?.trim() };
    this.trouble = await this.server.open({ token: this.token, owner, terms, format: this.format });
    this.busy = !this.trouble;
    redraw();
  }

  withoutLink() {
    const why = this.server.oldLink
      ? _("The server's link has been replaced. Ask whoever runs the server for the new one.")
      : _("This is somebody's own server. Ask whoever runs it for its link, and open that once, or paste it here.");
    const type = (/** @type {string} */ pasted) => Object.assign(this, { pasted, trouble: "" });
    const properties = { longest: LONGEST_PASTE, placeholder: _("Paste the server's link"), enterkeyhint: "go" };
    const body = [
      sprite("scenes/tile-online", ".emblem"),
      h("p.prose", why),
      h(
        "label.field.row",
        input(_("The server's link"), this.pasted, type, () => this.tryLink(), properties),
      ),
      h("p.note", _("To join a friend's room, its code or its own link is enough.")),
    ];
    const foot = this.foot(_("Go on"), () => this.tryLink());
    return framed("set-up", _("Start a room"), [board("sky", _("Needs the server's link"), body)], { foot });
  }

  async tryLink() {
    const { base, code, secret } = readPasted(this.pasted);
    if (base && code) this.trouble = _("That is a room's link. It leads into that room, and opens no others.");
    else if (!secret) this.trouble = _("Paste the whole link, with the part after the #.");
    else {
      this.busy = true;
      const answer = await this.server.offer(secret);
      const refused =
        base === location.origin + PATH
          ? _("The server's link has been replaced. Ask whoever runs the server for the new one.")
          : _("That link is another server's.");
      const answered = !(answer instanceof Failure) && answer.type === "server_preview";
      this.trouble = this.server.mayOpen ? "" : answered ? refused : troubleText(answer);
      this.busy = false;
    }
    redraw();
  }
}
