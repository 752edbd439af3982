// The hall: every table and the bench, before a match or looked at during one.

/** @import { Person, RoomState, Seating } from "protocol" */
/** @import { App, AppInRoom } from "../app.js" */
/** @import { Child } from "../ui/dom.js" */
import { FORMAT_LINES, LEVELS } from "../catalogue.js";
import { goToFrontPage, spaced } from "../client/address.js";
import { guiseOf, _, nameOf, read } from "../client/language.js";
import { unmutedRemarks } from "../client/muting.js";
import {
  actingHost,
  benchOf,
  company,
  fewNames,
  formatName,
  hostOf,
  meIn,
  peopleOf,
  tableName,
  waitingText,
} from "../client/people.js";
import { reasonText } from "../client/reasons.js";
import { isReady, queueButton } from "../sheets/bench.js";
import { openChat } from "../sheets/chat.js";
import { openRename } from "../sheets/face.js";
import { menuButton, openInvitation, openLedger } from "../sheets/menu.js";
import { hostPart } from "../sheets/parts.js";
import { openRules } from "../sheets/parts.js";
import { openScores } from "../sheets/standings.js";
import { remarkText } from "../table/talk.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { button, caption, heading, iconButton, nameTag, portrait, woodButton } from "../ui/widgets.js";

/**
 * @param {AppInRoom} app
 * @param {Child} [scanPanel] what a big screen shows beside the tables
 */
export function lobbyScreen(app, scanPanel) {
  const { session, room } = app;
  const owner = hostOf(room);
  const title = owner ? _("{name}'s room", { name: nameOf(owner) }) : _("Friends");
  const mine = (/** @type {Seating} */ table) => Number(table.seats.includes(room.you));
  const tables = [...room.tables.entries()].sort(([, a], [, b]) => mine(b) - mine(a));
  const [remark] = unmutedRemarks(session).slice(-1);
  const due = !session.closed && isDue(app);
  const floor = tables.map(([number, table]) => tableAt(app, table, number));
  const rules = woodButton(_("Rules"), () => openRules(session));
  return h(
    "main.screen.lobby",
    { class: { many: tables.length > 2 } },
    h(
      "header.bar.row",
      !session.closed && menuButton(app),
      caption(title, _("{count} here", { count: company(room).length }), formatName(room)),
      session.night?.deals && iconButton("trophy", _("Scores"), () => openScores(app)),
      !session.closed && iconButton("chat", _("Talk"), () => openChat(app)),
    ),
    room.code && !scanPanel && !session.closed && codeBar(app),
    h(".hall.scrolls.column", h(".floor", floor, bench(app)), h(".side", scanPanel || termsPanel(app))),
    h(
      "footer.dock",
      remark && h("p.remark.name", _("{name}: {text}", { name: nameOf(remark.face), text: remarkText(remark.what) })),
      h(
        "p.waiting",
        { role: "status", class: { call: due } },
        session.closed && session.trouble ? reasonText(session.trouble) : due ? _("Your turn") : status(room),
      ),
      !session.closed && !scanPanel && h(".buttons", rules, mainButton(app)),
      session.closed && room.code && h(".buttons", button("gold", _("Front page"), goToFrontPage)),
    ),
    due && h(".my-turn.blinks"),
  );
}

/** @param {AppInRoom} app */
function codeBar(app) {
  return h(
    ".code-bar.row",
    h("p.lines", h("small", _("Room code")), h("b.call", spaced(app.room.code ?? ""))),
    woodButton(_("Ledger"), () => openLedger(app), "ledger"),
    button("green", _("Invite"), () => openInvitation(app)),
  );
}

/**
 * Whether the table waits for this person's play, bid or bet.
 * @param {App} app
 */
function isDue({ director: { myTurn, seat }, state }) {
  return Boolean(myTurn || (state && seat.bets(state).length));
}

/** @param {AppInRoom} app */
function mainButton(app) {
  const { session, room } = app;
  const me = meIn(room);
  if (room.playing) return button("gold", _("To the table"), () => Object.assign(app, { hall: false }));
  if (me.owner) return button("gold", _("Deal"), () => session.send({ type: "go_on" }), { disabled: !room.can_start });
  const unready = () => session.send({ type: "prepared", terms: room.terms, ready: false });
  return queueButton(app) || button("blue", _("Not yet"), unready);
}

