// The menu, and the sheets that only it leads to.

/** @import { RoomState } from "protocol" */
/** @import { App, AppInRoom } from "../app.js" */
/** @import { TableState } from "../client/table-state.js" */
import { VERSION } from "../catalogue.js";
import { goToFrontPage, spaced } from "../client/address.js";
import { _, kindName, nameOf, otherLanguage, switchLanguage } from "../client/language.js";
import { memory, remember } from "../client/memory.js";
import { actingHost, holdsCards, meIn, watchersIn } from "../client/people.js";
import { bidderOf, hasHands } from "../client/table-state.js";
import { passWord } from "../table/seats.js";
import { h } from "../ui/dom.js";
import { ask, closing, openSheet, sending, sheet } from "../ui/overlays.js";
import { obeysSilentSwitch } from "../ui/sound.js";
import { bidMark, button, fan, iconButton, named, toggle } from "../ui/widgets.js";
import { dealAnyway } from "./bench.js";
import { openRename } from "./face.js";
import { careerPart, hostPart, invitationPart, ledgerPart, openRules } from "./parts.js";

/** @param {App} app */
export function menuButton(app) {
  return iconButton("menu", _("Menu"), () => openSheet(() => app.room && menu(app)));
}

/** @param {AppInRoom} app */
function menu(app) {
  const { session, room, state } = app;
  const me = meIn(room);
  const playing = room.playing && !session.night?.finished;
  const vote = () =>
    ask(_("End early"), _("Ask everyone to vote on ending the match now?"), _("Call a vote"), () =>
      session.send({ type: "vote", yes: true }),
    );
  const board = !state?.veiled && state?.board;
  const preference = (/** @type {string} */ label, /** @type {"largeCards" | "lowFirst"} */ name) =>
    !me.display && toggle(label, Boolean(memory[name]), () => remember({ [name]: !memory[name] }));
  const acting = actingHost(room);
  return sheet(_("Menu"), [
    room.code &&
      h(
        "p.note.room-note",
        _("Room {code}", { code: spaced(room.code) }),
        acting && ` · ${_("Acting host: {name}", { name: nameOf(acting) })}`,
      ),
    h(
      ".switches",
      toggle(_("Sound"), !memory.muted, () => remember({ muted: !memory.muted })),
      preference(_("Large cards"), "largeCards"),
      preference(_("Low cards on the left"), "lowFirst"),
    ),
    !memory.muted && obeysSilentSwitch() && h("p.note", _("No sound? Turn off silent mode on this phone.")),
    h(
      ".choices",
      button("blue", _("Rules"), () => openRules(session)),
      button("blue", otherLanguage(), switchLanguage),
      board && button("green", _("Plays so far"), () => openSheet(() => app.state && plays(app.state))),
      room.code && serverChoices(app),
      me.display ? screenChoices(app) : personalChoices(app),
      me.owner && button("gold", _("Who gets in"), () => openSheet(() => hostPart()?.whoGetsInSheet(app))),
      me.owner && hostChoices(app),
      playing && votes(room) && button("red", _("End early"), vote),
      button("red", _("Leave the room"), () => askToLeave(app)),
      room.code && room.opener === room.you && button("red", _("Close the room"), () => askToClose(app)),
    ),
    h("p.note", _("Version {version}", { version: VERSION })),
  ]);
}

/** @param {AppInRoom} app */
function serverChoices(app) {
  return [
    button("blue", _("Invite"), () => openInvitation(app)),
    button("blue", _("Family ledger"), () => openLedger(app)),
    !holdsCards(meIn(app.room)) && button("blue", _("Front page"), goToFrontPage),
  ];
}

/** @param {App} app */
export function openInvitation(app) {
  openSheet(() => app.room && invitationPart()?.invitationPage(app));
}

/**
 * @param {App} app
 * @param {"mine" | "bench"} start
 */
export function openCareer(app, start) {
  openSheet(() => app.room && careerPart()?.careerFrame(app, start));
}

/** @param {App} app */
export function openLedger(app) {
  app.session.send({ type: "ask_ledger" });
  openSheet(() => app.room && ledgerPart()?.ledgerPage(app));
}

