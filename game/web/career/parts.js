// The pieces that a career's pages and tables share.

/** @import { Face, Placement } from "protocol" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Career } from "./career.js" */
import { STARS } from "../career-catalogue.js";
import { _, grouped, guiseOf } from "../client/language.js";
import { h } from "../ui/dom.js";
import { framed } from "../ui/frame.js";
import { waitingSign } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { purse } from "../ui/purse.js";
import { button } from "../ui/widgets.js";

/**
 * A page under the career's bar. It is scrolled as it was left.
 * @param {Career} career
 * @param {string} name
 * @param {string} title
 * @param {(Child | Child[])[] | null | undefined} body none until the server has sent it
 * @param {{tool?: Child, foot?: Child[]}} [parts]
 */
export function page(career, name, title, body, { tool, foot } = {}) {
  const { scrolled = 0 } = career.page;
  const hasBack = career.pages.length > 1 || (career.connection.hasFront && !frameElement);
  return framed(`career.${name}`, title, body ?? [waitingSign(_("Loading"))], {
    tool: h(".bar-tools.row", career.me && purse(career.me.coins), tool),
    foot,
    properties: {
      onback: hasBack ? () => career.back() : null,
      born: (element) => element.querySelector(".framed-body")?.scrollTo(0, scrolled),
    },
  });
}

/**
 * A glossy row that leads somewhere.
 * @param {string} colour
 * @param {string} picture
 * @param {string} title
 * @param {string} line
 * @param {() => void} onclick
 * @param {Child} [mark]
 */
export function wayTile(colour, picture, title, line, onclick, mark) {
  return h(
    `button.wide-tile.glossy.row.${colour}`,
    { key: title, "aria-label": title, onclick },
    h("span.disc.centred", sprite(picture)),
    h("span.lines", h("span.row", h("span.call.title", title), mark), h("span.call.line", line)),
    sprite("icons/next", ".chevron"),
  );
}

/**
 * @param {string} text
 * @param {boolean} [due] something waits to be collected
 */
export function pill(text, due = false) {
  return h("span.pill", { class: { due } }, text);
}

/**
 * A cream card, whose heading may lead to more.
 * @param {string} title
 * @param {(Child | Child[])[]} body
 * @param {{text: string, onclick: () => void, due?: boolean}} [more]
 */
export function card(title, body, more) {
  const heading = more
    ? h(
        "button.card-head.row",
        { "aria-label": title, onclick: more.onclick },
        h("h2", title),
        more.due ? pill(more.text, true) : h("span.faded", more.text),
        sprite("icons/next"),
      )
    : h("header.card-head.row", h("h2", title));
  return h("section.cream", heading, ...body);
}

/** @param {number} won */
export function stars(won, of = STARS) {
  return h(
    "span.stars.centred",
    { role: "img", "aria-label": `${won}/${of} ★` },
    Array.from({ length: of }, (_each, at) => sprite(at < won ? "icons/star" : "icons/star-dull")),
  );
}

/**
 * @param {number} share
 * @param {string} [text]
 */
export function meter(share, text) {
  return h("span.meter", h("i", { style: { width: `${100 * Math.min(1, share)}%` } }), text && h("b", text));
}

/** @param {Placement} placement */
export function placementText({ done, deals }) {
  return _("Placement {done}/{deals}", { done, deals });
}

/** @param {number} amount */
export function coins(amount) {
  return h("span.coins.row", sprite("icons/coin", "", { alt: _("Coins") }), grouped(amount));
}

/**
 * What a task or a medal pays, and the button once it is due.
 * @param {{reward: number, claimed: boolean}} prize
 * @param {boolean} due
 * @param {() => void} collect
 */
export function prize({ reward, claimed }, due, collect) {
  return h(
    "span.prize.column",
    claimed ? h("small.faded", _("Claimed")) : [coins(reward), due && button("green", _("Claim"), collect)],
  );
}

/**
 * Somebody who has something to say.
 * @param {string} picture
 * @param {...(Child | Child[])} words
 */
export function speaker(picture, ...words) {
  return h(".coach.row", sprite(`mascots/${picture}`), h("p", ...words));
}

/**
 * How a lesson, a puzzle or a stage has ended.
 * @param {{face: Face, won: boolean, title: string, stars?: number}} headline
 * @param {(Child | Child[])[]} body
 * @param {Child[]} buttons the last is the way on
 */
export function conclusion({ face, won, title, stars: earned }, body, buttons) {
  return h(
    "main.screen.result.conclusion",
    h(
      ".result-body.scrolls.column",
      h(
        "header.headline",
        won && [sprite("effects/firework", ".firework"), sprite("effects/firework", ".firework.second")],
        sprite(`mascots/${guiseOf(face)}-${won ? "happy" : "sad"}`, ".figure"),
        h("h1.ribbon", h("span.name", title)),
      ),
      h(".panel", earned !== undefined && stars(earned), ...body),
    ),
    h("footer", h(".buttons.ways-on", buttons)),
  );
}

/** @param {number | null | undefined} amount */
export function earnings(amount) {
  return amount
    ? h("p.earnings.centred", sprite("icons/coin"), _("You earn {coins} coins.", { coins: grouped(amount) }))
    : null;
}
