// 妙手集: the player's 妙手, each of which opens in the replay, under their flawless deals.

/** @import { Brilliant, Merits } from "protocol" */
/** @import { Career, Page } from "./career.js" */
import { cardName, highFirst } from "../client/cards.js";
import { _, grouped, read } from "../client/language.js";
import { stamp } from "../ui/stamp.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/pictures.js";
import { iconButton } from "../ui/widgets.js";
import { page, speaker } from "./parts.js";

/** @param {Merits} merits */
export function meritsView({ brilliants, best, flawless, streak, longest }) {
  const figure = (/** @type {string} */ name, /** @type {string} */ value) =>
    h("span.column", h("b", value), h("small.faded", name));
  return h(
    ".merits.row",
    h("span.count-of.column", stamp(), h("b", `× ${grouped(brilliants)}`)),
    h(
      ".figures",
      figure(_("Best plays"), best),
      figure(_("Flawless deals"), grouped(flawless)),
      figure(_("In a row now"), grouped(streak)),
      figure(_("Longest run"), grouped(longest)),
    ),
  );
}

/**
 * @param {Career} career
 * @param {Brilliant} brilliant
 */
function exhibit(career, { place, deal, number, at, rules, name, gain, hand, cards }) {
  const held = highFirst(hand).map((card) =>
    h("span", { class: { raised: cards.includes(card), kept: cards.length > 0 } }, sprite(`cards/${card}`)),
  );
  return h(
    "button.exhibit.cream",
    { key: place, onclick: () => career.open({ type: "open_replay", deal, step: number }) },
    h("span.baize.centred", { role: "img", "aria-label": highFirst(hand).map(cardName).join(" ") }, held),
    h(
      "span.row",
      stamp(),
      h(
        "span.lines",
        h("b", read(name)),
        h("span.gain", read(gain)),
        h("small.faded", `${read(rules)} · ${at.slice(5, 10)}`),
      ),
      sprite("icons/next", ".onward"),
    ),
  );
}

/**
 * @param {Career} career
 * @returns {Page}
 */
export function brilliantsPage(career) {
  const turnTo = (/** @type {number} */ page) => () => {
    self.ask = { type: "ask_brilliants", page };
    document.querySelector(".career .framed-body")?.scrollTo(0, 0);
  };
  const view = () => {
    const found = career.heard.brilliants_page;
    const none = _("Find a hard best play without a hint, and the coach stamps it and keeps it here.");
    const body = found && [
      h("section.cream", meritsView(found.merits), !found.merits.brilliants && speaker("lion-think", none)),
      found.brilliants.map((each) => exhibit(career, each)),
      found.pages > 1 &&
        h(
          ".pager.centred",
          iconButton("previous", _("Newer"), turnTo(found.page - 1), { disabled: !found.page }),
          h("b.call", `${found.page + 1} / ${found.pages}`),
          iconButton("next", _("Older"), turnTo(found.page + 1), { disabled: found.page + 1 === found.pages }),
        ),
    ];
    return page(career, "brilliants", _("Brilliant plays"), body);
  };
  /** @type {Page} */
  const self = { ask: { type: "ask_brilliants" }, view };
  return self;
}
