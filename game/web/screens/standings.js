// Who leads the match.

/** @import { Sight, Standing } from "../client/sight.js" */
import { DEFAULT_DEALS } from "../catalogue.js";
import { standings } from "../client/sight.js";
import { h } from "../ui/dom.js";
import { _, nameOf } from "../ui/language.js";
import { sprite } from "../ui/pictures.js";
import { points, portrait } from "../ui/widgets.js";

const MEDALS = ["gold", "silver", "bronze"];

/**
 * @param {Sight} sight
 * @param {number} you
 * @param {boolean} final
 */
export function standingsPanel(sight, you, final) {
  const rows = standings(sight);
  const widest = Math.max(1, ...rows.map((row) => Math.abs(row.total)));
  const played = _("{played}/{deals} played", {
    played: sight.scores.length,
    deals: sight.terms.deals ?? DEFAULT_DEALS,
  });
  return h(
    "section.standings",
    { class: { final } },
    h("header", {}, sprite("icons/trophy"), h("h2", {}, final ? _("Final scores") : _("Match standings")), played),
    h(
      "ol",
      {},
      rows.map((row) => line(row, row.person.member === you, widest)),
    ),
  );
}

/**
 * @param {Standing} standing
 * @param {boolean} mine
 * @param {number} widest the total that fills the bar
 */
function line({ person, total, wins, place }, mine, widest) {
  const medal = MEDALS[place - 1];
  return h(
    "li",
    { key: person.member, class: { mine } },
    h("span.place", { class: { medal } }, medal && sprite(`icons/medal-${medal}`), h("b", {}, String(place))),
    portrait(person),
    h(
      "span.lines",
      {},
      h("span.name", {}, nameOf(person)),
      h("small", {}, person.left ? _("Has left") : _("Deals won: {wins}", { wins })),
    ),
    h(
      "span.gauge",
      {},
      h("i", { class: { loss: total < 0 }, style: { width: `${(50 * Math.abs(total)) / widest}%` } }),
    ),
    points(total),
  );
}
