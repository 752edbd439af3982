// A card night's knockout: the mountain, every table's points, and between rounds the way to the next table.
// The wording follows game/text/heat_words.py.

/** @import { Bracket, BracketTable, Heat, HeatRound, NightBracket, RoomState } from "protocol" */
/** @import { App, AppAtTable, AppInRoom } from "../app.js" */
import { DEFAULT_DEALS } from "../catalogue.js";
import { _, read } from "../client/language.js";
import { meIn, peopleOf, tableName, waitingText } from "../client/people.js";
import { marks } from "../table/seats.js";
import { h } from "../ui/dom.js";
import { board, framed } from "../ui/frame.js";
import { mountain, roundName } from "../ui/mountain.js";
import { closeSheet, closing, openOver, openSheet } from "../ui/overlays.js";
import { button, caption, named, points, woodButton } from "../ui/widgets.js";
import { dealAnyway, queueButton } from "./bench.js";
import { scoresSheet } from "./standings.js";

const RESULT_SHOWS = 6000;
/** The round after which it last came up by itself, and whether there was no deal to miss when it was last drawn. */
const last = { round: "", idle: false, timer: 0 };

/** @type {(bracket: NightBracket) => HeatRound} */
const currentOf = ({ rounds }) => rounds[rounds.length - 1];

/** @type {(bracket: NightBracket, deal: number) => number} */
const roundOf = ({ rounds }, deal) => rounds.slice(0, -1).filter((round) => round.until < deal).length;

/** @type {(bracket: NightBracket, round: number, heat: Heat) => string} */
const stakes = ({ fields }, round, { best, worst }) =>
  best === 1 ? roundName(round, fields.length) : _("For places {best}–{worst}", { best, worst });

/**
 * What that table plays for in the match's deal of that number, and which deal of its round that is.
 * @param {NightBracket} bracket
 * @param {{table: number, number: number}} state
 */
export function heatText(bracket, { table, number }) {
  const round = roundOf(bracket, number);
  const { heats, after, until } = bracket.rounds[round];
  const progress = _("Deal {number}/{deals}", { number: Math.max(1, number - after), deals: until - after });
  return [stakes(bracket, round, heats[table] ?? heats[0]), progress];
}

/** @param {NightBracket} bracket */
export function roundTitle({ fields, rounds }) {
  const cut = _("{entered} → {left}", { entered: fields[rounds.length - 1], left: fields[rounds.length] ?? 1 });
  return `${roundName(rounds.length - 1, fields.length)} · ${cut}`;
}

/** @param {AppAtTable} app */
export function heatCaption({ room, state }) {
  if (!room.bracket) return null;
  const [what, progress] = heatText(room.bracket, state);
  return caption(`${tableName(state.table)} · ${what}`, read(room.about.passing), progress);
}

/**
 * @param {NightBracket} bracket
 * @param {number} member
 */
function verdict(bracket, member) {
  const { heats, order } = currentOf(bracket);
  const heat = heats.find((each) => each.members.includes(member));
  const place = (order?.indexOf(member) ?? -1) + 1;
  if (place) return place === 1 ? _("You are the champion!") : _("You finished in place {place}.", { place });
  if (!heat || bracket.rounds.length === 1) return roundTitle(bracket);
  const { best, worst } = heat;
  if (best > 1) return _("You are out, but places {best}–{worst} are still to play for.", { best, worst });
  return bracket.rounds.length === bracket.fields.length
    ? _("You are through to the final!")
    : _("You are among the last {field}!", { field: worst });
}

/** @param {NightBracket} bracket */
function whoGoesOn(bracket) {
  const going = bracket.fields[bracket.rounds.length];
  const spare = going - currentOf(bracket).heats.filter((heat) => heat.best === 1).length;
  if (!going) return _("The most points in the final take the title.");
  if (spare > 0) return _("Each table's winner goes on, and so do the best {spare} of the rest.", { spare });
  return spare ? _("The winners with the most points go on.") : _("Each table's winner goes on.");
}

/**
 * Its seats.
 * @param {HeatRound} round
 * @param {Heat} heat
 */
