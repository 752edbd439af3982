// The cards of a verdict: the play beside the better one, a sure win as numbered groups, and the figures.

/** @import { Choice, Reviewed, Step, Verdict } from "protocol" */
/** @import { Child } from "../ui/dom.js" */
import { _, plural, read } from "../client/language.js";
import { tenths } from "../client/people.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/pictures.js";
import { viewport } from "../ui/viewport.js";
import { fan, points } from "../ui/widgets.js";

/** The number of the choice that is the answer to 抢关. */
export const BID = 0;
/** What a panel's frame takes of its width, the gap between two panels, and a panel beside a line. */
const [FRAME, GAP, NARROW] = [22, 7, 128];
/** The width of a group in a line, with its arrow, and what each of its cards adds. */
const [GROUP, CARD] = [40, 23];
/** A line has room beside the play only on a board that is this wide. */
const ROOM_FOR_BOTH = 420;

/** @param {string[]} cards */
const ranksOf = (cards) => String(cards.map((card) => card[0]).sort());

/** @type {(one: {cards: string[]}, other: {cards: string[]}) => boolean} */
export const sameCards = (one, other) => ranksOf(one.cards) === ranksOf(other.cards);

/**
 * @param {string[]} cards
 * @param {string} otherwise what stands for no cards
 * @param {number} width
 * @param {number} height of one row. A long play takes a second.
 */
export function cardsOr(cards, otherwise, width, height) {
  if (!cards.length) return h("span.no-cards.centred", otherwise);
  const cramped = width / cards.length < height * 0.22;
  return fan(cards, { width, height: cramped ? height * 1.25 : height });
}

/**
 * @param {"wrong" | "right" | "plain"} tone
 * @param {string} title
 * @param {(Child | Child[])[]} body
 * @param {Record<string, unknown>} [classes]
 */
export function playPanel(tone, title, body, classes) {
  const mark = tone !== "plain" && h("i.centred", sprite(tone === "right" ? "icons/check" : "icons/close"));
  return h(
    `section.play-panel.column.${tone}`,
    { class: classes },
    h("header.row", h("h3.call", title), mark),
    h(".laid-out.column", ...body),
  );
}

/**
 * @param {Step[]} line
 * @param {number} width
 * @param {number} lit
 * @param {boolean} [brief] a long line then has only its numbers
 */
export function sureLine(line, width, lit, brief) {
  const inOneRow = line.reduce((sum, { cards }) => sum + GROUP + CARD * Math.max(2.5, cards.length), 0);
  const long = line.length > 3 || inOneRow > width;
  const height = long ? 48 : 62;
  const step = (/** @type {Step} */ { cards, note }, /** @type {number} */ at) =>
    h(
      "li.column",
      { class: { lit: at === lit } },
      h("span.group.centred", cardsOr(cards, _("Pass"), width - 24, height)),
      h("span.why-it-holds", h("b.centred", String(at + 1)), !(brief && long) && h("span", read(note))),
    );
  return h("ol.sure-line", { class: { long } }, line.map(step));
}

/**
 * Whether the screen has room for larger cards.
 * @param {Verdict} verdict
 */
export function isRoomy({ counting }) {
  return !viewport.wide && viewport.height > (counting ? 780 : 650);
}

/** @param {Verdict} verdict */
function titlesOf({ number }) {
  return number === BID ? [_("You said"), _("Say this")] : [_("Your play"), _("Play this")];
}

/**
 * @param {Verdict} verdict
 * @param {number} width
 * @param {(width: number, height: number) => Child} [beside] what a good play is compared with
 */
