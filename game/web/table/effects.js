// What flies over the table. Only transforms and opacity are animated, which needs no help from the main thread.

/** @import { Kind } from "protocol" */
/** @import { HandBox, Layout, Point, Spot } from "./layout.js" */
import { _, kindName, signed } from "../client/language.js";
import { clipped } from "../ui/letters.js";
import { cardBack, spriteUrl } from "../ui/pictures.js";
import { rem, viewport } from "../ui/viewport.js";
import { centre } from "./layout.js";

export const FLIGHT = 240;
export const FUSE = 380;
export const PENALTY = 1300;
export const SPECIAL = 1700;
/** Their widths. */
const EMBLEMS = { flag: 84, "flag-broken": 110, blossom: 220, fan: 140 };
const DEAL_GAP = 62;
const DEAL_FLIGHT = 320;
const EASE_OUT = "cubic-bezier(.2,.8,.3,1)";

const layer = /** @type {HTMLElement} */ (document.getElementById("effects"));
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const middle = () => ({ x: viewport.width / 2, y: viewport.height * 0.42 });

/**
 * One keyframe, with the element's centre at a point.
 * @param {Point} point
 * @param {{scale?: number, turn?: number, opacity?: number, offset?: number}} [how]
 * @returns {Keyframe}
 */
function at({ x, y }, { scale = 1, turn = 0, opacity = 1, offset } = {}) {
  const transform = `translate(${rem(x)}, ${rem(y)}) translate(-50%, -50%) rotate(${turn}deg) scale(${scale})`;
  return { transform, opacity, offset };
}

/**
 * Grows, stays and fades.
 * @param {Point} point
 */
export function pop(point, rise = 0) {
  return [
    at(point, { scale: 0.3, opacity: 0 }),
    at(point, { scale: 1.15, offset: 0.12 }),
    at(point, { offset: 0.2 }),
    at({ ...point, y: point.y - rise }, { offset: 0.82 }),
    at({ ...point, y: point.y - rise }, { opacity: 0 }),
  ];
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} turn
 */
export function arc(from, to, turn) {
  return [0, 0.2, 0.4, 0.6, 0.8, 1].map((t) =>
    at({ x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t - 200 * t * (1 - t) }, { turn: turn * t }),
  );
}

/**
 * @param {HTMLElement} element
 * @param {Keyframe[]} frames
 * @param {number} duration
 */
export function show(element, frames, duration, delay = 0, iterations = 1) {
  // With reduced motion, whatever would linger stands still, and whatever would only fly is left out.
  const rest = frames.find((frame) => frame.offset === 0.2);
  if (calm.matches && !rest) return;
  const still = { ...rest, offset: undefined };
  layer.append(element);
  element.animate(calm.matches ? [still, still] : frames, { duration, delay, iterations }).onfinish = () =>
    element.remove();
}

/** @type {(name: string, width: number) => HTMLElement} */
export function picture(name, width) {
  const image = Object.assign(new Image(), { src: spriteUrl(name) });
  image.style.width = rem(width);
  return image;
}

/** @param {string} text */
function word(text, look = "") {
  return Object.assign(document.createElement("p"), { className: `call ${look}`, textContent: text });
}

export function clear() {
  layer.replaceChildren();
}

/**
 * Returns how long the dealing lasts.
 * @param {Layout} layout
 * @param {number} cards
 */
export function deal(layout, cards) {
  if (calm.matches) return 0;
  const lasts = cards * DEAL_GAP + DEAL_FLIGHT;
  show(picture(cardBack(), 54), [at(middle()), at(middle())], cards * DEAL_GAP);
  for (const { plate } of layout.spots.slice(Number(layout.hand.height > 0))) {
    // Two backs fly over and over, since each is a layer that every frame pays for.
    const frames = [at(middle()), at(centre(plate), { scale: 0.5, turn: 180, opacity: 0.7 })];
    const flights = Math.ceil(cards / 6);
    const flight = (cards * DEAL_GAP) / flights;
    for (const delay of [0, flight / 2]) show(picture(cardBack(), 54), frames, flight, delay, flights);
  }
  return lasts;
}

/**
 * @param {HTMLElement} card
 * @param {number} order
 * @param {HandBox} hand
 */
export function dealIn(card, order, hand) {
  const { x, y } = middle();
  const transform = `translate(${rem(x - hand.x - hand.card / 2)}, ${rem(y - hand.y - hand.card * 0.7)}) scale(.7)`;
  const frames = [{ transform, opacity: 0 }, { opacity: 1, offset: 0.2 }, { transform: card.style.transform }];
  card.animate(frames, { duration: DEAL_FLIGHT, delay: order * DEAL_GAP, easing: EASE_OUT, fill: "backwards" });
}

/**
 * @param {HTMLElement} card
 * @param {number} order
 */
