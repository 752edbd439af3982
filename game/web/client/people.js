// Who is where tonight. The wording follows game/text/night_words.py.

/** @import { NightState, Person, Public, RoomState, Standing } from "protocol" */
import { FORMATS } from "../catalogue.js";
import { _, namesOf, signed } from "./language.js";

/**
 * @param {RoomState} room
 * @param {(number | null)[]} [members]
 */
export function peopleOf(room, members = []) {
  return members.flatMap((member) => room.people.filter((person) => person.member === member));
}

/** @param {RoomState} room */
export function meIn(room) {
  return peopleOf(room, [room.you])[0];
}

/**
 * Whose room it is, even while somebody else has the powers.
 * @param {RoomState} room
 * @returns {Person | undefined}
 */
export function hostOf(room) {
  return peopleOf(room, [room.opener ?? null, room.owner ?? null])[0];
}

/**
 * Who has the host's powers while the opener of a server's room is away.
 * @param {RoomState} room
 * @returns {Person | undefined}
 */
export function actingHost(room) {
  return room.code && room.owner !== room.opener ? peopleOf(room, [room.owner ?? null])[0] : undefined;
}

/** @param {Person} person */
export function holdsCards(person) {
  return typeof person.table === "number";
}

/**
 * The people who are here, without the bots and the big screens.
 * @param {RoomState} room
 */
export function company(room) {
  return room.people.filter((person) => !(person.level || person.left || person.display));
}

/**
 * The bench in its order, and then whoever rests.
 * @param {RoomState} room
 */
export function benchOf(room) {
  const queue = peopleOf(room, room.bench);
  const seated = room.tables.flatMap((table) => table.seats);
  return [...queue, ...company(room).filter((each) => !queue.includes(each) && !seated.includes(each.member))];
}

/**
 * Those who hold no cards: the ones who will in the next deal, and then the bench.
 * @param {RoomState} room
 */
export function watchersIn(room) {
  const all = new Set([...peopleOf(room, room.up_next), ...benchOf(room), ...company(room)]);
  return [...all].filter((person) => !holdsCards(person));
}

/** @param {Person[]} people */
export function fewNames(people, most = 3) {
  const names = namesOf(people.slice(0, most));
  return people.length > most ? _("{names} and {more} more", { names, more: people.length - most }) : names;
}

/** @param {RoomState} room */
export function formatName({ format = "fixed" }) {
  return _(FORMATS[format]);
}

/** @param {number} table */
export function tableName(table) {
  return _("Table {number}", { number: table + 1 });
}

/**
 * Why that table is not dealing: its own people, or where the tables go together, the others.
 * @param {RoomState} room
 * @param {number} table
 */
export function waitingText(room, table) {
  const own = room.tables[table];
  if (!own) return "";
  const until = own.round_over ? "round_over" : own.finished && "finished";
  const together = until || room.format === "rotate" || room.format === "duplicate";
  const playing = room.tables.flatMap((each, number) =>
    together && each.phase && !(until ? each[until] : each.phase === "settled") ? [number] : [],
  );
  if (own.phase === "settled" && playing.length) {
    const there = room.people.filter((person) => playing.includes(person.table ?? -1));
    const people = there.filter((person) => company(room).includes(person));
    const names = fewNames(people.length ? people : there);
    const tables = playing.map((number) => number + 1).join(_(", "));
    return _("Table {tables} is still playing: {names}", { tables, names });
  }
  if (room.waiting) return _("The Masters are playing the same hands");
  const awaited = own.awaited ?? (together ? room.tables.flatMap((each) => each.awaited ?? []) : []);
  return awaited.length ? _("Waiting for {names}", { names: fewNames(peopleOf(room, awaited)) }) : "";
}

/**
 * Where somebody will be in the next deal, unless they stay as they are.
 * @param {RoomState} room
 * @param {Person} person
 */
export function nextSeatText(room, person) {
  const planned = room.tables.findIndex((table) => table.seats.includes(person.member));
  const place = (room.bench ?? []).indexOf(person.member) + 1;
  if (person.resting) return _("Resting");
  if (room.up_next?.includes(person.member)) return _("Up next");
  if (planned < 0 && room.playing && room.bracket) return _("Watching");
  if (planned < 0 && place) return holdsCards(person) ? _("To the bench") : queueText(place - 1);
  return planned < 0 || planned === person.table || !room.playing
    ? ""
    : _("To table {number}", { number: planned + 1 });
}

/**
 * It stands beside people's places in the standings, so it has no ordinal.
 * @param {number} ahead
 */
function queueText(ahead) {
  return ahead ? _("Bench: {ahead} ahead", { ahead }) : _("Bench: next to sit");
}

/**
 * For somebody who has just begun or ended a rest.
 * @param {Person} me
 */
export function restText(me) {
  if (!me.resting) return _("Your rest is over.");
  return holdsCards(me) ? _("You rest from the next deal.") : _("You are resting. Your score is kept.");
}

/**
 * All that is said of a table whose hands others still play.
 * @param {Public} table
 */
export function veilText({ phase }) {
  return phase === "settled" ? _("This table has finished") : _("Cards show when every table is done");
}

/** @param {NightState | null} night */
export function listed(night) {
  return (night?.standings ?? []).filter((standing) => !standing.unseen);
}

/** @type {(night: NightState, member: number) => Standing | undefined} */
export const standingOf = (night, member) => night.standings?.find((standing) => standing.member === member);

/** @param {number} edge */
export function tenths(edge) {
  const size = Math.abs(edge).toFixed(1);
  return (edge < 0 && Number(size) ? "−" : "+") + size;
}

/**
 * What somebody is ranked by.
 * @param {Standing} standing
 */
export function rankedBy({ score, points }) {
  return typeof score === "number" ? { amount: score, text: tenths(score) } : { amount: points, text: signed(points) };
}

/**
 * @param {NightState | null} known
 * @param {NightState} news has only the deals that are new or changed
 * @returns {NightState}
 */
export function wholeNight(known, { kept, ...news }) {
  if (!kept) return news;
  const deals = [...(known?.deals ?? [])];
  for (const line of news.deals ?? []) deals[line.number - 1] = line;
  return { ...news, deals };
}
