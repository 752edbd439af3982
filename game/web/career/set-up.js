// 换玩法: the rules, the table and the opponents of a match against the characters.

/** @import { OpenMatch, Regular, RulesPlace, SetUpPage, TableTier } from "protocol" */
/** @import { Career, Page } from "./career.js" */
import { DEAL_COUNTS, DEFAULT_DEALS } from "../catalogue.js";
import { _, grouped, guiseOf, nameOf, plural, read } from "../client/language.js";
import { memory, remember } from "../client/memory.js";
import { houseRulesButton, sameRules, withOwn } from "../sheets/terms.js";
import { h } from "../ui/dom.js";
import { board } from "../ui/frame.js";
import { toast } from "../ui/overlays.js";
import { sprite, spriteUrl } from "../ui/pictures.js";
import { stepper } from "../ui/stepper.js";
import { button, portrait, toggle } from "../ui/widgets.js";
import { page, stars } from "./parts.js";

/** @typedef {Omit<OpenMatch, "type">} Wanted */
/** @typedef {NonNullable<ReturnType<typeof nextMatch>> & {change: (changes: Partial<Wanted>) => void}} Choice */

const MOST_STARS = 5;
const PLACE_COLOURS = ["orange", "sky", "jade", "violet", "cherry"];
const TIER_LOOKS = {
  easy: ["jade", "effects/tea-cup"],
  normal: ["sky", "icons/money-bag"],
  master: ["violet", "icons/ingots"],
};

/**
 * The match that 开始 opens, once the server has said what there is.
 * @param {Career} career
 * @param {Partial<Wanted>} [instead]
 */
export function nextMatch({ heard: { shelf, home_page: home }, benched }, instead) {
  if (!shelf || !home) return null;
  const [{ preset, options }] = shelf.rules;
  /** @type {Wanted} */
  const wanted = { preset, options, level: home.tiers[0].level, deals: DEFAULT_DEALS, ...memory.match, ...instead };
  const offered = withOwn(shelf.rules);
  const tier = home.tiers.find(({ level }) => level === wanted.level) ?? home.tiers[0];
  const rules = offered.find((each) => sameRules(each, wanted));
  const seats = Number(wanted.options.players ?? options.players) - 1;
  const opponents = (wanted.opponents ?? []).slice(-seats);
  return { wanted, practice: Boolean(wanted.practice || benched), offered, tier, rules, seats, opponents };
}

/**
 * @param {Career} career
 * @param {Partial<Wanted>} [instead] of what was set up, for this match only
 */
export function startMatch(career, instead) {
  const next = nextMatch(career, instead);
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
    const { home_page: home, set_up_page: offer } = career.heard;
    if (!next || !home || !offer) return page(career, "match-set-up", _("Set up"), null);
    const { wanted, practice, offered, tier, rules, seats } = next;
    const change = (/** @type {Partial<Wanted>} */ changes) => remember({ match: { ...wanted, ...changes } });
    const choice = { ...next, change };
    const start = () => {
      startMatch(career);
      career.back();
    };
    const body = [
      step(1, _("Pick the rules"), houseRulesButton(wanted, offered, change)),
      h(
        ".place-tiles",
        offer.places.map((place, at) => placeTile(career, choice, place, PLACE_COLOURS[at])),
        ownRules(career, choice),
      ),
      rules && h("p.rules-line", read(rules.line)),
      step(2, _("Pick a table")),
      h(
        ".tier-tiles",
        home.tiers.map((each) => tierTile(choice, each, !practice && (career.me?.coins ?? 0) < each.entry)),
      ),
      step(3, plural("Pick {count} opponent", "Pick {count} opponents", { count: seats })),
      regularCards(choice, offer),
      lastRivals(choice, offer),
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
    const terms = h(
      "p.chosen-terms.column",
      h("span", rules ? read(rules.name) : _("House rules")),
      h("span", read(tier.name)),
    );
    return page(career, "match-set-up", _("Set up"), body, {
      foot: [h(".buttons", terms, button("gold", _("Start"), start))],
    });
  };
  return { ask: { type: "ask_page", page: "set_up" }, view };
}

/**
 * @param {number} number
 * @param {string} title
 * @param {import("../ui/dom.js").Child} [tool]
 */
function step(number, title, tool) {
  return h("header.set-up-step.row", h("b.centred", String(number)), h("h2.call", title), tool);
}

/** @type {(text: string, selector: string) => import("../ui/dom.js").View[]} */
const lines = (text, selector) => text.split(" · ").map((part) => h(selector, part));

/** @param {unknown} lit */
const tick = (lit) => (lit ? sprite("icons/ready", ".tick") : null);

/**
 * @param {Career} career
 * @param {Choice} choice
 * @param {RulesPlace} place
 * @param {string} colour
 */
