// The night's page. It is drawn on canvases, so that the picture that is saved is the one that was seen.

/** @import { NightState } from "protocol" */
/** @import { App, AppInRoom } from "../app.js" */
import { _, language, read } from "../client/language.js";
import { listed, meIn, waitingText } from "../client/people.js";
import { reasonText } from "../client/reasons.js";
import { menuButton } from "../sheets/menu.js";
import { replayPart } from "../sheets/parts.js";
import { keepAwake } from "../ui/awake.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/overlays.js";
import { button, iconButton, nameTag, score, woodButton } from "../ui/widgets.js";
import { paint } from "../ui/pen.js";
import { openPicture } from "./picture.js";
import { botsPlayed, drawSheet, sheetHeight } from "./sheet.js";
import { drawStage, headline, stageHeight } from "./stage.js";

/** @type {NightState | null} */
let drawn = null;
let edition = 0;

/**
 * @param {App} app
 * @param {NightState} night
 */
export function nightScreen(app, night) {
  const { session, finale } = app;
  const inReach = app.room !== null && !session.closed && session.unreachableSince === null;
  edition += Number(night !== drawn);
  drawn = night;
  const painted = (/** @type {typeof sheetHeight} */ height, /** @type {typeof drawSheet} */ draw) => ({
    key: `${edition} ${language()}`,
    born: (/** @type {HTMLElement} */ canvas) => paint(canvas, height(night), (pen) => draw(pen, night, app.room?.you)),
  });
  const account = listed(night).map((row) => h("li", nameTag(row), score(row)));
  const replays = () => openSheet(() => replayPart()?.dealsSheet(session, night));
  const back = iconButton("back", _("Back"), () => finale.close());
  const waiting = inReach || session.trouble ? status(app) : !night.finished && _("Reconnecting");
  return h(
    "main.screen.night",
    { class: { final: night.finished || session.closed, unattended: session.display } },
    session.display && keepAwake(),
    h(
      ".boards.scrolls",
      h(".stage", h("canvas", painted(stageHeight, drawStage), headline(night))),
      h(
        ".account-book.scrolls",
        h(
          "canvas",
          painted(sheetHeight, drawSheet),
          h("ol.ranking", account),
          botsPlayed(night) && h("p", _("Points won from or lost to bots are left out")),
          read(night.caption),
        ),
      ),
    ),
    finale.open && h(".corner", back),
    inReach && h(".corner.far", menuButton(app)),
    h(
      "footer.dock",
      h("p.waiting", { role: "status" }, waiting),
      !session.display &&
        h(
          ".buttons",
          night.deals && inReach && woodButton(_("Replays"), replays, "replay"),
          night.deals && woodButton(_("Save picture"), () => openPicture(() => drawn ?? night), "picture"),
          inReach && wayOn(app),
        ),
    ),
  );
}

/** @param {App} app */
function status({ session, director, room }) {
  if (session.trouble) return reasonText(session.trouble);
  if (director.myTurn) return _("Your turn");
  const asked = room?.tables.some((table) => table.awaited?.includes(room.you));
  return room && session.night?.finished && !asked && waitingText(room, 0);
}

/** @param {AppInRoom} app */
function wayOn({ session, finale, room }) {
  if (!session.night?.finished) {
    return button("gold", room.playing ? _("To the table") : _("To the hall"), () => finale.close());
  }
  const mine = room.tables.find((table) => table.awaited?.includes(room.you));
  if (!mine && !meIn(room).owner) return null;
  const label = mine || typeof meIn(room).table !== "number" ? _("Another round") : _("Deal anyway");
  return button("gold", label, () => {
    finale.again = true;
    session.send(mine ? { type: "ready", step: mine.step ?? 0 } : { type: "go_on", step: room.tables[0].step });
  });
}