/** @param {App} app */
function askToClose({ session }) {
  const warning = _(
    "Close this room for good? Its code and link stop working, and nobody can read its ledger here again. To keep it for next time, just leave.",
  );
  ask(_("Close the room"), warning, _("Close for good"), () => session.send({ type: "close_room" }));
}

/** @param {AppInRoom} app */
export function askToLeave({ session, finale, room }) {
  const warning =
    room.playing && !session.night?.finished && holdsCards(meIn(room))
      ? _("The match is not over. If you leave, you give up your seat.")
      : room.code
        ? _("Leave this room? It stays open, and the front page leads back to it.")
        : _("Leave this room?");
  ask(_("Leave the room"), warning, _("Leave now"), () => {
    finale.close();
    session.leave();
  });
}

/**
 * Whether the viewer has a say in ending the match.
 * @param {RoomState} room
 */
export function votes(room) {
  const me = meIn(room);
  return holdsCards(me) || !(me.display || me.resting);
}

/** @param {App} app */
function screenChoices({ session }) {
  const fill = () => document.documentElement.requestFullscreen().catch(() => {});
  return [
    document.fullscreenEnabled && button("green", _("Full screen"), closing(fill)),
    button("green", _("Leave the big screen"), sending(session, { type: "big_screen", on: false })),
  ];
}

/** @param {AppInRoom} app */
function personalChoices(app) {
  const { session, director, finale, room } = app;
  const me = meIn(room);
  const rest = me.resting ? _("I am back") : holdsCards(me) ? _("Rest after this deal") : _("Take a rest");
  const inHand = director.latest?.seated && hasHands(director.latest);
  const mayShow = inHand && room.format !== "duplicate" && watchersIn(room).length > 0;
  const toHall = () => Object.assign(app, { hall: true });
  return [
    room.playing && !app.hall && !finale.open && button("green", _("Room"), closing(toHall)),
    button("green", _("Name and mascot"), () => openRename(app)),
    button("green", _("My profile"), () => openCareer(app, "mine")),
    !holdsCards(me) && button("green", _("On your own"), () => openCareer(app, "bench")),
    button("green", rest, sending(session, { type: "rest", on: !me.resting })),
    mayShow && button("green", _("Show my hand to..."), () => openSheet(() => showHand(app))),
    !holdsCards(me) &&
      !me.owner &&
      button("green", _("Big screen"), sending(session, { type: "big_screen", on: true })),
  ];
}

/** @param {AppInRoom} app */
function hostChoices(app) {
  const { session, finale, room } = app;
  const regroup = () => {
    finale.close();
    session.send({ type: "return_to_lobby" });
  };
  if (session.night?.finished) return [button("gold", _("Change rules or seats"), closing(regroup))];
  const pause = sending(session, { type: "pause", on: true });
  return [room.playing && button("gold", _("Pause"), pause), dealAnyway(app)];
}

/** @param {App} app */
function showHand({ session, room }) {
  if (!room) return null;
  const switches = watchersIn(room).map((person) => {
    const shown = Boolean(room.showing?.some(([to, from]) => to === person.member && from === room.you));
    return toggle(nameOf(person), shown, () => session.send({ type: "show_hand", to: person.member, on: !shown }));
  });
  return sheet(_("Show my hand to..."), [switches]);
}

/**
 * The newest play is at the top.
 * @param {TableState} state
 */
export function plays(state) {
  const { board, players } = state;
  const rows = (board?.history ?? []).map(({ seat, cards, kind }, number) =>
    h(
      ".turn.row",
      { key: number, class: { lit: number === board?.beat } },
      named(players[seat], cards && h("small.faded", kindName(kind))),
      cards ? fan(cards, { width: 180, height: cards.length > 10 ? 76 : 52 }) : passWord(state),
    ),
  );
  const bidder = bidderOf(state);
  const bids = (board?.declined ?? []).map((seat) => h(".turn.row", named(players[seat]), _("No bid")));
  if (bidder !== null) bids.push(h(".turn.row", named(players[bidder]), bidMark()));
  const played = rows.length ? rows.reverse() : h("p.prose", _("Nobody has played yet"));
  return sheet(_("Plays so far"), [played, bids.reverse()]);
}