export function plays(verdict, width, beside) {
  const { played, better, mistake, line = [], as_good = [] } = verdict;
  const [made, right] = titlesOf(verdict);
  const half = (width - GAP) / 2 - FRAME;
  const tall = isRoomy(verdict) ? 84 : 62;
  const shown = (/** @type {Choice} */ { cards, name, note }, /** @type {number} */ room, height = tall) => [
    cardsOr(cards, read(name), room, height),
    note && h("p", read(note)),
  ];
  const equals = as_good.length > 0 && h("p.equals", _("or {plays}", { plays: as_good.map(read).join(_(", ")) }));
  const tone = mistake ? "wrong" : "right";
  if (line.length && !mistake && sameCards(played, line[0])) {
    return h(".two-plays", playPanel(tone, made, [sureLine(line, width - FRAME, 0)]));
  }
  if (line.length) {
    const stacked = width < ROOM_FOR_BOTH || played.cards.length > 8;
    const mine = stacked ? shown(played, width * 0.44, 48) : shown(played, NARROW - FRAME, 62);
    const whole = sureLine(line, width - FRAME - (stacked ? 0 : NARROW + GAP), 0);
    return h(
      ".two-plays",
      { class: { stacked } },
      playPanel(tone, made, mine, { slim: stacked, narrow: !stacked }),
      playPanel("right", mistake ? right : _("A sure win"), [whole, equals]),
    );
  }
  const other = mistake ? playPanel("right", right, [shown(better, half), equals]) : beside?.(half, tall);
  return h(".two-plays", playPanel(tone, made, shown(played, other ? half : width - FRAME)), other);
}

/**
 * @param {string} icon
 * @param {string} name
 * @param {number} amount
 */
export function share(icon, name, amount) {
  return h(
    "p.row",
    sprite(`icons/${icon}`),
    name,
    points(amount, plural("{points} pt", "{points} pts", { points: tenths(amount) })),
  );
}

/** @param {Reviewed} review */
export function luckAndSkill({ luck, skill, best_plays = 0, own_choices = 0 }) {
  const best = h("p.row", sprite("icons/star"), _("Best plays"), h("b", `${best_plays}/${own_choices}`));
  return h(
    ".shares.centred",
    share("dice", _("Luck"), luck),
    share("target", _("Skill"), skill),
    own_choices > 0 && best,
  );
}

/**
 * What each play is expected to bring, and the hand that it leaves.
 * @param {Verdict} verdict
 * @param {number} width
 */
export function outlooks(verdict, width) {
  const { played, better, mistake, number } = verdict;
  const [made, right] = titlesOf(verdict);
  const differ = number === BID ? played.name.en !== better.name.en : !sameCards(played, better);
  const room = (differ ? (width - GAP) / 2 : width) - FRAME;
  const outlook = (/** @type {Choice} */ { name, outlook, groups }) => [
    h("h4", read(name)),
    outlook && h("p", read(outlook)),
    groups.length > 0 && [
      h("small", plural("Leaves {count} group", "Leaves {count} groups", { count: groups.length })),
      h(
        "ul.groups-left",
        groups.map(({ cards, marked }) => h("li", { class: { marked } }, fan(cards, { width: room - 4, height: 36 }))),
      ),
    ],
  ];
  return h(
    ".two-plays.figures",
    playPanel(mistake ? "wrong" : "right", made, outlook(played)),
    differ && playPanel("right", mistake ? right : _("Best"), outlook(better)),
  );
}

/**
 * The cost of the play, and with the deal's review the other yardstick too.
 * @param {Verdict} verdict
 * @param {Reviewed | null | undefined} review
 */
export function yardsticks({ played, better, stake }, review) {
  const cost = Number((stake * (better.points - played.points)).toFixed(1));
  const explained = review
    ? _(
        "What a play cost is measured against the best play, and skill against an ordinary player's choice, so the two figures can differ.",
      )
    : _("What a play cost is measured against the best play.");
  return h(
    "section.yardsticks",
    h("h3", cost > 0 ? _("This choice: {cost} pts lost", { cost }) : _("This choice lost nothing")),
    review && h(".whole-deal.centred", h("span", _("Whole deal")), luckAndSkill(review)),
    h("p.note", explained),
  );
}
