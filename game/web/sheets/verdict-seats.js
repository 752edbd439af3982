// What the player could know at a verdict: the unseen cards, what each opponent's passes proved, and their own hand.

/** @import { Counting, Face, Proof, Reason, Terms, Verdict } from "protocol" */
/** @import { Child } from "../ui/dom.js" */
import { DECK_RANKS, RANKS } from "../catalogue.js";
import { highFirst, rankName } from "../client/cards.js";
import { _, guiseOf, language, nameOf, plural, read } from "../client/language.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/pictures.js";
import { viewport } from "../ui/viewport.js";
import { fan, portrait } from "../ui/widgets.js";
import { cardsOr, isRoomy } from "./verdict-plays.js";

/** The width of a plate that has both on one line. */
const NAME_AND_COUNT = 170;
/** More ranks than this are lit as a band, not one by one. */
const FEW_LIT = 4;

/** @param {Reason} reason */
export function coloured(reason) {
  // A browser would break the line inside "8-8".
  const whole = (/** @type {string} */ text) =>
    text.split(/(\b\w\w?(?:[-–]\w\w?){1,4}\b)/).map((part, at) => (at % 2 ? h("span.unbroken", part) : part));
  return reason[language()].map(([text, tone]) => h(`span.${tone}`, whole(text)));
}

/**
 * In the order of the table's own counter.
 * @param {Counting} counting
 * @param {Terms} terms
 */
export function unseenCards({ unseen, lit }, terms) {
  const column = (/** @type {string} */ rank) => {
    const at = RANKS.indexOf(rank);
    const classes = { none: !unseen[at], lit: lit.includes(at) };
    return h("li", { class: classes }, h("span", rankName(rank)), h("b", String(unseen[at])));
  };
  const ranks = [...DECK_RANKS[Number(terms.options.deck)]].reverse();
  return h(
    "section.unseen-cards",
    { "aria-label": _("Card counter"), class: { "many-lit": lit.length > FEW_LIT } },
    h("h3", _("Still out")),
    h("ol", ranks.map(column)),
  );
}

/**
 * As they sit: play runs to the right, so the next player is last.
 * @param {Verdict} verdict
 * @param {Face[]} players
 */
function opponentsOf({ seat = 0 }, players) {
  return players.slice(1).map((_player, at) => (seat + players.length - 1 - at) % players.length);
}

/**
 * @param {Face} face
 * @param {number | undefined} count
 * @param {Child[]} below
 * @param {boolean} [lit]
 */
function seatView(face, count, below, lit) {
  const left = count !== undefined && h("b", plural("{count} card left", "{count} cards left", { count }));
  return h(
    ".witness",
    { class: { lit } },
    h(".bust", sprite(`mascots/${guiseOf(face)}-idle`)),
    h("p.plaque.row", portrait(face), h("span.name", nameOf(face)), left),
    h(".testimony", below),
  );
}

/**
 * Side by side, or on a screen's side in a list once they have something to show.
 * @param {Child[]} seats
 * @param {number} width
 * @param {"proving" | "playing" | ""} showing
 */
function witnesses(seats, width, showing) {
  const listed = viewport.wide && showing;
  const narrow = listed ? showing === "playing" : width / seats.length < NAME_AND_COUNT;
  return h(".witnesses", { class: { listed, narrow, playing: showing === "playing" } }, seats);
}

/** @param {Proof} proof */
function proofView({ passed, lacks, decides }) {
  return h(".proof", { class: { decides } }, h("small", read(passed)), h("p", coloured(lacks)));
}

/**
 * The hand, with a play beside it, or above it if that is long.
 * @param {string[]} hand
 * @param {number} width
 * @param {string} caption
 * @param {string[]} play
 * @param {(width: number) => Child} shown the play
 * @param {boolean} [roomy]
 */
function ownCards(hand, width, caption, play, shown, roomy) {
  const short = play.length <= 4;
  const taken = short ? Math.max(52, 32 + 13 * play.length) : width;
  const laid = shown(taken);
  const room = {
    width: laid && short ? width - taken - 20 : width,
    height: hand.length <= 9 ? 56 : roomy ? 92 : viewport.wide ? 66 : 56,
  };
  return h(
    ".own-cards",
    laid && h(".captioned.column", h("small", caption), laid),
    hand.length > 0 && h(".captioned.column", h("small", _("In hand")), fan(highFirst(hand), room)),
  );
}

/**
 * @param {Verdict} verdict
 * @param {Face[]} players
 * @param {number} width
 */
export function seatsAt(verdict, players, width) {
  const { counts = [], counting, hand, over, line = [] } = verdict;
  const proofs = (/** @type {number} */ seat) => counting?.proofs.filter((proof) => proof.seat === seat) ?? [];
  const toBeat = (/** @type {number} */ width) => over.length > 0 && fan(over, { width, height: 50 });
  return [
    witnesses(
      opponentsOf(verdict, players).map((seat) => seatView(players[seat], counts[seat], proofs(seat).map(proofView))),
      width,
      counting?.proofs.length ? "proving" : "",
    ),
    // A line already shows every card of the hand.
    ownCards(line.length ? [] : hand, width, _("To beat"), over, toBeat, isRoomy(verdict)),
  ];
}

/**
 * The table after those turns of the best defence.
 * @param {Verdict} verdict
 * @param {NonNullable<Verdict["defence"]>} made
 * @param {Face[]} players
 * @param {number} width
 */
export function seatsAfter(verdict, made, players, width) {
  const { counts = [], hand, seat: mine = 0 } = verdict;
  const gone = (/** @type {number} */ seat) => made.flatMap((move) => (move.seat === seat ? move.cards : []));
  const isLast = (/** @type {number} */ seat) => made[made.length - 1].seat === seat;
  const moveOf = (/** @type {number} */ seat) => made.slice(-players.length).find((move) => move.seat === seat);
  const lastOf = (/** @type {number} */ seat, /** @type {number} */ room) => {
    const move = moveOf(seat);
    const classes = { lit: isLast(seat), imagined: seat !== mine && move?.cards.length };
    return h(".turn-made.centred", { class: classes }, move && cardsOr(move.cards, _("Pass"), room, 50));
  };
  const room = (viewport.wide ? width / 2 : width / (players.length - 1)) - 16;
  const opponent = (/** @type {number} */ seat) =>
    seatView(
      players[seat],
      counts.length ? counts[seat] - gone(seat).length : undefined,
      [lastOf(seat, room)],
      isLast(seat),
    );
  const left = hand.filter((card) => !gone(mine).includes(card));
  return [
    witnesses(opponentsOf(verdict, players).map(opponent), width, "playing"),
    ownCards(left, width, _("You"), moveOf(mine)?.cards ?? [], (room) => lastOf(mine, room - 6)),
  ];
}
