// What the browser keeps between visits. Where storage is forbidden, it lasts as long as the page.

/** @import { Arrange, Face, Look, OpenMatch, Shelved, Terms } from "protocol" */

/**
 * `seated` says that the place in that room is still wanted. `member` is known once the room has answered.
 * @typedef {Face & {room: string, token: string, seated: boolean, member?: number, display?: boolean}} Ticket
 * @typedef {{ticket: Ticket, at: number, secret?: string, host?: Face}} Visit
 * @typedef {object} Memory
 * @property {Ticket | null} [ticket] on a LAN
 * @property {Record<string, Visit>} [visits] a server's rooms, by path
 * @property {Record<string, string>} [serverSecrets] by the front page's path
 * @property {Face | null} [face] the last that was used in any room
 * @property {Look} [look] as this device's career last said, and likewise the
 * @property {string[]} [props] that it has bought
 * @property {{terms: Terms, format: Arrange["format"]}} [lastSetUp]
 * @property {Shelved[]} [houseRules] newest first
 * @property {string} [device]
 * @property {{room: string, pin: string} | null} [typedPin]
 * @property {"zh" | "en"} [language]
 * @property {boolean} [muted]
 * @property {{room: string, members: number[], at?: number}} [mutedPeople]
 * @property {boolean} [largeCards]
 * @property {boolean} [largePrint]
 * @property {Omit<OpenMatch, "type">} [match] the last that was set up against the characters
 * @property {boolean} [sparring]
 * @property {number} [lesson] where the tutorial was left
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
