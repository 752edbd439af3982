// What a career has collected: medals, card backs and places.

/** @import { Look, Medal } from "protocol" */
/** @import { Career, Page } from "./career.js" */
import { _, grouped, read } from "../client/language.js";
import { h } from "../ui/dom.js";
import { board } from "../ui/frame.js";
import { closeSheet, closing, openSheet, sheet } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { button, woodButton } from "../ui/widgets.js";
import { coins, meter, page, prize } from "./parts.js";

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

/** @param {Look} look */
export function lookPicture({ kind, key }) {
  return sprite(kind === "back" ? `cards/back-${key}` : `scenes/room-${key}`, `.look-${kind}`, { key });
}

/**
 * @param {Career} career
 * @param {Look} look
 */
function offer(career, look) {
  const { key, name, price, terms } = look;
  const buy = closing(() => career.send({ type: "choose_look", key, buy: true }));
  openSheet(() => {
    const left = (career.me?.coins ?? 0) - price;
    const figures = { price: grouped(price), left: grouped(left), more: grouped(-left) };
    const cost =
      left < 0
        ? _("It costs {price} coins. You need {more} more.", figures)
        : _("Buy it for {price} coins? You will have {left} left.", figures);
    const buttons =
      terms || left < 0
        ? [button("gold", _("OK"), closeSheet)]
        : [button("blue", _("Cancel"), closeSheet), button("gold", _("Buy"), buy)];
    return sheet(
      read(name),
      [h(".on-offer.centred", lookPicture(look)), h("p.prose", terms ? read(terms) : cost)],
      buttons,
    );
  });
}

/**
 * @param {Career} career
 * @returns {Page}
 */
export function looksPage(career) {
  const tile = (/** @type {Look} */ look) =>
    h(
      "button.look.chip.column",
      {
        key: look.key,
        "aria-label": read(look.name),
        "aria-pressed": look.chosen,
        onclick: () => (look.owned ? career.send({ type: "choose_look", key: look.key }) : offer(career, look)),
      },
      lookPicture(look),
      h("b", read(look.name)),
      look.owned || look.terms
        ? h("small", look.chosen ? _("In use") : look.owned ? _("Put on") : _("Locked"))
        : coins(look.price),
      !look.owned && sprite("icons/lock", ".lock"),
    );
  const view = () => {
    const looks = career.heard.mine_page?.looks ?? [];
    const [backs, places] = ["back", "place"].map((kind) => looks.filter((look) => look.kind === kind));
    const byRules = () => career.send({ type: "choose_look", key: "" });
    return page(career, "looks", _("Shop"), [
      board("sky", _("Card backs"), [h(".look-tiles", backs.map(tile))]),
      board("jade", _("Card tables"), [h(".look-tiles.places", places.map(tile))]),
      places.some(({ chosen }) => chosen) && woodButton(_("Follow the rules again"), byRules),
    ]);
  };
  return { ask: { type: "ask_page", page: "mine" }, view };
}
