// 换玩法: the table, the rules, the deals and the stakes of a match against the characters.

/** @import { OpenMatch, TableTier } from "protocol" */
/** @import { Career, Page } from "./career.js" */
import { DEAL_COUNTS, DEFAULT_DEALS } from "../catalogue.js";
import { _, grouped, read } from "../client/language.js";
import { memory, remember } from "../client/memory.js";
import { houseRulesButton, sameRules, withOwn } from "../sheets/terms.js";
import { h } from "../ui/dom.js";
import { board } from "../ui/frame.js";
import { toast } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { stepper } from "../ui/stepper.js";
import { button, portrait, toggle } from "../ui/widgets.js";
import { page } from "./parts.js";

/** @typedef {Omit<OpenMatch, "type">} Wanted */

/**
 * The match that 开始 opens, once the server has said what there is.
 * @param {Career} career
 */
export function nextMatch({ heard: { shelf, home_page: home }, benched }) {
  if (!shelf || !home) return null;
  const [{ preset, options }] = shelf.rules;
  /** @type {Wanted} */
  const wanted = { preset, options, level: home.tiers[0].level, deals: DEFAULT_DEALS, ...memory.match };
  const offered = withOwn(shelf.rules);
  const tier = home.tiers.find(({ level }) => level === wanted.level) ?? home.tiers[0];
  const rules = offered.find((each) => sameRules(each, wanted));
  return { wanted, practice: Boolean(wanted.practice || benched), offered, tier, rules };
}

/** @param {Career} career */
export function startMatch(career) {
  const next = nextMatch(career);
  if (!next) return;
  const { wanted, practice, tier } = next;
  career.open({ type: "open_match", ...wanted, practice });
  if (!practice && (career.me?.coins ?? 0) < tier.entry) {
    toast(_("Your coins are below this table's entry, so this match is practice."));
  }
}

/** The switch of 陪练, in the set-up and at the table. */
export function switchSparring() {
  remember({ sparring: !memory.sparring });
}

export function sparringText() {
  return _("After a big mistake the coach will let you take it back. Coached plays do not count for your rating.");
}

/**
 * Each choice is kept as it is made, so Back loses none.
 * @param {Career} career
 * @returns {Page}
 */
export function setUpPage(career) {
  const view = () => {
    const next = nextMatch(career);
    if (!next) return page(career, "match-set-up", _("Set up"), null);
    const { wanted, practice, offered, rules } = next;
    const change = (/** @type {Partial<Wanted>} */ changes) => remember({ match: { ...wanted, ...changes } });
    const tierRow = (/** @type {TableTier} */ { level, name, stake, entry, regulars }) => {
      const short = !practice && (career.me?.coins ?? 0) < entry;
      const terms = _("Stake {stake} · entry {entry}", { stake, entry: grouped(entry) });
      return h(
        "button.chip.tier",
        { "aria-label": read(name), "aria-pressed": level === wanted.level, onclick: () => change({ level }) },
        h("span.regulars.row", regulars.slice(0, 3).map(portrait)),
        h("span.lines", h("b", read(name)), h("small", { class: { short } }, terms)),
        short && sprite("effects/padlock", ".padlock"),
      );
    };
    const chips = offered.map((each) =>
      h(
        "button.chip",
        { "aria-pressed": each === rules, onclick: () => change({ preset: each.preset, options: each.options }) },
        read(each.name),
      ),
    );
    const start = () => {
      startMatch(career);
      career.back();
    };
    const body = [
      board("orange", _("Opponents"), [career.heard.home_page?.tiers.map(tierRow)]),
      board(
        "sky",
        _("Rules"),
        [h(".presets", chips), rules && h("p.note", read(rules.line))],
        houseRulesButton(wanted, offered, change),
      ),
      board(
        "jade",
        _("The match"),
        [
          stepper(_("Deals"), DEAL_COUNTS, wanted.deals, (deals) => change({ deals })),
          !career.benched && toggle(_("Practice, for no coins"), practice, () => change({ practice: !practice })),
          practice && [toggle(_("Coaching"), Boolean(memory.sparring), switchSparring), h("p.note", sparringText())],
        ].flat(),
      ),
    ];
    return page(career, "match-set-up", _("Set up"), body, {
      foot: [h(".buttons", button("gold", _("Start"), start))],
    });
  };
  return { ask: { type: "ask_page", page: "home" }, view };
}
