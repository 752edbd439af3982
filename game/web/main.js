// Joins the session to the screens.

/** @import { Happening } from "./client/session.js" */
import { Session } from "./client/session.js";
import { joinScreen } from "./screens/join.js";
import { lobbyScreen } from "./screens/lobby.js";
import { notice } from "./screens/notices.js";
import { resultScreen } from "./screens/result.js";
import { Director } from "./table/director.js";
import { tableScreen } from "./table/screen.js";
import { Talk } from "./table/talk.js";
import { drawWith, patch, redraw } from "./ui/dom.js";
import { _, language, read } from "./ui/language.js";
import { closeSheet, openSheetView, toast, toastView } from "./ui/overlays.js";
import { preloadFor } from "./ui/pictures.js";
import { sound, wakeSoundOnTaps } from "./ui/sound.js";
import { tameTouches } from "./ui/touch.js";
import { watchViewport } from "./ui/viewport.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const session = new Session(location.hash.slice(1), hear, redraw);
const director = new Director(session.seat);
const talk = new Talk(director);

/** @typedef {{session: Session, director: Director, talk: Talk}} App */
/** @type {App} */
const app = { session, director, talk };

/** @param {Happening} happening */
function hear(happening) {
  switch (happening.type) {
    case "sight":
      director.receive(happening);
      break;
    case "room":
      preloadFor(happening.people);
      if (!happening.playing) director.clear();
      break;
    case "advice":
      director.hand.advise();
      break;
    case "chat":
      if (session.room) talk.hear(happening, session.room);
      break;
    case "refused":
      toast(read(happening.text));
      sound("refuse");
      break;
    case "told":
      toast(read(happening.text));
      break;
    case "chat_throttled":
      toast(_("Not so fast! Try again in a moment."));
      break;
    case "goodbye":
      closeSheet();
      if (!session.room) director.clear();
      break;
  }
}

function screen() {
  const { room } = session;
  const sight = director.state;
  if (!room) return joinScreen(session);
  if (!sight?.private) return lobbyScreen(app, room);
  const cutShort = session.closed && !director.latest?.outcome;
  return director.showsResult || cutShort ? resultScreen(app, room, sight) : tableScreen(app, room, sight);
}

drawWith(() => {
  document.documentElement.lang = language() === "zh" ? "zh-CN" : "en";
  document.title = director.myMove ? `${_("Your turn")} · 跑得快` : "跑得快";
  patch(page, [screen(), openSheetView(), notice(app), toastView()]);
});
watchViewport(page);
tameTouches();
wakeSoundOnTaps();
// Scanning another room's code into this tab changes only the part after the #.
addEventListener("hashchange", () => location.reload());
session.start();
