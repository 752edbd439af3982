// A card is its rank and its suit, such as "Th".

import { RANKS, SUITS } from "../catalogue.js";

/** @param {string} card */
const rankOf = (card) => RANKS.indexOf(card[0]);
/** @param {string} card */
const suitOf = (card) => SUITS.indexOf(card[1]);

export const PACK = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));

/** @param {Iterable<string>} cards */
export function lowFirst(cards) {
  return [...cards].sort((a, b) => rankOf(a) - rankOf(b) || suitOf(a) - suitOf(b));
}

/** @param {Iterable<string>} cards */
export function highFirst(cards) {
  return [...cards].sort((a, b) => rankOf(b) - rankOf(a) || suitOf(a) - suitOf(b));
}

/** @param {string} rank */
export function rankName(rank) {
  return rank.replace("T", "10");
}

/** @param {string} card */
export function cardName(card) {
  return "♠♥♣♦"[suitOf(card)] + rankName(card[0]);
}