export function turnOver(card, order) {
  if (calm.matches) return;
  const { transform } = card.style;
  const frames = [0, 1].map((width) => ({ transform: `${transform} scaleX(${width})` }));
  card.animate(frames, { duration: 200, delay: order * 12, easing: EASE_OUT, fill: "backwards" });
}

/**
 * @param {HTMLElement} play
 * @param {Spot} spot
 * @param {boolean} mine it comes up from the hand
 */
export function flyIn(play, spot, mine) {
  if (calm.matches) return;
  const to = centre(spot.play);
  const [x, y] = mine ? [0, 130] : [spot.head.x - to.x, spot.head.y - to.y];
  const transform = `translate(${rem(x)}, ${rem(y)}) scale(${mine ? 1.2 : 0.4})`;
  play.animate([{ transform }, { transform: "none" }], { duration: FLIGHT, easing: EASE_OUT });
}

/**
 * @param {Spot} spot
 * @param {string} text
 */
export function announce(spot, text) {
  show(word(text), pop(centre(spot.plate)), 1000);
}

/**
 * A headline across the middle of the table, under its emblem.
 * @param {string} text
 * @param {keyof typeof EMBLEMS} emblem
 */
export function proclaim(text, emblem, lasts = PENALTY) {
  const { x, y } = middle();
  show(picture(`effects/${emblem}`, EMBLEMS[emblem]), pop({ x, y: y - 44 }), lasts);
  show(word(text, emblem === "flag-broken" ? "proclaimed" : "proclaimed glad"), pop({ x, y: y + 26 }), lasts);
}

/**
 * @param {string} holder
 * @param {string} hands
 */
export function special(holder, hands) {
  const { x, y } = middle();
  proclaim(_("Special hand!"), "fan", SPECIAL);
  show(word(_("{name}: {hand}", { name: clipped(holder, 10), hand: hands }), "shown"), pop({ x, y: y + 92 }), SPECIAL);
}

/** @param {Spot} spot */
export function bomb(spot) {
  show(picture("effects/bomb", 76), arc(spot.head, middle(), 300), FUSE);
  show(picture("effects/blast", 280), pop(middle()), 800, FUSE);
  show(word(kindName("bomb"), "huge hot"), pop(middle()), 800, FUSE);
  if (calm.matches) return;
  const shakes = [0, 9, -8, 6, -4, 2, 0].map((by) => ({ transform: `translate(${rem(by)}, ${rem(-by / 2)})` }));
  document.querySelector(".table")?.animate(shakes, { duration: 360, delay: FUSE });
}

/** @param {Kind} kind */
export function plane(kind) {
  const { x, y } = middle();
  const path = [
    at({ x: -120, y: y + 30 }),
    at({ x, y: y - 40 }, { turn: -6 }),
    at({ x: 2 * x + 120, y: y - 130 }, { turn: -14 }),
  ];
  show(picture("effects/plane", 200), path, 1300);
  show(word(kindName(kind), "huge cool"), pop({ x, y: y + 44 }), 1200);
}

/**
 * @param {Spot} spot
 * @param {Kind} kind
 */
export function streak(spot, kind) {
  const { x, y } = centre(spot.play);
  const path = [at({ x: x - 90, y }, { opacity: 0 }), at({ x, y }), at({ x: x + 90, y }, { opacity: 0 })];
  show(picture("effects/streak", 220), path, 700, 150);
  show(word(kindName(kind), "big cool"), pop({ x, y: y + spot.play.height / 2 }), 800, 150);
}

/**
 * @param {Spot} spot
 * @param {"padlock" | "wok"} name
 * @param {string} text
 */
export function penalty({ head }, name, text) {
  show(picture(`effects/${name}`, name === "wok" ? 130 : 60), pop({ ...head, y: head.y - 16 }), PENALTY);
  show(word(text, "hot"), pop({ x: Math.max(70, head.x), y: head.y + 34 }), PENALTY);
}

/** @param {{spot: Spot, amount: number}[]} gains */
export function pay(gains) {
  for (const { spot, amount } of gains.filter((gain) => gain.amount)) {
    show(word(signed(amount), amount > 0 ? "big" : "big cold"), pop(centre(spot.plate), 14), 1300, 200);
    for (const payee of gains.filter((other) => amount < 0 && other.amount > 0)) {
      for (let coin = 0; coin < 5; coin++) {
        show(picture("icons/coin", 24), arc(centre(spot.plate), centre(payee.spot.plate), 0), 520, coin * 70);
      }
    }
  }
}

export function petals() {
  for (let petal = 0; petal < 18; petal++) {
    const x = Math.random() * viewport.width;
    const fall = [at({ x, y: -20 }), at({ x: x - 60, y: viewport.height * 0.8 }, { turn: 400, opacity: 0.3 })];
    show(picture("effects/petal", 18), fall, 1100 + Math.random() * 500, petal * 30);
  }
}