/** @param {RoomState} room */
function status(room) {
  const me = meIn(room);
  if (room.playing) return waitingText(room, me.table ?? 0);
  if (!(isReady(me) || me.display || me.resting)) return _("Tap the gold button when you are ready");
  const seats = room.tables.flatMap((table) => table.seats);
  const slow = peopleOf(room, seats).filter((person) => !isReady(person));
  if (slow.length) return _("Waiting for {names}", { names: fewNames(slow) });
  if (!room.can_start) return me.owner ? _("Tap a free seat to add a bot") : _("Waiting for more players");
  if (typeof room.owner !== "number") return _("The match starts by itself once enough people are ready");
  return me.owner ? _("Tap a name to move or remove somebody") : _("Waiting for the host to start");
}

/** @param {AppInRoom} app */
function termsPanel(app) {
  const { room } = app;
  const format = room.format ?? "fixed";
  const change = () => openSheet(() => hostPart()?.formatSheet(app));
  const mayChange = meIn(room).owner && !room.playing;
  const changeTerms = () => {
    const draft = { ...room.terms };
    app.session.send({ type: "ask_shelf" });
    openSheet(() => hostPart()?.termsSheet(app.session, draft));
  };
  const about = h("span.lines", h("h3", formatName(room)), _(FORMAT_LINES[format]));
  return h(
    ".panel.terms",
    heading(_("Tonight's format")),
    h(".format.row", sprite(`icons/format-${format}`), about, mayChange && woodButton(_("Change"), change)),
    room.about.lines.map((line) => h("p.note", read(line))),
    mayChange && woodButton(_("Room rules"), changeTerms, "pencil"),
  );
}

/**
 * @param {AppInRoom} app
 * @param {Seating} table
 * @param {number} number
 */
function tableAt(app, table, number) {
  const { room } = app;
  const sitter = (/** @type {number | null} */ member, /** @type {number} */ seat) => {
    const [person] = peopleOf(room, [member]);
    const seatBot = () => openSheet(() => hostPart()?.botSheet(app, number, seat));
    const mayAdd = meIn(room).owner && !room.playing;
    const label = mayAdd ? _("Seat a bot") : room.sizes ? _("Bot") : _("Free seat");
    return h(
      "li.sitter",
      { key: member ?? `free ${seat}`, class: { away: person?.online === false } },
      sprite("scenes/lobby-chair", ".chair"),
      person && sprite(`mascots/${guiseOf(person)}-idle`, ".figure"),
      person
        ? namePlate(app, person, [])
        : h("button.plaque.free.centred", { disabled: !mayAdd, onclick: seatBot }, label),
    );
  };
  return h(
    "section.hall-table",
    { key: number, class: { four: table.seats.length > 3 }, "aria-label": tableName(number) },
    h("ul.sitters.centred", table.seats.map(sitter)),
    sprite("scenes/lobby-table", ".tabletop"),
    h("h2.call", tableName(number)),
  );
}

/** @param {AppInRoom} app */
function bench(app) {
  const { room } = app;
  const people = benchOf(room);
  const waiter = (/** @type {Person} */ person, /** @type {number} */ at) =>
    h(
      "li",
      { key: person.member },
      namePlate(app, person, [!person.resting && h("b.number", String(at + 1)), portrait(person)]),
    );
  const mine = people.includes(meIn(room));
  return (
    people.length > 0 &&
    h("section.bench", { class: { mine } }, h("h2.banner", _("Bench")), h("ol", people.map(waiter)))
  );
}

/**
 * @param {AppInRoom} app
 * @param {Person} person
 * @param {Child[]} before
 */
function namePlate(app, person, before) {
  const { room } = app;
  const [lit, { owner }] = [person.member === room.you, meIn(room)];
  const onclick = () => (owner ? openSheet(() => hostPart()?.personSheet(app, person.member)) : openRename(app));
  const state = h("small.state.name", { class: { ready: isReady(person) && !person.resting } }, stateOf(room, person));
  return h(
    "button.plaque.centred",
    { class: { lit }, disabled: !(lit || owner) || app.session.closed, onclick },
    before,
    h("span.lines", nameTag(person), state),
  );
}

/**
 * @param {RoomState} room
 * @param {Person} person
 */
function stateOf(room, person) {
  if (person.level) return `${_("Bot")} · ${_(LEVELS[person.level])}`;
  if (person.online === false) return _("Offline");
  if (person.resting) return _("Resting");
  if (person.owner) return actingHost(room) ? _("Acting host") : _("Host");
  return person.ready ? _("Ready") : _("Not ready");
}