function bestFirst({ order = [] }, { members, points }) {
  const place = (/** @type {number} */ seat) => order.indexOf(members[seat]);
  return members.map((_member, seat) => seat).sort((a, b) => place(a) - place(b) || points[b] - points[a]);
}

/**
 * The tables that are in the running, as the mountain draws them.
 * @param {RoomState} room
 * @param {NightBracket} bracket
 * @returns {Bracket}
 */
function chart(room, bracket) {
  const { fields } = bracket;
  const { order: places, heats } = currentOf(bracket);
  const seats = heats[0].members.length;
  const seat = (/** @type {number} */ member, /** @type {number} */ won = 0) => ({
    face: peopleOf(room, [member])[0],
    points: [won],
    mine: member === room.you,
  });
  /** @type {(round: HeatRound, heat: Heat, going: number) => BracketTable} */
  const table = (round, heat, going) => {
    const [winner, ...others] = round.order ? bestFirst(round, heat) : [];
    const through = others.filter((each) => round.order?.slice(0, going).includes(heat.members[each]));
    return { seats: heat.members.map((member, at) => seat(member, heat.points[at])), winner, through };
  };
  const empty = { seats: Array(seats).fill(null) };
  const rounds = fields.map((field, at) => {
    const round = bracket.rounds[at];
    const running = round?.heats.filter((heat) => heat.best === 1);
    return running?.map((heat) => table(round, heat, fields[at + 1] ?? 1)) ?? Array(field / seats).fill(empty);
  });
  // A match of one deal has no final, so the best of all stand in its place.
  if (fields.length === 1)
    rounds.push([places ? { seats: places.slice(0, seats).map((each) => seat(each)), winner: 0 } : empty]);
  return { rounds, current: places ? null : bracket.rounds.length - 1 };
}

/**
 * @param {RoomState} room
 * @param {NightBracket} bracket
 * @param {number} number of the round
 * @param {number} table
 */
function heatBoard(room, bracket, number, table) {
  const round = bracket.rounds[number];
  const heat = round.heats[table];
  const row = (/** @type {number} */ seat) => {
    const [person] = peopleOf(room, [heat.members[seat]]);
    const note = person.left && !person.level ? _("Has left") : person.resting ? _("Resting") : marks(person);
    return h(
      "li.row",
      { key: person.member, class: { own: person.member === room.you } },
      named(person, note && h("small.name", note)),
      points(heat.points[seat]),
    );
  };
  const played = Math.max(0, (heat.played ?? 0) - round.after);
  return board(
    heat.best === 1 ? "orange" : "violet",
    `${tableName(table)} · ${stakes(bracket, number, heat)}`,
    [h("ol.heat", bestFirst(round, heat).map(row))],
    h("span.call.played", `${played}/${round.until - round.after}`),
  );
}

/**
 * Under a deal's result: the round at that table, until the knockout is over.
 * @param {AppAtTable} app
 */
export function heatPanel(app) {
  const { room, state } = app;
  const { bracket } = room;
  if (!bracket || currentOf(bracket).order) return null;
  const round = roundOf(bracket, state.number);
  return h(
    ".heat-panel",
    bracket.rounds[round].order && h("p.call", verdict(bracket, room.you)),
    heatBoard(room, bracket, round, state.table),
    woodButton(_("Bracket"), () => openBracket(app), "trophy"),
  );
}

/**
 * Whether there is no deal to miss: at the viewer's own table, or for a watcher at any.
 * @param {RoomState} room
 */
function isIdle(room) {
  const own = room.tables[meIn(room).table ?? -1];
  return own ? own.phase === "settled" : room.tables.every((each) => each.round_over || each.finished || !each.phase);
}

/**
 * It comes up once after each round, when the last result has been in sight for a while. It covers no other sheet.
 * @param {App} app
 * @param {boolean} covered
 */
