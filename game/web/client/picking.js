// What a tap or a sweep over the hand selects. It knows no rule: it only looks among the plays on offer.
// A test holds it equal to game/client/session/picking.py.

/** @import { Choices, Kind, Offer, Private } from "protocol" */
import { RANKS } from "../catalogue.js";
import { lowFirst } from "./cards.js";

/** @param {Iterable<string>} cards or bare ranks */
function ranksOf(cards) {
  return Array.from(cards, (card) => card[0])
    .sort()
    .join("");
}

/** @param {Offer[]} offers */
function plays(offers) {
  return offers.flatMap((offer) =>
    (offer.kickers?.length ? offer.kickers : [""]).map((kickers) => ({
      offer,
      kickers,
      ranks: ranksOf(offer.body + kickers),
    })),
  );
}

/**
 * The first of the cards that make up those ranks.
 * @param {string[]} cards
 * @param {string} ranks
 */
function take(cards, ranks) {
  const wanted = [...ranks];
  return cards.filter((card) => wanted.includes(card[0]) && wanted.splice(wanted.indexOf(card[0]), 1));
}

/**
 * @param {Offer[]} offers
 * @param {string[]} cards
 */
export function offerFor(offers, cards) {
  const wanted = ranksOf(cards);
  return plays(offers).find(({ ranks }) => ranks === wanted)?.offer;
}

/**
 * Whether the play, or with no cards the pass, could make the player pay for all.
 * @param {Choices} choices
 * @param {string[]} cards
 */
export function isRisky(choices, cards) {
  return Boolean(cards.length ? offerFor(choices.offers, cards)?.risky : choices.risky_pass);
}

/**
 * Over a single or a pair, new cards replace the selection unless they build on it: a pair where one is wanted, or
 * the way to a bomb and then its kicker.
 * @param {Private} mine
 * @param {Kind | null} toBeat
 * @param {string[]} raised
 */
function startsAfresh({ choices }, toBeat, raised) {
  if (!choices || (toBeat !== "single" && toBeat !== "pair")) return false;
  if (toBeat === "pair" && raised.length === 2 && raised[0][0] === raised[1][0]) return false;
  const { offers } = choices;
  return !offers.some(({ body }) => take(raised, body).length === raised.length) && !offerFor(offers, raised);
}

/**
 * Among cards of its rank, the `opening` card is the one that is taken.
 * @param {string[]} cards
 * @param {string} ranks
 * @param {string | null} [opening]
 */
function lowest(cards, ranks, opening) {
  return take(
    lowFirst(cards).sort((a, b) => Number(b === opening) - Number(a === opening)),
    ranks,
  );
}

/**
 * When following, the first tap takes the whole pair or run that the card beats with.
 * @param {Private} mine
 * @param {Kind | null} toBeat
 * @param {string[]} selected
 * @param {string} card
 * @returns {string[]}
 */
export function afterTap(mine, toBeat, selected, card) {
  if (selected.length && !selected.includes(card) && startsAfresh(mine, toBeat, [...selected, card])) {
    return afterTap(mine, toBeat, [], card);
  }
  if (selected.length || !mine.choices || toBeat === null || toBeat === "single") {
    return selected.includes(card) ? selected.filter((other) => other !== card) : [...selected, card];
  }
  const play = plays(mine.choices.offers).find(({ offer }) => offer.body.includes(card[0]));
  return play ? take([card, ...(mine.hand ?? []).filter((held) => held !== card)], play.ranks) : [card];
}

/**
 * A fresh sweep on the player's turn keeps one play among the cards; any other sweep adds or removes them.
 * It is the cheapest that beats, or on a lead the best, and a risky one only if there is no other.
 * @param {Private} mine
 * @param {Kind | null} toBeat
 * @param {string[]} selected
 * @param {string[]} swept
 * @param {string | null} [opening]
 */
export function afterSweep(mine, toBeat, selected, swept, opening) {
  if (swept.every((card) => selected.includes(card))) return selected.filter((card) => !swept.includes(card));
  const all = [...new Set([...selected, ...swept])];
  if (!mine.choices || (selected.length && !startsAfresh(mine, toBeat, all))) return all;
  const { offers } = mine.choices;
  const isSwept = (/** @type {string} */ ranks) => ranksOf(ranks) === ranksOf(swept);
  // A bare triple, plane or bomb stays selected: its kickers are still to come.
  if (offerFor(offers, swept) || offers.some(({ body, kind }) => (!toBeat || kind === "bomb") && isSwept(body))) {
    return swept;
  }
  const breaksABomb = (/** @type {string} */ rank) =>
    offers.some(({ kind, body }) => kind === "bomb" && body[0] === rank);
  const cost = (/** @type {{offer: Offer, kickers: string}} */ { offer, kickers }) =>
    [...(toBeat ? kickers : "")].reduce(
      (sum, rank) => sum + (breaksABomb(rank) ? 99 : RANKS.indexOf(rank)),
      (offer.risky ? 1e6 : 0) + 1e3 * (offer.price ?? 0),
    );
  const [best] = plays(offers)
    .filter(({ ranks }) => take(swept, ranks).length === ranks.length)
    .sort((a, b) => cost(a) - cost(b));
  // So do loose cards that a lead could carry: their triple is still to come.
  if (!best || (!toBeat && best.ranks.length === 1 && offers.some(({ kickers }) => kickers?.some(isSwept)))) {
    return swept;
  }
  return lowest(swept, best.ranks, opening);
}

/**
 * The cards to raise for a player who has one play, or else none. A bomb that may be kept stays down.
 * @param {Private} mine
 * @param {string | null} [opening]
 */
export function onlyPlay({ choices, hand = [] }, opening) {
  const [play, another] = choices?.offers.length === 1 ? plays(choices.offers) : [];
  return !play || another || (play.offer.kind === "bomb" && choices?.may_pass) ? [] : lowest(hand, play.ranks, opening);
}

/**
 * The name for the tag above the selection, on anyone's turn.
 * @param {Private} mine
 * @param {string[]} selected
 */
export function selectionKind(mine, selected) {
  if (!selected.length) return null;
  return offerFor([...(mine.choices?.offers ?? []), ...(mine.shapes ?? [])], selected)?.kind ?? null;
}
