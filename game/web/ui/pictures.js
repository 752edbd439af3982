// Sprites, and fetching them before they are needed.

/** @import { Face } from "protocol" */
/** @import { Properties } from "./dom.js" */
import { PACK } from "../client/cards.js";
import { h } from "./dom.js";

const MOODS = ["idle", "think", "happy", "sad", "face"];
/** The last screen is drawn when the host's server may be gone. */
const ALWAYS = [
  ...["scenes/table-room", "scenes/phone-felt", "scenes/ribbon", "cards/back", ...PACK.map((card) => `cards/${card}`)],
  ...["crown", "trophy", "medal-gold", "medal-silver", "medal-bronze", "clock", "siren", "close", "offline"].map(
    (name) => `icons/${name}`,
  ),
  ...["firework", "bomb", "blast", "plane", "streak", "padlock", "wok", "petal"].map((name) => `effects/${name}`),
  ...["icons/chat", "icons/menu", "icons/robot", "icons/coin"],
];
const AT_ONCE = 3;

/** @type {Map<string, HTMLImageElement>} Held, so that the browser keeps them. */
const held = new Map();
/** @type {string[]} */
const waiting = [];
let loading = 0;

/** @param {string} name */
export function spriteUrl(name) {
  return `/sprites/${name}.svg`;
}

/**
 * @param {string} name
 * @param {string} [classes] such as ".icon"
 * @param {Properties} [properties]
 */
export function sprite(name, classes = "", properties = {}) {
  return h(`img${classes}`, { src: spriteUrl(name), alt: "", ...properties });
}

/** @param {Face[]} faces */
export function preloadFor(faces) {
  const poses = faces.flatMap(({ mascot }) => MOODS.map((mood) => `mascots/${mascot}-${mood}`));
  waiting.push(...new Set([...ALWAYS, ...poses].filter((name) => !held.has(name) && !waiting.includes(name))));
  loadMore();
}

/** A few at a time, which leaves the browser's other connections to the game. */
function loadMore() {
  for (const name of waiting.splice(0, AT_ONCE - loading)) {
    const image = new Image();
    held.set(name, image);
    loading += 1;
    image.onload = image.onerror = (event) => {
      if (typeof event !== "string" && event.type === "error") held.delete(name);
      loading -= 1;
      loadMore();
    };
    image.src = spriteUrl(name);
  }
}
