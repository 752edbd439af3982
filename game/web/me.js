// A person's own pages: 自己练练 and 我的.

import "./later-words.js";
import "./career-catalogue.js";
import { Career } from "./career/career.js";
import { homePage } from "./career/home.js";
import { minePage } from "./career/mine.js";
import { outage, outside, promotion } from "./career/notices.js";
import { leaveTable, soloScreen, soloSheet } from "./career/table-screen.js";
import { _ } from "./client/language.js";
import { memory } from "./client/memory.js";
import { toastPlace } from "./screens/table.js";
import { backDoes, watchBack } from "./ui/back.js";
import { startBlinking } from "./ui/blink.js";
import { drawWith, h, patch, redraw } from "./ui/dom.js";
import { lazy } from "./ui/lazy.js";
import { backFrom, openSheetViews, toastView, waitingSign } from "./ui/overlays.js";
import { wakeSoundOnTaps } from "./ui/sound.js";
import { tameTouches } from "./ui/touch.js";
import { labelDocument, watchViewport } from "./ui/viewport.js";

/** Where news leaves the coins in sight. */
const UNDER_THE_BAR = { top: "3.5rem" };

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const start = new URLSearchParams(location.search);
const career = new Career(start.has("mine") ? minePage : homePage, start.has("bench"), start.has("mine"));
const counting = lazy(() => import("./career/counting.js"), "counting");
/** @type {(() => void) | null} */
let back = null;

/** @param {import("./ui/dom.js").View[]} sheets */
function wayBack(sheets) {
  if (sheets.length) return backFrom(sheets);
  if (!career.me || career.connection.trouble) return null;
  const drill = career.table?.heard.counting_status;
  if (drill && !drill.ladder) return () => career.send({ type: "show_ladder" });
  if (career.table) return () => leaveTable(career);
  return career.pages.length > 1 ? () => career.back() : null;
}

drawWith(() => {
  const { table } = career;
  const atTable = career.me && table?.director.state && !career.leaving;
  const { classList } = document.documentElement;
  labelDocument(table?.director.myTurn ? `${_("Your turn")} · 跑得快` : "跑得快");
  classList.toggle("large", Boolean(memory.largePrint));
  career.keepUp();
  const drill = table?.opened.kind === "counting" && !career.leaving && counting()?.countingScreen(career);
  const screen = outside(career) || drill || (atTable ? soloScreen(career, table) : career.page.view());
  const asked = atTable ? soloSheet(career, table) : null;
  classList.toggle("no-table", !atTable || Boolean(asked?.selector.includes("judged")));
  const sheets = [asked, promotion(career), ...openSheetViews()].filter((view) => view !== null);
  const busy = !atTable && !drill && career.busy && h(".veil.centred.busy", waitingSign(_("Setting the cards...")));
  const cut = outage(career);
  const onFelt = !sheets.length && screen.selector === "main.screen.table" && table?.director.state;
  patch(page, [screen, busy, ...sheets, cut, toastView(onFelt ? toastPlace(onFelt) : UNDER_THE_BAR)]);
  // Nothing under the notice of a long cut can be used, so Back leaves the page.
  back = cut?.selector.includes("veil") ? null : wayBack(sheets);
  if (!frameElement) backDoes(back);
});
watchViewport(page);
tameTouches();
startBlinking();
wakeSoundOnTaps();
if (frameElement) {
  // The room's page, which lies around this one, has the history.
  addEventListener("back", (event) => {
    if (back) event.preventDefault();
    back?.();
    redraw();
  });
} else {
  watchBack();
}
addEventListener("hashchange", () => location.reload());
career.connection.start();
