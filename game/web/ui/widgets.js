// The pieces that several screens share.

/** @import { Face, Standing } from "protocol" */
/** @import { Child, Properties, View } from "./dom.js" */
import { cardName } from "../client/cards.js";
import { _, guiseOf, nameOf, signed } from "../client/language.js";
import { rankedBy } from "../client/people.js";
import { h } from "./dom.js";
import { clipped } from "./letters.js";
import { sprite } from "./pictures.js";
import { rem } from "./viewport.js";

export const CARD_SHAPE = 1.4;
/** In card widths: what shows a covered card's rank and suit, and how far apart cards go when there is room. */
const STEP = { least: 0.39, most: 0.52, row: 0.74 };
/** @type {HTMLInputElement | null} The field that an input method is spelling a word in, which may run past the limit. */
let composing = null;

/**
 * @param {"gold" | "blue" | "green" | "red"} colour
 * @param {string} label
 * @param {() => void} onclick
 * @param {Properties} [properties]
 */
export function button(colour, label, onclick, properties = {}) {
  return h(`button.candy.${colour}`, { onclick, ...properties }, label);
}

/**
 * @param {string} icon
 * @param {string} label
 * @param {() => void} onclick
 * @param {Properties} [properties]
 */
export function iconButton(icon, label, onclick, properties = {}) {
  return h("button.wood.round", { key: icon, "aria-label": label, onclick, ...properties }, sprite(`icons/${icon}`));
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {string} [icon]
 */
export function woodButton(label, onclick, icon) {
  return h("button.wood", { onclick }, icon && sprite(`icons/${icon}`), label);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} change
 * @param {() => void} submit
 * @param {Properties & {longest: number}} properties
 */
export function input(label, value, change, submit, { longest, ...properties }) {
  // `maxlength` counts 😀 twice, and would cut a flag in half.
  const typed = (/** @type {InputEvent} */ event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    const caret = field.selectionEnd ?? field.value.length;
    const after = clipped(field.value.slice(caret), longest);
    const before = clipped(field.value.slice(0, caret), longest - [...after].length);
    composing = event.isComposing ? field : null;
    if (!composing && before + after !== field.value) {
      field.value = before + after;
      field.setSelectionRange(before.length, before.length);
    }
    change(before + after);
  };
  return h("input", {
    "aria-label": label,
    autocomplete: "off",
    value: composing?.isConnected && composing.getAttribute("aria-label") === label ? composing.value : value,
    oninput: typed,
    born: (field) => field.addEventListener("compositionend", () => field.dispatchEvent(new Event("input"))),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      // Safari marks the Enter that ends a composition only by this code.
      if (event.key === "Enter" && !event.isComposing && event.keyCode !== 229) submit();
    },
    ...properties,
  });
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {() => void} onclick
 */
export function toggle(label, on, onclick) {
  return h("button.toggle.row", { role: "switch", "aria-checked": on, onclick }, h("span.name", label), h("i"));
}

/** @param {Face} face */
export function portrait(face) {
  return h(
    `span.portrait.${face.mascot}`,
    { class: { ringed: Boolean(face.look?.frame) } },
    sprite(`mascots/${guiseOf(face)}-face`),
  );
}

/** @param {Face} face */
export function nameTag(face) {
  return h("span.name", nameOf(face));
}

/**
 * A portrait, and beside it the name above any further lines.
 * @param {Face} face
 * @param {...Child} lines
 */
export function named(face, ...lines) {
  return [portrait(face), h("span.lines", nameTag(face), lines)];
}

/** What the bidder of 抢关 wears. */
export function bidMark() {
  return h("span.bid-mark", _("Bidder"));
}

/** @param {Face["mascot"]} mascot */
export function atTheGate(mascot, mood = "happy") {
  return h(".gate", sprite("scenes/gate"), sprite(`mascots/${mascot}-${mood}`, ".caller"));
}

/** @param {number} rank 0 for somebody who has no place */
export function place(rank) {
  const medal = ["gold", "silver", "bronze"][rank - 1];
  const figure = rank > 0 && h("b", String(rank));
  return h("span.place", { class: { medal } }, medal && sprite(`icons/medal-${medal}`), figure);
}

/**
 * The middle of a screen's top bar.
 * @type {(title: string, detail: string, stressed: string) => View}
 */
export const caption = (title, detail, stressed) =>
  h("h1.caption.column", h("span.name", title), h("small.name", `${detail} · `, h("b", stressed)));

/** @param {string} text */
export function heading(text) {
  return h("h2.ruled.row", text);
}

/** @param {number} amount */
export function points(amount, text = signed(amount)) {
  return h("span.points", { class: { gain: amount > 0, loss: amount < 0 } }, text);
}

/** @param {Standing} standing */
export function score(standing) {
  const { amount, text } = rankedBy(standing);
  return points(amount, text);
}

/**
 * Overlapping cards, in as many rows as leave them largest.
 * @param {string[]} cards
 * @param {{width: number, height: number}} room
 */
export function fan(cards, room) {
  const ways = [1, 2, 3].map((rows) => {
    const across = Math.ceil(cards.length / rows);
    const size = Math.min(
      room.width / (1 + (across - 1) * STEP.least),
      room.height / (CARD_SHAPE + (rows - 1) * STEP.row),
    );
    return { rows, across, size };
  });
  const { rows, across, size } = ways.reduce((best, way) => (way.size > best.size ? way : best));
  const step = Math.min(size * STEP.most, (room.width - size) / Math.max(1, across - 1));
  const style = {
    "--card": rem(size),
    width: rem(size + (across - 1) * step),
    height: rem(size * (CARD_SHAPE + (rows - 1) * STEP.row)),
  };
  return h(
    "span.fan",
    { role: "img", "aria-label": cards.map(cardName).join(" "), style },
    cards.map((card, at) =>
      sprite(`cards/${card}`, "", {
        key: card,
        style: { left: rem((at % across) * step), top: rem(Math.floor(at / across) * size * STEP.row) },
      }),
    ),
  );
}
