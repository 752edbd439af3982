// What a tap or a sweep over the hand selects. It knows no rule: it only looks among the plays on offer.
// A test holds it equal to game/client/session/picking.py.

/** @import { Choices, Kind, Offer, Private } from "protocol" */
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
    (offer.kickers?.length ? offer.kickers : [""]).map((kickers) => ({ offer, ranks: ranksOf(offer.body + kickers) })),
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
 * Whether the cards are a pair where one is wanted, or on the way to a bomb and then its kicker.
 * @param {Choices} choices
 * @param {Kind} toBeat
 * @param {string[]} raised
 */
function buildsUp(choices, toBeat, raised) {
  if (toBeat === "pair" && raised.length === 2 && raised[0][0] === raised[1][0]) return true;
  const { offers } = choices;
  return offers.some(({ body }) => take(raised, body).length === raised.length) || Boolean(offerFor(offers, raised));
}

/**
 * When following, the first tap takes the whole pair or run that the card beats with.
 * Over a single or a pair, a tap on another card starts afresh, unless it builds on what is raised.
 * @param {Private} mine
 * @param {Kind | null} toBeat
 * @param {string[]} selected
 * @param {string} card
 * @returns {string[]}
 */
export function afterTap(mine, toBeat, selected, card) {
  const replaces = (toBeat === "single" || toBeat === "pair") && selected.length && !selected.includes(card);
  if (replaces && mine.choices && !buildsUp(mine.choices, toBeat, [...selected, card])) {
    return afterTap(mine, toBeat, [], card);
  }
  if (selected.length || !mine.choices || toBeat === null || toBeat === "single") {
    return selected.includes(card) ? selected.filter((other) => other !== card) : [...selected, card];
  }
  const play = plays(mine.choices.offers).find(({ offer }) => offer.body.includes(card[0]));
  return play ? take([card, ...(mine.hand ?? []).filter((held) => held !== card)], play.ranks) : [card];
}

/**
 * A fresh sweep on the player's turn keeps the best play among the cards; any other sweep adds or removes them.
 * @param {Private} mine
 * @param {Kind | null} toBeat
 * @param {string[]} selected
 * @param {string[]} swept
 */
export function afterSweep(mine, toBeat, selected, swept) {
  if (swept.every((card) => selected.includes(card))) return selected.filter((card) => !swept.includes(card));
  if (selected.length || !mine.choices) return [...new Set([...selected, ...swept])];
  const { offers } = mine.choices;
  const within = ranksOf(swept);
  // A bare triple or plane stays selected: its kickers are still to come.
  if (offerFor(offers, swept) || (toBeat === null && offers.some(({ body }) => ranksOf(body) === within))) return swept;
  const best = plays(offers).find(({ ranks }) => ranks.length > 1 && take(swept, ranks).length === ranks.length);
  return take(lowFirst(swept), best?.ranks ?? within);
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
