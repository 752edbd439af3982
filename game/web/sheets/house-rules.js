// 自定义规则. The page knows no rule: the server words every option, makes each change, and says what else it needs.

/** @import { HouseOption, HouseRules, OptionChoice, OptionGroup, Shelved, Terms } from "protocol" */
import { _, read } from "../client/language.js";
import { answerTo, Failure } from "../client/requests.js";
import { h, redraw } from "../ui/dom.js";
import { board, framed } from "../ui/frame.js";
import { closeSheet, closing, openOver, sheet, toast, waitingSign } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { stepper } from "../ui/stepper.js";
import { button, toggle, woodButton } from "../ui/widgets.js";

/** @typedef {{option: string, choice: OptionChoice["value"]}} Change */

const MOST_CHIPS = 7;
/** @type {Record<string, string>} */
const EMBLEMS = {
  start: "icons/dice",
  turns: "icons/siren",
  runs: "cards/back-dragon",
  kickers: "effects/plane",
  bombs: "effects/bomb",
  shutouts: "effects/padlock",
  extras: "icons/coin",
};

export class HouseRulesPage {
  /**
   * @param {Terms} terms
   * @param {(rules: Shelved) => void} use
   */
  constructor({ preset, options }, use) {
    this.first = { preset, options };
    this.use = use;
    /** @type {HouseRules | null} */
    this.rules = null;
    /** @type {Change[]} Shown as made, while the server is asked about each in turn. */
    this.waiting = [];
    /** The options as they first came. */
    this.unchanged = "";
    this.group = 0;
    this.failed = false;
    this.load(this.first);
  }

  /** @param {Terms} terms */
  async load(terms) {
    this.failed = false;
    const answer = await answerTo("api/rules", { type: "ask_house_rules", terms });
    if (answer instanceof Failure || answer.type !== "house_rules") this.failed = true;
    else this.rules = answer;
    if (this.rules) this.unchanged ||= JSON.stringify(this.rules.options);
    if (this.failed && this.rules) toast(_("That could not be changed. Please try again."));
    redraw();
  }

  /** @param {Change} change */
  async change(change) {
    if (this.waiting.push(change) > 1) return;
    while (this.rules && this.waiting.length) {
      const terms = { preset: this.rules.preset, options: this.rules.options };
      const answer = await answerTo("api/rules", { type: "ask_house_rules", terms, ...this.waiting[0] });
      if (answer instanceof Failure || answer.type !== "house_rules") {
        this.waiting = [];
        toast(_("That could not be changed. Please try again."));
      } else if (answer.needs) {
        this.waiting = [];
        if (document.querySelector(".house-rules")) openOver(() => this.clash(answer));
      } else {
        this.waiting.shift();
        this.rules = answer;
      }
      redraw();
    }
  }

  /** @param {HouseRules} rules */
  clash(rules) {
    const { wanted, needs = [] } = rules;
    const entries = needs.map(({ change, reason }) => h(".entry", h("h3", read(change)), h("p", read(reason))));
    const agree = closing(() => Object.assign(this, { rules }));
    return sheet(
      _("House rules"),
      [h("p.prose", h("b.wanted", read(wanted ?? rules.name)), _("That needs these changes too:")), entries],
      [button("blue", _("Cancel"), closeSheet), button("gold", _("Change too"), agree)],
    );
  }

  /** @param {HouseRules} rules */
  leave(rules) {
    if (JSON.stringify(rules.options) === this.unchanged && !this.waiting.length) {
      closeSheet();
      return;
    }
    const buttons = [button("blue", _("Cancel"), closeSheet), button("red", _("Discard"), closing(closeSheet))];
    openOver(() =>
      sheet(_("House rules"), [h("p.prose", _("Leave without using the changes that you made?"))], buttons),
    );
  }

  view() {
    const { rules } = this;
    if (!rules) {
      const again = button("gold", _("Try again"), () => this.load(this.first));
      const failed = h(".panel", h("p.prose", _("The rules could not be fetched.")), h(".buttons", again));
      return framed("house-rules", _("House rules"), [this.failed ? failed : waitingSign(_("Loading"))]);
    }
    const { name, line, preset, options, groups } = rules;
    const group = groups[this.group];
    const disabled = this.waiting.length > 0;
    const reset = woodButton(_("Reset"), () => disabled || this.load({ preset, options: {} }));
    const use = closing(() => this.use({ name, line, preset, options }));
    const rows = group.options.map((option) => this.row(rules, option));
    return framed("house-rules", _("House rules"), [board("sky", read(group.line), rows)], {
      properties: { onback: () => this.leave(rules) },
      tabs: h(
        "nav.drawers",
        groups.map((each, at) => this.drawer(each, at)),
      ),
      foot: [
        h("p.waiting", _("Based on {preset}", { preset: read(rules.based_on) })),
        h(".buttons", reset, button("gold", _("Use"), use, { disabled })),
      ],
    });
  }

  /**
   * @param {OptionGroup} group
   * @param {number} at
   */
  drawer({ group, name, options }, at) {
    const changed = options.filter((option) => option.changed).length;
    const onclick = () => {
      this.group = at;
      document.querySelector(".house-rules .framed-body")?.scrollTo(0, 0);
    };
    return h(
      "button.drawer.centred",
      { "aria-pressed": at === this.group, "aria-label": read(name), onclick },
      group in EMBLEMS && sprite(EMBLEMS[group]),
      h("span", read(name)),
      changed > 0 && h("b.number", String(changed)),
    );
  }

  /**
   * @param {HouseRules} rules
   * @param {HouseOption} about
   */
  row(rules, { option, name, note, choices, changed, moot }) {
    const pick = (/** @type {OptionChoice["value"]} */ choice) => this.change({ option, choice });
    const [label, picked] = [read(name), this.waiting.filter((each) => each.option === option)];
    const stored = rules.options[option];
    const value = picked[picked.length - 1]?.choice ?? stored;
    const isOn = (/** @type {OptionChoice["value"]} */ choice) =>
      Array.isArray(stored)
        ? stored.includes(Number(choice)) !== (picked.filter((each) => each.choice === choice).length % 2 === 1)
        : choice === value;
    const chip = (/** @type {OptionChoice} */ choice) =>
      h("button.chip", { "aria-pressed": isOn(choice.value), onclick: () => pick(choice.value) }, read(choice.label));
    const chosen = choices?.find((choice) => choice.value === value);
    const numbers = (choices ?? []).map((choice) => Number(choice.value));
    const control = !choices
      ? toggle(label, Boolean(value), () => pick(!value))
      : chosen && choices.length > MOST_CHIPS
        ? stepper(label, numbers, Number(value), pick, read(chosen.label))
        : [h("h3", label), h(".values", choices.map(chip))];
    const properties = { key: option, role: "group", "aria-label": label, class: { changed, moot } };
    return h(".house-option", properties, control, h("p.explanation", read(note)));
  }
}
