// What one viewer knows of their table at one moment.

/** @import { Event, Private, Public, RoomState, Terms, Turn, Update } from "protocol" */
import { meIn } from "./people.js";

/**
 * An update, with what the room's state then was. Someone who is not `seated` looks from seat 0, or from the seat whose
 * hand is lent to them. A `shared` state is a big screen's. A table for one may bring its own `layout`.
 * @typedef {Public & {
 *   type: "table_state", event: Event, table: number, private: Private | null, seat: number, seated: boolean, shared: boolean,
 *   terms: Terms, layout?: (state: TableState) => any
 * }} TableState
 */

/**
 * @param {Update} update
 * @param {RoomState} room
 * @returns {TableState}
 */
export function tableStateOf(update, room) {
  return {
    ...update.public,
    type: "table_state",
    event: update.event,
    private: update.private ?? null,
    seat: update.private?.seat ?? 0,
    table: update.table,
    seated: Boolean(update.private && !update.private.lent),
    shared: Boolean(meIn(room).display),
    terms: room.terms,
  };
}

/**
 * @param {TableState} state
 * @returns {Turn | null}
 */
export function toBeat({ board }) {
  return typeof board?.beat === "number" ? board.history[board.beat] : null;
}

/**
 * Whether a deal is under way.
 * @param {TableState} state
 */
export function hasHands({ phase }) {
  return phase === "bidding" || phase === "playing";
}

/** @param {Pick<TableState, "board">} state */
export function bidderOf({ board }) {
  return board?.bidder ?? null;
}

/**
 * Whether the seat's 不抢 is still its last word.
 * @param {TableState} state
 * @param {number} seat
 */
export function hasDeclined({ board }, seat) {
  return Boolean(board?.declined?.includes(seat) && !board.history.length && board.turn !== seat);
}

/**
 * A failed bid is a win for every other seat.
 * @param {TableState} state
 * @param {number} seat
 */
export function hasWon(state, seat) {
  const [winner, bidder] = [state.outcome?.winner, bidderOf(state)];
  if (winner === undefined) return false;
  return bidder === null || bidder === winner ? seat === winner : seat !== bidder;
}

/**
 * A seat's place round the table, counted from the viewer's own.
 * @param {TableState} state
 * @param {number} seat
 */
export function placeOf(state, seat) {
  return (seat - state.seat + state.players.length) % state.players.length;
}

/**
 * @param {TableState} state
 * @param {number} seat
 */
export function isMine(state, seat) {
  return state.seated && seat === state.seat;
}

/**
 * The number of cards that a seat is shown to hold, or null where the terms keep it off the screen.
 * @param {TableState} state
 * @param {number} seat
 */
export function countOf({ board, terms }, seat) {
  const count = board?.counts[seat] ?? 0;
  return terms.counts === false && count > 1 ? null : count;
}
