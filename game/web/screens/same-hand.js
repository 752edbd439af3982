// Under 复式赛, what the others who held the player's hand made of it.

/** @import { DealLine } from "protocol" */
/** @import { AppAtTable } from "../app.js" */
import { LEVELS } from "../catalogue.js";
import { _, nameOf } from "../client/language.js";
import { standingOf } from "../client/people.js";
import { lineOf } from "../client/reviews.js";
import { replayPart } from "../sheets/parts.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/overlays.js";
import { points, portrait, woodButton } from "../ui/widgets.js";

/**
 * No table's deal is in the night until all have ended. A watcher held no hand, and is offered every table's.
 * @param {AppAtTable} app
 */
export function sameHand({ session, state }) {
  const { night, closed } = session;
  if (!night?.deals || !state.outcome) return null;
  if (!closed) replayPart();
  const all = () => openSheet(() => replayPart()?.dealsSheet(session, night));
  if (!state.seated) return !closed && woodButton(_("Replays"), all, "replay");
  const mine = lineOf(night, state);
  const others = night.deals.filter((line) => mine?.edges && line.round === mine.round && line !== mine);
  const row = (/** @type {DealLine} */ line) => {
    const holder = standingOf(night, line.members[state.seat]);
    if (!holder) return null;
    const name = holder.unseen && holder.level ? _(LEVELS[holder.level]) : nameOf(holder);
    return h(
      "li.row",
      { key: line.number },
      portrait(holder),
      h("span.lines", h("small", _("Same hand")), h("span.name", name)),
      points(line.points[state.seat]),
      !closed && woodButton(_("Replay"), () => replayPart()?.openReplay(session, night, line), "replay"),
    );
  };
  return others.length > 0 && h("ul.plaque.same-hand", others.map(row));
}
