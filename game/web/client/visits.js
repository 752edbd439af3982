// The rooms that this browser has been in. A server has many at one origin, so each is kept under its own path.

/** @import { Ticket, Visit } from "./memory.js" */
import { PATH, ROOM_CODE } from "./address.js";
import { recall, remember } from "./memory.js";

const VISITS_KEPT = 40;

/** By path, newest first. */
export function visits() {
  return Object.entries(recall().visits ?? {}).sort(([, a], [, b]) => b.at - a.at);
}

/**
 * @param {string} path
 * @param {Omit<Visit, "at"> | null} visit or null to forget the room
 */
export function noteVisit(path, visit) {
  const others = visits().filter(([each]) => each !== path);
  const own = visit && { [path]: { ...recall().visits?.[path], ...visit, at: Date.now() } };
  remember({ visits: { ...Object.fromEntries(others.slice(0, VISITS_KEPT - 1)), ...own } });
}

export function heldTicket() {
  return ROOM_CODE ? recall().visits?.[PATH]?.ticket : recall().ticket;
}

/**
 * @param {Ticket} ticket
 * @param {Pick<Visit, "secret" | "host">} [about] what the front page shows and offers
 */
export function keepTicket(ticket, about) {
  if (ROOM_CODE) noteVisit(PATH, { ticket, ...about });
  else remember({ ticket });
}