function placeTile({ heard: { shelf } }, { rules, change }, { key, name, variants }, colour) {
  const presets = variants.map(({ preset }) => shelf?.rules.find((each) => each.preset === preset));
  const chosen = rules ? presets.indexOf(rules) : -1;
  const pick = (/** @type {number} */ at) => () =>
    change({ preset: presets[at]?.preset, options: presets[at]?.options });
  const several = variants.length > 1;
  const variant = (/** @type {(typeof variants)[number]} */ { words }, /** @type {number} */ at) =>
    h("button.variant", { "aria-pressed": at === chosen, onclick: pick(at) }, read(words));
  return h(
    `.place-tile.glossy.column.${colour}`,
    { class: { several, lit: chosen >= 0 } },
    h(
      "button.column",
      { "aria-label": read(name), "aria-pressed": chosen >= 0, onclick: pick(Math.max(0, chosen)) },
      h("span.view", { style: { "background-image": `url("${spriteUrl(`scenes/room-${key}`)}")` } }),
      h("span.call.title", read(name)),
      !several && lines(read(variants[0].words), "span.call.line"),
    ),
    several && h(".variants", variants.map(variant)),
    tick(chosen >= 0),
  );
}

/**
 * Those that were made on this phone, if any.
 * @param {Career} career
 * @param {Choice} choice
 */
function ownRules({ heard: { shelf } }, { offered, rules, change }) {
  const own = offered.filter((each) => !shelf?.rules.includes(each));
  const lit = own.some((each) => each === rules);
  const variant = (/** @type {(typeof own)[number]} */ each) => {
    const onclick = () => change({ preset: each.preset, options: each.options });
    return h("button.variant", { "aria-pressed": each === rules, onclick }, read(each.name));
  };
  if (!own.length) return null;
  return h(
    ".place-tile.own.glossy.column.teal",
    { class: { lit } },
    h("span.call.title", _("My rules")),
    h(".variants", own.map(variant)),
    tick(lit),
  );
}

/**
 * @param {Choice} choice
 * @param {TableTier} tier
 * @param {boolean} short of its entry
 */
function tierTile({ wanted, change }, { level, name, stake, entry }, short) {
  const [[colour, picture], lit] = [TIER_LOOKS[level], level === wanted.level];
  return h(
    `button.tier-tile.glossy.column.${colour}`,
    {
      "aria-label": read(name),
      "aria-pressed": lit,
      class: { lit },
      onclick: () => lit || change({ level, opponents: [] }),
    },
    sprite(picture, ".emblem"),
    short && sprite("effects/padlock", ".padlock"),
    h("span.call.title", read(name)),
    h("span.call.line.stake", _("Stake {stake}", { stake })),
    h("span.call.line", _("{entry} to sit", { entry: grouped(entry) })),
    tick(lit),
  );
}

/**
 * At a full table, the first who was asked gives way.
 * @param {Choice} choice
 * @param {SetUpPage} offer
 */
function regularCards({ wanted, seats, opponents, change }, { regulars }) {
  const card = (/** @type {Regular} */ { face, stars: strength, style }) => {
    const key = face.character ?? "";
    const lit = opponents.includes(key);
    const next = lit ? opponents.filter((each) => each !== key) : [...opponents, key].slice(-seats);
    return h(
      "button.regular.column",
      { key, "aria-label": nameOf(face), "aria-pressed": lit, onclick: () => change({ opponents: next }) },
      sprite(`mascots/${guiseOf(face)}-face`, ".face"),
      stars(strength, MOST_STARS),
      h("span.strip.column", h("b", nameOf(face)), h("small", read(style))),
      tick(lit),
    );
  };
  const anyone = h(
    "button.regular.anyone.column",
    { "aria-label": _("Anyone"), "aria-pressed": !opponents.length, onclick: () => change({ opponents: [] }) },
    sprite("icons/dice", ".face"),
    h("span.strip.column", h("b", _("Anyone")), h("small", _("Drawn each match"))),
    tick(!opponents.length),
  );
  return h(".regular-cards", regulars.filter(({ level }) => level === wanted.level).map(card), anyone);
}

/**
 * @param {Choice} choice
 * @param {SetUpPage} offer
 */
function lastRivals({ change }, { regulars, last }) {
  const rivals = regulars.filter(({ face }) => last.includes(face.character ?? ""));
  if (!rivals.length) return null;
  const faces = rivals.map(({ face }) => portrait(face));
  const onclick = () => change({ level: rivals[0].level, opponents: last });
  return h(
    "button.wood.last-rivals.row",
    { "aria-label": _("Last rivals"), onclick },
    h("span.regulars.row", faces),
    _("Last rivals"),
  );
}
