// 我的: rank, rating, 妙手, luck and skill, medals, the shop and past deals.

/** @import { Me, MinePage } from "protocol" */
/** @import { Career, Page } from "./career.js" */
import { _, nameOf, read } from "../client/language.js";
import { tenths } from "../client/people.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/pictures.js";
import { badge } from "../ui/purse.js";
import { iconButton, points } from "../ui/widgets.js";
import { bookPage } from "./book.js";
import { brilliantsPage, meritsView } from "./brilliants.js";
import { chart } from "./chart.js";
import { isDue, medallion, medalsPage, shopPage } from "./collection.js";
import { card, meter, page, placementText, wayTile } from "./parts.js";
import { dealRow, pastPage } from "./past.js";
import { linkPage } from "./personal-link.js";
import { settingsPage } from "./settings.js";

const MEDALS_SHOWN = 5;

/**
 * @param {Career} career
 * @returns {Page}
 */
export function minePage(career) {
  const view = () => {
    const { me, mine_page: mine } = career.heard;
    const tool = iconButton("settings", _("Settings"), () => career.go(settingsPage));
    return page(career, "mine", _("My profile"), me && mine && [rankBoard(me, mine), cards(career, mine)], { tool });
  };
  return { ask: { type: "ask_page", page: "mine" }, view };
}

/**
 * @param {Me} me
 * @param {MinePage} mine
 */
function rankBoard({ face, rank, title }, { trend, placement, share, way_up, deals, wins, level }) {
  const rating = trend[trend.length - 1];
  const record = _("Level {level} · deals {deals} · won {wins}", { level, deals, wins });
  const curve = placement
    ? [
        h("header.row", h("h3", placementText(placement))),
        h(
          ".pips.row",
          Array.from({ length: placement.deals }, (_each, at) => h("i", { class: { played: at < placement.done } })),
        ),
        h("p.note", _("The rating goes by how well you choose, not by winning.")),
      ]
    : [
        h("header.row", h("h3", _("Rating trend")), trend.length > 1 && points(rating - trend[0])),
        chart([{ values: trend, colour: "#f07818" }], _("Rating trend")),
      ];
  return h(
    "section.rank-board.board.glossy.sky",
    h(
      ".standing.row",
      { class: { unranked: !rank } },
      badge(rank),
      h(
        "span.lines",
        h("span.call.name", nameOf(face)),
        h("span.row.titles", h("h2.call", read(title)), trend.length > 0 && h("b.call.rating", String(rating))),
        meter(share),
        h("small.call", read(way_up)),
      ),
    ),
    h(".paper", curve, h("p.note", record)),
  );
}

/** @param {MinePage} mine */
function luckAndSkill({ luck, skill, summing_up, merits }) {
  const line = (/** @type {number[]} */ each, /** @type {string} */ colour) => {
    const values = [0];
    for (const value of each) values.push(values[values.length - 1] + value);
    return { values, colour };
  };
  const lines = [line(luck, "#2f8fe8"), line(skill, "#f07818")];
  const figure = (/** @type {string} */ icon, /** @type {string} */ name, /** @type {number} */ at) => {
    const { values, colour } = lines[at];
    const sum = values[values.length - 1];
    return h("p.row", { style: { color: colour } }, sprite(icon), name, h("b", tenths(sum)));
  };
  const body = summing_up
    ? [
        h(
          ".shares.centred",
          figure("icons/dice", _("Luck"), 0),
          figure("icons/target", _("Skill"), 1),
          h("p.row", sprite("icons/star"), _("Best plays"), h("b", merits.best)),
        ),
        chart(lines, _("Luck and skill")),
        h("p.note", read(summing_up)),
        h(
          "p.note",
          _("Skill and luck are in stakes here, so that tables compare: 40 points at a stake of 10 are 4 stakes."),
        ),
      ]
    : [h("p.note", _("The coach splits each deal's points into what your choices earned and what the cards brought."))];
  return card(_("Luck and skill"), body);
}

/**
 * @param {Career} career
 * @param {MinePage} mine
 */
function cards(career, mine) {
  const { medals, latest } = mine;
  const to = (/** @type {(career: Career) => Page} */ next) => () => career.go(next);
  const earned = medals.filter((medal) => medal.earned);
  const shown = [...earned, ...medals.filter((medal) => !medal.earned)].slice(0, MEDALS_SHOWN);
  const due = medals.some(isDue);
  const deals = latest.length
    ? latest.map((deal) => dealRow(career, deal))
    : h("p.note", _("You have not played a deal yet."));
  return [
    card(_("Brilliant plays"), [meritsView(mine.merits)], { text: _("All"), onclick: to(brilliantsPage) }),
    card(_("Medals"), [h(".showcase.row", shown.map(medallion))], {
      text: due ? _("Claim") : `${earned.length} / ${medals.length}`,
      due,
      onclick: to(medalsPage),
    }),
    card(_("Your deals"), [deals], latest.length ? { text: _("All"), onclick: to(pastPage) } : undefined),
    luckAndSkill(mine),
    wayTile("orange", "icons/shop", _("Shop"), _("Costumes, frames, props and more"), to(shopPage)),
    wayTile("cherry", "icons/target", _("Mistake book"), _("Your mistakes, once more"), to(bookPage)),
    wayTile("violet", "icons/phone", _("New phone"), _("Take your rank and coins along"), to(linkPage)),
  ];
}
