// A browser as the big screen: the standings above the play, and the bench and the way in below it.

/** @import { App, AppInRoom } from "../app.js" */
/** @import { TableState } from "../client/table-state.js" */
import { DEFAULT_DEALS } from "../catalogue.js";
import { _, read } from "../client/language.js";
import { formatName, watchersIn } from "../client/people.js";
import { bidderOf } from "../client/table-state.js";
import { lobbyScreen } from "../screens/lobby.js";
import { queueStrip } from "../sheets/bench.js";
import { knockoutIn } from "../sheets/parts.js";
import { address, code } from "../sheets/way-in.js";
import { callFor } from "../table/director.js";
import { autoLockAdvice, keepAwake } from "../ui/awake.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/pictures.js";
import { isSilenced, say, sound } from "../ui/sound.js";
import { rem } from "../ui/viewport.js";
import { woodButton } from "../ui/widgets.js";
import { allTables } from "./overview.js";
import { ranking } from "./ranking.js";
import { oneTable } from "./tables.js";

/**
 * The one table on screen, if only one is.
 * @param {App} app
 */
function followed({ session: { tableStates }, follows }) {
  return tableStates.size === 1 ? [...tableStates.values()][0] : tableStates.get(follows ?? -1);
}

/**
 * @param {App} app
 * @param {TableState} state
 */
export function see(app, state) {
  const [turn] = state.board?.history.slice(-1) ?? [];
  if (followed(app)) {
    if (followed(app) === state) app.director.receive(state);
  } else if (state.event === "dealt") {
    sound("deal");
  } else if (state.event === "answered") {
    const bidder = bidderOf(state);
    if (bidder !== null) say(state.players[bidder], "bid");
  } else if (state.event === "played" && turn) {
    sound(state.outcome ? "win" : turn.kind === "bomb" ? "bomb" : turn.cards ? "play" : "pass");
    if (turn.cards) say(state.players[turn.seat], callFor(turn, false));
  }
}

/** @param {AppInRoom} app */
export function bigScreen(app) {
  const { session, director, room } = app;
  const tableStates = [...session.tableStates.values()].sort((a, b) => a.table - b.table);
  const one = followed(app);
  if (director.latest?.table !== one?.table) {
    director.clear();
    if (one) director.receive({ ...one, event: "synced" });
  }
  const follow = (/** @type {number | null} */ follows) => Object.assign(app, { follows });
  const ranks = ranking(app);
  const overview = woodButton(_("All tables"), () => follow(null));
  const body = tableStates.length
    ? [
        app.state ? oneTable(app) : allTables(room, tableStates, follow, ranks.height),
        ranks.view,
        footer(app, (one ?? tableStates[0]).number),
        one && tableStates.length > 1 && h(".overview", { style: { top: rem(ranks.height + 4) } }, overview),
      ]
    : lobbyScreen(app, scanPanel(app));
  const unmute = woodButton(_("Tap for sound"), () => {}, "sound-on");
  return h(".screen.big-screen", keepAwake(), body, autoLockAdvice(), isSilenced() && h(".unmute", unmute));
}

/**
 * @param {AppInRoom} app
 * @param {number} number of the deal
 */
function footer(app, number) {
  const { session, room } = app;
  const deal = _("Deal {number}/{deals}", { number, deals: room.terms.deals ?? DEFAULT_DEALS });
  const knockout = knockoutIn(room);
  const progress = room.bracket && knockout ? knockout.roundTitle(room.bracket) : deal;
  return h(
    "footer.strip.row",
    watchersIn(room).length > 0 &&
      h(".plaque.bench-strip.row", h("span.sign", sprite("icons/bench"), _("Bench")), queueStrip(room)),
    h(
      `${knockout ? "button" : "p"}.plaque.tonight.row`,
      { onclick: () => knockout?.openBracket(app) },
      h("span.name", `${read(room.about.name)} · ${formatName(room)}`),
      h("b", progress),
    ),
    h(".plaque.way-in.row", h("span.lines", h("b", _("Scan to sit down")), address(session)), code(app)),
  );
}

/** @param {AppInRoom} app */
function scanPanel(app) {
  return h(".panel.scan-panel", h("h2", _("Scan to sit down")), code(app), h("p.tag", address(app.session)));
}
