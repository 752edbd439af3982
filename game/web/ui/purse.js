// A career's coins and rank, as they stand in a page's header.

import { _, grouped } from "../client/language.js";
import { h } from "./dom.js";
import { sprite } from "./pictures.js";

/** @param {number} coins */
export function purse(coins) {
  return h("span.purse.row", sprite("icons/coin", "", { alt: _("Coins") }), grouped(coins));
}

/** @param {number} rank 0 until one is earned, which looks like the first */
export function badge(rank) {
  return sprite(`badges/rank-${Math.max(1, rank)}`, ".rank-badge");
}
