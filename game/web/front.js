// A server's front page.

import "./later-words.js";
import { linkSecret } from "./client/address.js";
import { homeScreen } from "./front/home.js";
import { Server } from "./front/server.js";
import { backDoes, watchBack } from "./ui/back.js";
import { startBlinking } from "./ui/blink.js";
import { drawWith, patch, redraw } from "./ui/dom.js";
import { backFrom, openSheetViews, toastView } from "./ui/overlays.js";
import { tameTouches } from "./ui/touch.js";
import { labelDocument, watchViewport } from "./ui/viewport.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const server = new Server(redraw);

drawWith(() => {
  labelDocument("跑得快");
  const sheets = openSheetViews();
  patch(page, [homeScreen(server, sheets.length > 0), ...sheets, toastView({})]);
  backDoes(sheets.length ? backFrom(sheets) : null);
});
watchViewport(page);
watchBack();
tameTouches();
startBlinking();
addEventListener("hashchange", () => location.reload());
// Back from a room may bring this page as it was left, in the middle of opening that room.
addEventListener("pageshow", (event) => event.persisted && location.reload());
document.addEventListener("visibilitychange", () => document.hidden || server.lookAtRooms());
server.start(linkSecret());
server.lookAtRooms();
