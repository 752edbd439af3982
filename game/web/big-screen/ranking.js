// The standings along the top of a big screen.

/** @import { App } from "../app.js" */
import { listed, rankedBy } from "../client/people.js";
import { menuButton } from "../sheets/menu.js";
import { h } from "../ui/dom.js";
import { viewport } from "../ui/viewport.js";
import { named, place, score } from "../ui/widgets.js";

/** The widths of the parts of somebody's entry. Their name gives way before their score does. */
const ENTRY = { frame: 16, place: 29, portrait: 33, digit: 8.4, name: 46 };
/** The same in a crowd, where name and score share a line of that height. */
const SMALL = { frame: 16, digit: 6.8, name: 24, height: 22 };
const MOST_WITH_BOTS = 6;

/**
 * First the portraits go, and then the places too, with the entries in as many rows as they need.
 * @param {App} app
 */
export function ranking(app) {
  const all = listed(app.session.night);
  const people = all.filter((row) => all.length <= MOST_WITH_BOTS || !row.level);
  const width = viewport.width - viewport.touch - 14;
  const digits = Math.max(0, ...people.map((row) => rankedBy(row).text.length));
  const spare = width / people.length - ENTRY.frame - ENTRY.place - Math.max(ENTRY.name, digits * ENTRY.digit);
  const [crowded, tight] = [spare < 0, spare < ENTRY.portrait];
  const across = Math.floor(width / (SMALL.frame + SMALL.name + digits * SMALL.digit));
  const rows = crowded ? Math.max(2, Math.ceil(people.length / across)) : 1;
  const view = h(
    "header.ranks.row",
    { class: { crowded, tight }, style: { "--chip": `calc(${100 / Math.ceil(people.length / rows)}% - 0.16rem)` } },
    menuButton(app),
    h(
      "ol.ranking",
      people.map((row) => h("li.row", { key: row.member }, !crowded && place(row.rank), named(row, score(row)))),
    ),
  );
  return { view, height: Math.max(viewport.touch, rows * SMALL.height) + 4 };
}
