// What one viewer knows of their table at one moment.

/** @import { Event, Person, Private, Public, RoomState, Score, Terms, Turn, Update } from "protocol" */

/**
 * An update, with what the room's state then was. Someone without a seat has no `private` part, and looks from seat 0.
 * @typedef {Public & {
 *   type: "sight", event: Event, private: Private | null, seat: number, terms: Terms, scores: Score[], people: Person[]
 * }} Sight
 * @typedef {{person: Person, total: number, wins: number, place: number}} Standing
 */

/**
 * @param {Update} update
 * @param {RoomState} room
 * @returns {Sight}
 */
export function sightOf(update, room) {
  return {
    ...update.public,
    type: "sight",
    event: update.event,
    private: update.private ?? null,
    seat: update.private?.seat ?? 0,
    terms: room.terms,
    scores: room.tables[update.table].scores ?? [],
    people: room.people,
  };
}

/**
 * @param {Sight} sight
 * @returns {Turn | null}
 */
export function toBeat({ board }) {
  return typeof board?.beat === "number" ? board.history[board.beat] : null;
}

/**
 * A seat's place round the table, counted from the viewer's own.
 * @param {Sight} sight
 * @param {number} seat
 */
export function placeOf(sight, seat) {
  return (seat - sight.seat + sight.players.length) % sight.players.length;
}

/**
 * Everyone who has played in this match or sits at the table, best first. Equal totals share a place.
 * @param {Sight} sight
 * @returns {Standing[]}
 */
export function standings({ players, scores, people }) {
  const members = new Set([...players.map((player) => player.member), ...scores.flatMap((score) => score.members)]);
  const rows = people
    .filter((person) => members.has(person.member))
    .map((person) => ({
      person,
      total: scores.reduce((sum, score) => sum + (score.points[score.members.indexOf(person.member)] ?? 0), 0),
      wins: scores.filter((score) => score.members[score.winner] === person.member).length,
    }))
    .sort((a, b) => b.total - a.total);
  return rows.map((row) => ({ ...row, place: 1 + rows.findIndex((other) => other.total === row.total) }));
}
