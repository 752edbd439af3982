// Joins the session to the screens.

/** @import { RoomState } from "protocol" */
/** @import { App } from "./app.js" */
/** @import { SessionEvent } from "./client/session.js" */
/** @import { TableState } from "./client/table-state.js" */
/** @import { View } from "./ui/dom.js" */
import { linkSecret, ROOM_CODE } from "./client/address.js";
import { Finale } from "./client/finale.js";
import { _, read } from "./client/language.js";
import { listed, meIn, restText } from "./client/people.js";
import { Session } from "./client/session.js";
import { hasHands } from "./client/table-state.js";
import { joinScreen } from "./screens/join.js";
import { lobbyScreen } from "./screens/lobby.js";
import { resultScreen } from "./screens/result.js";
import { tableScreen, toastPlace } from "./screens/table.js";
import { openChat } from "./sheets/chat.js";
import { askToLeave } from "./sheets/menu.js";
import { notice } from "./sheets/notices.js";
import { knockoutIn } from "./sheets/parts.js";
import { Director } from "./table/director.js";
import { Talk } from "./table/talk.js";
import { backDoes, watchBack } from "./ui/back.js";
import { startBlinking } from "./ui/blink.js";
import { drawWith, patch, redraw } from "./ui/dom.js";
import { lazy, reloadIfIncomplete } from "./ui/lazy.js";
import { backFrom, closeAllSheets, openSheetViews, toast, toastView } from "./ui/overlays.js";
import { fetchMissingPictures, takeDecor, forThePlay, preload, preloadSlowly } from "./ui/pictures.js";
import { buzz, hush, sound, wakeSoundOnTaps } from "./ui/sound.js";
import { tameTouches } from "./ui/touch.js";
import { labelDocument, viewport, watchViewport } from "./ui/viewport.js";

const nightPart = lazy(() => import("./night/screen.js"), "night");
const bigScreenPart = lazy(() => import("./big-screen/screen.js"), "frame", "big-screen", "overview");

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const session = new Session(linkSecret(), hear, redraw);
const director = new Director(session.seat);
const talk = new Talk(director);
const finale = new Finale();

const app = /** @type {App} */ ({
  session,
  director,
  talk,
  finale,
  hall: false,
  follows: null,
  get room() {
    return session.room;
  },
  get state() {
    return director.state;
  },
});
/** @type {boolean | null} */
let wasResting = null;
let lastQuestion = 0;
let practising = false;

/** @param {SessionEvent} event */
function hear(event) {
  switch (event.type) {
    case "table_state":
      see(event);
      mendThePage();
      break;
    case "room":
      mendThePage();
      takeDecor(event);
      fetchMissingPictures();
      confirmRest(event);
      chimeForQuestions(event);
      if (!event.playing) app.hall = false;
      if (!event.playing || (director.latest && director.latest.shared !== session.display)) director.clear();
      break;
    case "night":
      finale.hear(event, session.display);
      if (event.deals) prepareTheEnd(null);
      break;
    case "advice":
      director.hand.advise();
      break;
    case "chat":
      if (session.room) talk.hear(event, session.room);
      break;
    case "refused":
      toast(read(event.text));
      sound("refuse");
      break;
    case "play_missed":
      toast(_("Your play did not reach the table in time."));
      break;
    case "told":
      toast(read(event.text));
      break;
    case "chat_throttled":
      toast(_("Not so fast! Try again in a moment."));
      if (talk.draft.sent && !openSheetViews().length) openChat(app);
      talk.draft.sent = false;
      break;
    case "goodbye":
      if (!finale.open) closeAllSheets();
      if (!session.room) {
        director.clear();
        wasResting = null;
      }
      break;
  }
}

/** Only when the room has just been heard, and when a reload loses no answer, no turn and no final scores. */
function mendThePage() {
  const { latest } = director;
  if (!(finale.open || session.seat.answered || (latest?.seated && hasHands(latest)))) reloadIfIncomplete();
}

/** @param {RoomState} room */
function confirmRest(room) {
  const resting = Boolean(meIn(room).resting);
  if (wasResting === !resting) toast(restText(meIn(room)));
  wasResting = resting;
}

/** @param {RoomState} room */
function chimeForQuestions({ questions = [] }) {
  const asked = questions[0]?.id ?? 0;
  if (asked && asked !== lastQuestion) sound("chime");
  lastQuestion = asked;
}

