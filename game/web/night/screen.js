// The night's page. It is drawn on canvases, so that the picture that is saved is the one that was seen.

/** @import { NightState, RoomState } from "protocol" */
/** @import { App } from "../app.js" */
/** @import { Child } from "../ui/dom.js" */
import { TROUBLES } from "../catalogue.js";
import { _, language, nameOf, read } from "../client/language.js";
import { listed, meIn, merit, waitingText } from "../client/party.js";
import { openMenu } from "../sheets/menu.js";
import { replayPart } from "../sheets/parts.js";
import { keepAwake } from "../ui/awake.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/overlays.js";
import { button, iconButton, points, woodButton } from "../ui/widgets.js";
import { paint } from "./pen.js";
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
  const room = session.closed || session.unreachableSince !== null ? null : session.room;
  edition += Number(night !== drawn);
  drawn = night;
  const key = `${edition} ${language()}`;
  const you = session.room?.you;
  const account = listed(night).map((row) =>
    h("li", h("span.name", nameOf(row)), points(merit(row).amount, merit(row).text)),
  );
  const replays = () => openSheet(() => replayPart()?.dealsSheet(session, night));
  return h(
    "main.screen.night",
    { class: { final: night.finished || session.closed, unattended: session.display } },
    session.display && keepAwake(),
    h(
      ".boards.scrolls",
      h(
        ".stage",
        h(
          "canvas",
          { key, born: (each) => paint(each, stageHeight(night), (pen) => drawStage(pen, night)) },
          headline(night),
        ),
      ),
      h(
        ".account-book.scrolls",
        h(
          "canvas",
          { key, born: (each) => paint(each, sheetHeight(night), (pen) => drawSheet(pen, night, you)) },
          h("ol.ranking", account),
          botsPlayed(night) && h("p", _("Points won from or lost to bots are left out")),
          read(night.caption),
        ),
      ),
    ),
    finale.open &&
      h(
        ".corner",
        iconButton("back", _("Back"), () => finale.close()),
      ),
    room &&
      h(
        ".corner.far",
        iconButton("menu", _("Menu"), () => openMenu(app)),
      ),
    h(
      "footer.dock",
      h("p.waiting", { role: "status" }, status(app, room, night)),
      !session.display &&
        h(
          ".buttons",
          night.deals && room && woodButton(_("Replays"), replays, "replay"),
          night.deals && woodButton(_("Save picture"), () => openPicture(() => drawn ?? night), "picture"),
          room && wayOn(app, room),
        ),
    ),
  );
}

/**
 * @param {App} app
 * @param {RoomState | null} room none while it is out of reach
 * @param {NightState} night
 */
function status({ session, director }, room, night) {
  if (session.trouble) return _(TROUBLES[session.trouble]);
  if (!room) return night.finished ? "" : _("Reconnecting");
  if (director.myTurn) return _("Your turn");
  const asked = room.tables.some((table) => table.awaited?.includes(room.you));
  return session.night?.finished && !asked && waitingText(room, 0);
}

/**
 * @param {App} app
 * @param {RoomState} room
 * @returns {Child}
 */
function wayOn({ session, finale }, room) {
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
