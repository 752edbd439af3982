// Who leads the night.

/** @import { RoomState, Standing } from "protocol" */
/** @import { App, AppInRoom } from "../app.js" */
import { DEFAULT_DEALS } from "../catalogue.js";
import { _ } from "../client/language.js";
import { listed, rankedBy, nextSeatText, peopleOf } from "../client/people.js";
import { h } from "../ui/dom.js";
import { closing, openSheet, sheet } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { button, named, place, score } from "../ui/widgets.js";

/** @param {App} app */
export function openScores(app) {
  openSheet(() => scoresSheet(app));
}

/** @param {App} app */
export function scoresSheet(app) {
  const { session, finale } = app;
  const whole = closing(() => finale.show(session.night));
  const buttons = [session.night?.deals && button("gold", _("Podium and replays"), whole)];
  return app.room && sheet(_("Scores"), [standingsPanel(app)], buttons);
}

/** @param {AppInRoom} app */
export function standingsPanel({ session: { night, closed }, room }) {
  const rows = listed(night);
  const final = Boolean(night?.finished) || closed;
  const widest = Math.max(1, ...rows.map((row) => Math.abs(rankedBy(row).amount)));
  const played = _("{played}/{deals} played", { played: night?.played ?? 0, deals: room.terms.deals ?? DEFAULT_DEALS });
  const byEdge = rows.some((row) => typeof row.score === "number");
  const title = [final ? _("Final scores") : _("Tonight"), byEdge && ` · ${_("Edge")}`];
  const lines = rows.map((row) => line(row, room, widest, final));
  return h(
    "section.standings",
    { class: { final } },
    h("header.row", sprite("icons/trophy"), h("h2", title), played),
    h("ol", lines),
  );
}

/**
 * @param {Standing} standing
 * @param {RoomState} room
 * @param {number} widest the total that fills the bar
 * @param {boolean} final
 */
function line(standing, room, widest, final) {
  const { amount } = rankedBy(standing);
  const [person] = peopleOf(room, [standing.member]);
  const move = person && !final && !standing.left && nextSeatText(room, person);
  const record =
    standing.left && !standing.level ? _("Has left") : _("Deals won: {wins}", { wins: standing.wins ?? 0 });
  const bar = h("i", { class: { loss: amount < 0 }, style: { width: `${(50 * Math.abs(amount)) / widest}%` } });
  return h(
    "li.row",
    { key: standing.member, class: { mine: standing.member === room.you } },
    place(standing.rank),
    named(standing, h("small.name", standing.level && `${_("Bot")} · `, record)),
    move ? h("span.move", { class: { up: room.up_next?.includes(standing.member) } }, move) : h("span.gauge", bar),
    score(standing),
  );
}
