// What a career has collected: medals, and the way into the shop.

/** @import { Medal } from "protocol" */
/** @import { Career, Page } from "./career.js" */
import { _, grouped, read } from "../client/language.js";
import { h } from "../ui/dom.js";
import { board } from "../ui/frame.js";
import { lazy } from "../ui/lazy.js";
import { sprite } from "../ui/pictures.js";
import { meter, page, prize } from "./parts.js";

/** @param {Medal} medal */
export const isDue = ({ earned, claimed }) => earned && !claimed;

/**
 * Its metal goes by its reward, and its enamel by its shelf.
 * @param {Medal} medal
 */
export function medallion({ key, name, emblem, shelf, reward, earned }) {
  const metal = { silver: reward >= 500 && reward < 1000, golden: reward >= 1000, unearned: !earned };
  return h(
    `span.medallion.shelf-${shelf}`,
    { key, role: "img", "aria-label": read(name), class: metal },
    sprite("badges/medallion", ".metal"),
    h("i.centred", sprite(emblem)),
  );
}

/**
 * Those that were due on arrival come first, and stay there once they are claimed.
 * @param {Career} career
 * @returns {Page}
 */
export function medalsPage(career) {
  const first = new Set(career.heard.mine_page?.medals.filter(isDue).map(({ key }) => key));
  const row = (/** @type {Medal} */ medal) =>
    h(
      ".medal-row.entry.row",
      { key: medal.key, class: { lit: isDue(medal) } },
      medallion(medal),
      h(
        "span.lines",
        h("b", read(medal.name)),
        h("small.faded", read(medal.text)),
        !medal.earned && meter(medal.done / medal.goal, `${grouped(medal.done)}/${grouped(medal.goal)}`),
      ),
      prize(medal, medal.earned, () => career.send({ type: "collect", what: "medal", key: medal.key })),
    );
  const view = () => {
    const medals = [...(career.heard.mine_page?.medals ?? [])];
    medals.sort((a, b) => Number(first.has(b.key)) - Number(first.has(a.key)));
    const title = _("Earned {earned}/{all}", {
      earned: medals.filter(({ earned }) => earned).length,
      all: medals.length,
    });
    return page(career, "medals", _("Medals"), [board("orange", title, [medals.map(row)])]);
  };
  return { ask: { type: "ask_page", page: "mine" }, view };
}

const shop = lazy(() => import("./shop.js"), "shop");

/**
 * @param {Career} career
 * @returns {Page}
 */
export function shopPage(career) {
  /** @type {import("./shop.js").Visit} */
  const visit = { kind: "costume", picked: "", plays: 0 };
  const view = () => shop()?.shopView(career, visit) ?? page(career, "shop", _("Shop"), null);
  return { ask: { type: "ask_shop" }, view };
}
