// Sprites, and fetching them before they are needed.

/** @import { Face } from "protocol" */
/** @import { Properties } from "./dom.js" */
import { PACK } from "../client/cards.js";
import { h } from "./dom.js";

const FOR_A_TABLE = [
  ...["scenes/table-room", "scenes/phone-felt", "cards/back", ...PACK.map((card) => `cards/${card}`)],
  ...["trophy", "clock", "close", "chat", "menu", "robot"].map((name) => `icons/${name}`),
];
/** The last screen is drawn when the host's server may be gone. */
const FOR_THE_PLAY = [
  ...["firework", "bomb", "blast", "plane", "streak", "padlock", "wok", "petal"].map((name) => `effects/${name}`),
  ...["crown", "medal-gold", "medal-silver", "medal-bronze", "siren", "coin"].map((name) => `icons/${name}`),
  "scenes/ribbon",
];
const MOODS = ["think", "happy", "sad", "face"];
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

export function preloadTable() {
  preload(FOR_A_TABLE);
}

/** @param {Face[]} faces */
export function preloadPlay(faces) {
  preload([...FOR_THE_PLAY, ...faces.flatMap(({ mascot }) => MOODS.map((mood) => `mascots/${mascot}-${mood}`))]);
}

/** @param {string[]} names */
export function preload(names) {
  waiting.push(...new Set(names.filter((name) => !held.has(name) && !waiting.includes(name))));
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
