// What sets one kind of table for one apart from the others. table-screen.js puts each together.

/** @import { TableState } from "../client/table-state.js" */
/** @import { Child, View } from "../ui/dom.js" */
/** @import { Career } from "./career.js" */
/** @import { SoloTable } from "./solo-table.js" */

/**
 * @typedef {{career: Career, table: SoloTable, state: TableState}} At
 * @typedef {object} Kind
 * @property {(at: At) => [string, string]} caption
 * @property {(at: At) => Child[]} [bar] its buttons in the top bar, and what hangs from that
 * @property {(at: At) => Child[]} [tools] beside the player's plate
 * @property {(at: At) => Child[]} [seat] in place of the hand and its buttons
 * @property {(at: At) => Record<string, unknown>} [prepare] before each draw; it gives the screen's classes
 * @property {(at: At) => View | null} [ending] in place of the table, once a deal is over
 * @property {(at: At) => View | null} [sheet] what the table itself has opened
 * @property {(at: At) => void} [hint]
 * @property {(at: At) => void} [leave] where it asks first
 */
export {};
