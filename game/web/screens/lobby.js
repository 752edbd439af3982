// Before a match, and for someone who waits for a seat in one.

/** @import { Person, RoomState } from "protocol" */
/** @import { App } from "../main.js" */
import { LEVELS, TROUBLES } from "../catalogue.js";
import { h } from "../ui/dom.js";
import { _, nameOf, namesOf, read } from "../ui/language.js";
import { sprite } from "../ui/pictures.js";
import { button, heading, iconButton, points, woodButton } from "../ui/widgets.js";
import { openChat } from "./chat.js";
import { openMenu } from "./menu.js";
import { openRules } from "./rules.js";

/**
 * @param {App} app
 * @param {RoomState} room
 */
export function lobbyScreen(app, room) {
  const { session } = app;
  const person = (/** @type {number | null | undefined} */ member) => room.people.find((p) => p.member === member);
  const owner = person(room.owner);
  const ready = Boolean(person(room.you)?.ready);
  const seats = (room.tables.find((table) => table.seats.includes(room.you)) ?? room.tables[0]).seats.map(person);
  const prepare = () => session.send({ type: "prepared", terms: room.terms, ready: !ready });
  const title = owner ? _("{name}'s room", { name: nameOf(owner) }) : _("Friends");
  return h(
    "main.screen.lobby",
    {},
    h(
      "header.bar",
      {},
      iconButton("menu", _("Menu"), () => openMenu(app)),
      h("h1.caption", {}, h("span.name", {}, title)),
      iconButton("chat", _("Talk"), () => openChat(app)),
    ),
    h(
      "ul.sitters",
      { class: { four: seats.length > 3 } },
      seats.map((each) => sitter(each, room)),
    ),
    h(
      ".panel.terms.scrolls",
      {},
      heading(_("Room rules")),
      room.about.lines.map((line) => h("p", {}, read(line))),
    ),
    h(
      "p.waiting",
      { role: "status" },
      session.closed && session.trouble ? _(TROUBLES[session.trouble]) : status(room, seats, ready),
    ),
    !session.closed &&
      h(
        ".buttons",
        {},
        woodButton(_("Rules"), () => openRules(session)),
        ready ? button("blue", _("Not yet"), prepare) : button("gold", _("I am ready"), prepare),
      ),
  );
}

/**
 * @param {RoomState} room
 * @param {(Person | undefined)[]} seats
 * @param {boolean} ready
 */
function status(room, seats, ready) {
  if (room.playing) return _("A match is under way. Once you are ready, you take a seat at the next deal.");
  if (!ready) return _("Tap the gold button when you are ready");
  if (seats.includes(undefined)) return _("Waiting for more players");
  const slow = seats.flatMap((person) => (person && !person.ready ? [person] : []));
  return slow.length ? _("Waiting for {names}", { names: namesOf(slow) }) : _("Waiting for the host to start");
}

/**
 * @param {Person | undefined} person
 * @param {RoomState} room
 */
function sitter(person, room) {
  if (!person) {
    return h("li.sitter.free", {}, sprite("scenes/lobby-chair", ".chair"), h("p.plaque", {}, _("Free seat")));
  }
  const away = person.online === false;
  return h(
    "li.sitter",
    { key: person.member, class: { away } },
    sprite("scenes/lobby-chair", ".chair"),
    sprite(`mascots/${person.mascot}-${person.ready ? "happy" : "idle"}`, ".figure"),
    h(
      "p.plaque",
      { class: { lit: person.member === room.you } },
      h("span.name", {}, nameOf(person)),
      person.score ? points(person.score) : null,
    ),
    h("p.state", { class: { ready: person.ready } }, stateOf(person, room)),
  );
}

/**
 * @param {Person} person
 * @param {RoomState} room
 */
function stateOf(person, room) {
  if (person.level) return `${_("Bot")} · ${_(LEVELS[person.level])}`;
  if (person.online === false) return _("Offline");
  if (person.member === room.owner) return _("Host");
  return person.ready ? _("Ready") : _("Not ready");
}
