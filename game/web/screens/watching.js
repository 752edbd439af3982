// What a watcher has in place of a hand.

/** @import { AppAtTable } from "../app.js" */
/** @import { Layout } from "../table/layout.js" */
import { _, nameOf } from "../client/language.js";
import { veilText, waitingText } from "../client/people.js";
import { dealAnyway, queueButton, queueStatus, queueStrip } from "../sheets/bench.js";
import { openCareer } from "../sheets/menu.js";
import { knockoutIn } from "../sheets/parts.js";
import { biddingText } from "../table/seats.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/pictures.js";
import { placed, viewport } from "../ui/viewport.js";
import { button, woodButton } from "../ui/widgets.js";

/** @param {AppAtTable} app */
export function nextTableButton({ session, room, state }) {
  const tables = room.tables.filter((table) => table.phase).length;
  const watch = () => session.send({ type: "watch", table: (state.table + 1) % tables });
  return tables > 1 && woodButton(_("Next table"), watch);
}

/**
 * @param {AppAtTable} app
 * @param {Layout} layout
 */
export function watching(app, layout) {
  const { session, director, room, state } = app;
  const { hand, controls } = layout;
  if (state.private?.lent) {
    const whose = _("{name}'s hand", { name: nameOf(state.players[state.seat]) });
    const tag = h("p.tag.name", `${whose} · ${queueStatus(room)}`);
    return [
      director.hand.view(state, hand),
      h(".lent.centred", { style: placed(viewport.wide ? hand : controls) }, tag),
    ];
  }
  const box = viewport.wide ? hand : { ...hand, height: controls.y + controls.height - hand.y };
  const news = state.veiled ? veilText(state) : biddingText(state) || waitingText(room, state.table);
  const rest = button("blue", _("Take a rest"), () => session.send({ type: "rest", on: true }));
  const practise = button("green", _("On your own"), () => openCareer(app, "bench"));
  const lines = h("span.lines", h("h2", queueStatus(room)), news && h("small.name", news));
  return h(
    "section.watching.column",
    { style: placed(box) },
    h("header.row", { role: "status" }, sprite("icons/bench"), lines),
    queueStrip(room),
    dealAnyway(app) || queueButton(app) || knockoutIn(room)?.playOnButton(app) || h(".pastimes.row", rest, practise),
  );
}
