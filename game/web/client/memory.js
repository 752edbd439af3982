// What the browser keeps between visits. Where storage is forbidden, it lasts as long as the page.

/** @import { Face } from "protocol" */

/**
 * `seated` says that the place in that room is still wanted. `member` is known once the room has answered.
 * @typedef {Face & {room: string, token: string, seated: boolean, member?: number, display?: boolean}} Ticket
 * @typedef {object} Memory
 * @property {Ticket | null} [ticket]
 * @property {string} [device]
 * @property {{room: string, pin: string} | null} [typedPin]
 * @property {"zh" | "en"} [language]
 * @property {boolean} [muted]
 * @property {{room: string, members: number[]}} [mutedPeople]
 * @property {boolean} [largeCards]
 * @property {boolean} [grouped]
 * @property {boolean} [lowFirst]
 */

const KEY = "paodekuai";

/** @type {Memory} */
export const memory = {};

/** Takes in what another tab may have written. */
export function recall() {
  try {
    Object.assign(memory, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    // Forbidden or damaged: what this page knows stands.
  }
  return memory;
}

/** @param {Memory} changes */
export function remember(changes) {
  Object.assign(recall(), changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // Forbidden or full.
  }
}

recall();
