// A browser as the big screen: the standings above the play, and the bench and the way in below it.

/** @import { RoomState } from "protocol" */
/** @import { Session } from "../client/session.js" */
/** @import { Sight } from "../client/sight.js" */
/** @import { App } from "../main.js" */
import { DEFAULT_DEALS } from "../catalogue.js";
import { formatName, listed, merit, watchersIn } from "../client/party.js";
import { queueStrip } from "../screens/bench.js";
import { lobbyScreen } from "../screens/lobby.js";
import { openMenu } from "../screens/menu.js";
import { callFor } from "../table/director.js";
import { h } from "../ui/dom.js";
import { _, nameOf, read } from "../ui/language.js";
import { sprite } from "../ui/pictures.js";
import { isSilenced, say, sound } from "../ui/sound.js";
import { viewport } from "../ui/viewport.js";
import { iconButton, place, points, portrait, woodButton } from "../ui/widgets.js";
import { autoLockAdvice, keepAwake } from "../ui/awake.js";
import { allTables, oneTable } from "./tables.js";
import { address, code } from "./way-in.js";

/** The widths of the parts of somebody's entry in the ranking. Their name gives way before their score does. */
const ENTRY = { frame: 16, place: 29, portrait: 33, digit: 8.4, name: 46 };
const MOST_WITH_BOTS = 6;

/**
 * The one table on screen, if only one is.
 * @param {App} app
 */
function followed({ session: { sights }, follows }) {
  return sights.size === 1 ? [...sights.values()][0] : sights.get(follows ?? -1);
}

/**
 * @param {App} app
 * @param {Sight} sight
 */
export function see(app, sight) {
  const [turn] = sight.board?.history.slice(-1) ?? [];
  if (followed(app)) {
    if (followed(app) === sight) app.director.receive(sight);
  } else if (sight.event === "dealt") {
    sound("deal");
  } else if (sight.event === "played" && turn) {
    sound(sight.outcome ? "win" : turn.kind === "bomb" ? "bomb" : turn.cards ? "play" : "pass");
    if (turn.cards) say(sight.players[turn.seat], callFor(turn, false));
  }
}

/**
 * @param {App} app
 * @param {RoomState} room
 */
export function sharedScreen(app, room) {
  const { session, director } = app;
  const sights = [...session.sights.values()].sort((a, b) => a.table - b.table);
  const one = followed(app);
  if (director.latest?.table !== one?.table) {
    director.clear();
    if (one) director.receive({ ...one, event: "synced" });
  }
  const follow = (/** @type {number | null} */ follows) => Object.assign(app, { follows });
  const body = sights.length
    ? [
        director.state ? oneTable(app, room, director.state) : allTables(room, sights, follow),
        ranking(app),
        footer(session, room, (one ?? sights[0]).number),
        one &&
          sights.length > 1 &&
          h(
            ".overview",
            {},
            woodButton(_("All tables"), () => follow(null)),
          ),
      ]
    : lobbyScreen(app, room, stand(session, room));
  return h(
    ".screen.shared",
    {},
    keepAwake(),
    body,
    autoLockAdvice(),
    isSilenced() &&
      h(
        ".unmute",
        {},
        woodButton(_("Tap for sound"), () => {}, "sound-on"),
      ),
  );
}

/** @param {App} app */
function ranking(app) {
  const all = listed(app.session.night);
  const rows = all.filter((row) => all.length <= MOST_WITH_BOTS || !row.level);
  const room = (viewport.width - viewport.touch - 14) / rows.length;
  const words = Math.max(ENTRY.name, ...rows.map((row) => merit(row).text.length * ENTRY.digit));
  // First the portraits go, and then the places too, with the ranking in two rows.
  const crowded = room < ENTRY.frame + ENTRY.place + words;
  const tight = room < ENTRY.frame + ENTRY.place + ENTRY.portrait + words;
  return h(
    "header.ranks",
    { class: { crowded, tight }, style: { "--chip": `calc(${100 / Math.ceil(rows.length / 2)}% - 0.16rem)` } },
    iconButton("menu", _("Menu"), () => openMenu(app)),
    h(
      "ol.ranking",
      {},
      rows.map((row) =>
        h(
          "li",
          { key: row.member },
          !crowded && place(row.rank),
          portrait(row),
          h("span.lines", {}, h("span.name", {}, nameOf(row)), points(merit(row).amount, merit(row).text)),
        ),
      ),
    ),
  );
}

/**
 * @param {Session} session
 * @param {RoomState} room
 * @param {number} number of the deal
 */
function footer(session, room, number) {
  const deal = _("Deal {number}/{deals}", { number, deals: room.terms.deals ?? DEFAULT_DEALS });
  return h(
    "footer.strip",
    {},
    watchersIn(room).length > 0 &&
      h(".plaque.waiters", {}, h("span.sign", {}, sprite("icons/bench"), _("Bench")), queueStrip(room)),
    h("p.plaque.tonight", {}, h("span.name", {}, `${read(room.about.name)} · ${formatName(room)}`), h("b", {}, deal)),
    h(
      ".plaque.way-in",
      {},
      h("span.lines", {}, h("b", {}, _("Scan to sit down")), address(session)),
      code(session, room),
    ),
  );
}

/**
 * @param {Session} session
 * @param {RoomState} room
 */
function stand(session, room) {
  return h(
    ".panel.stand",
    {},
    h("h2", {}, _("Scan to sit down")),
    code(session, room),
    h("p.tag", {}, address(session)),
  );
}