/** From a puzzle or a practice deal, which stays as it is for next time. */
function callBack() {
  if (!practising) return;
  closeAllSheets();
  hush(false);
  toast(_("Your seat is ready!"));
  sound("chime");
  buzz();
}

/** @param {TableState} state */
function see(state) {
  const begins = state.event === "dealt" || state.phase === "betting";
  if (state.seated && begins) app.hall = false;
  if (state.seated && (begins || (hasHands(state) && !director.latest?.seated))) callBack();
  if (state.board?.history.length) prepareTheEnd(state);
  if (state.shared) bigScreenPart()?.see(app, state);
  else director.receive(state);
}

/**
 * The result and the night's page may have to be drawn when the host has gone. There is no hurry while a deal is young.
 * @param {TableState | null} state
 */
function prepareTheEnd(state) {
  const sprites = forThePlay([...(state?.players ?? []), ...listed(session.night)]);
  if (state && !state.outcome) {
    preloadSlowly(sprites, () => session.unreachableSince ?? nightPart());
  } else {
    preload(sprites);
    nightPart();
  }
}

/** The night's page, when it is the one to show. The last deal's result comes before it. */
function nightScreen() {
  const lastResult = session.room && director.latest?.outcome;
  // After a reload, the night comes a moment before the table.
  const tableIsComing = session.room?.playing && !session.display && !session.closed && !director.latest;
  if (finale.due && !tableIsComing && (!lastResult || (session.display && director.showsResult))) finale.show(null);
  const cutShort = session.closed && !lastResult && session.night?.deals;
  const night = finale.open ? finale.night : cutShort && session.night;
  return night && nightPart()?.nightScreen(app, night);
}

function roomScreen() {
  if (!app.room) return joinScreen(session);
  const big = session.display && bigScreenPart();
  if (big && !session.closed) return big.bigScreen(app);
  if (!app.state || app.hall || (session.closed && !director.latest?.outcome)) return lobbyScreen(app);
  return director.showsResult ? resultScreen(app) : tableScreen(app);
}

/**
 * Back closes whatever is on top, and asks before it leaves a match.
 * @param {View[]} sheets
 */
function wayBack(sheets) {
  if (sheets.length) return backFrom(sheets);
  if (finale.open) return () => finale.close();
  if (!app.room && (session.knocking || session.claiming)) return () => session.leave();
  if (!app.room?.playing || session.closed || session.interrupted) return null;
  if (app.hall || app.follows !== null) return () => Object.assign(app, { hall: false, follows: null });
  return session.night?.finished ? null : () => askToLeave(app);
}

/**
 * A big screen has its standings along the top, so its news goes at the foot.
 * @param {View} screen
 * @returns {Record<string, string>}
 */
function newsPlace(screen) {
  if (screen.selector === "main.screen.table" && director.state) return toastPlace(director.state);
  if (session.display) return { top: "auto", bottom: "0.2rem", left: "5rem", right: "5rem" };
  return screen.selector === "main.screen.night" ? { top: "auto", bottom: viewport.wide ? "0.1rem" : "3.6rem" } : {};
}

drawWith(() => {
  labelDocument(director.myTurn ? `${_("Your turn")} · 跑得快` : "跑得快");
  director.cutSince = ROOM_CODE ? session.unreachableSince : null;
  const night = nightScreen();
  const screen = night || roomScreen();
  const sheets = openSheetViews();
  const urgent = notice(app);
  knockoutIn(app.room)?.follow(app, sheets.length > 0);
  practising = sheets.some((view) => view.properties.key === "career");
  hush(practising && !director.myTurn);
  document.documentElement.classList.toggle("no-table", Boolean(night) || app.hall || practising);
  // Where a table has room for news, a sheet has its buttons.
  const covered = (sheets.length > 0 || urgent) && !session.display;
  patch(page, [screen, ...sheets, urgent, toastView(covered ? {} : newsPlace(screen))]);
  backDoes(wayBack(sheets));
});
watchViewport(page);
watchBack();
tameTouches();
startBlinking();
wakeSoundOnTaps();
// Scanning another room's code into this tab changes only the part after the #.
addEventListener("hashchange", () => location.reload());
session.start();