export function follow(app, covered) {
  const { room } = app;
  const own = room?.tables[meIn(room).table ?? -1];
  const over = own ? own.round_over : room?.tables.every((each) => each.round_over);
  const dealt = Math.max(...(room?.bracket ? currentOf(room.bracket).heats : []).map((heat) => heat.played ?? 0));
  const round = room?.bracket && `${room.bracket.rounds_before} ${roundOf(room.bracket, dealt)}`;
  if (over && round && round !== last.round && !covered && !app.finale.open) {
    last.timer ||= setTimeout(
      () => {
        last.round = round;
        openBracket(app);
      },
      app.state && !app.state.outcome && own ? 0 : RESULT_SHOWS,
    );
  } else {
    clearTimeout(last.timer);
    last.timer = 0;
  }
}

/** @param {App} app */
export function openBracket(app) {
  last.idle = false;
  openSheet(() => {
    const { room } = app;
    const idle = Boolean(room && isIdle(room));
    const makesWay = (last.idle && !idle) || app.finale.open;
    last.idle = idle;
    if (app.room?.bracket && app.room.playing && !makesWay) return bracketPage(app, app.room.bracket);
    closeSheet();
    return null;
  });
}

/**
 * For somebody who is out and watching, while their seat has a deal left that has not begun.
 * @param {AppInRoom} app
 */
export function playOnButton({ session, room: { bracket, you, tables, terms } }) {
  if (!bracket?.watching?.includes(you) || currentOf(bracket).order) return null;
  const { heats } = currentOf(bracket);
  const table = heats.findIndex((heat) => heat.members.includes(you));
  const begun = (heats[table].played ?? 0) + Number(tables[table].phase !== "settled");
  return (
    begun < (terms.deals ?? DEFAULT_DEALS) &&
    button("gold", _("Play for places"), () => session.send({ type: "sit_out", on: false }))
  );
}

/**
 * @param {AppInRoom} app
 * @param {NightBracket} bracket
 */
function waysOn(app, bracket) {
  const { session, director, finale, room } = app;
  const state = director.latest;
  const { heats, order } = currentOf(bracket);
  const choose = (/** @type {boolean} */ on) => () => {
    session.send({ type: "sit_out", on });
    if (state) session.seat.answer({ type: "ready", step: state.step });
  };
  if (session.display) return [];
  if (order)
    return [
      button(
        "gold",
        _("Final scores"),
        closing(() => finale.show(session.night)),
      ),
    ];
  if (director.myTurn) return [button("gold", _("Your turn"), closeSheet)];
  const asked = state?.seated && state.phase === "settled" && state.awaited?.includes(state.seat);
  if (!asked || session.seat.answered) return [dealAnyway(app) || queueButton(app) || playOnButton(app)];
  const out = heats.some((heat) => heat.best > 1 && heat.members.includes(room.you));
  return [out && button("blue", _("Watch"), choose(true)), button("gold", _("Take a seat"), choose(false))];
}

/**
 * @param {AppInRoom} app
 * @param {NightBracket} bracket
 */
function bracketPage(app, bracket) {
  const { room } = app;
  const { heats, order } = currentOf(bracket);
  const own = (/** @type {number} */ table) => Number(heats[table].members.includes(room.you));
  const tables = [...heats.keys()].sort((a, b) => own(b) - own(a));
  const slope = h(
    ".night-slope",
    { class: { low: bracket.fields.length < 3 && !app.session.display } },
    h("p.verdict-line", { role: "status" }, verdict(bracket, room.you)),
    mountain(chart(room, bracket)),
    !order && h("p.rule-line", whoGoesOn(bracket)),
  );
  const boards = tables.map((table) => heatBoard(room, bracket, bracket.rounds.length - 1, table));
  const buttons = waysOn(app, bracket).filter(Boolean);
  const waiting = !buttons.length && isIdle(room) && waitingText(room, meIn(room).table ?? 0);
  return framed(
    "night-bracket",
    _("Knockout"),
    [slope, h(".heats", { class: { many: heats.length > 3, unattended: app.session.display } }, boards)],
    {
      tool: woodButton(_("Scores"), () => openOver(() => scoresSheet(app)), "trophy"),
      foot: [waiting && h("p.waiting", { role: "status" }, waiting), buttons.length > 0 && h(".buttons", buttons)],
    },
  );
}
