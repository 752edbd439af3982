// Sprites, and fetching them before they are needed.

/** @import { Face, RoomState } from "protocol" */
/** @import { Properties } from "./dom.js" */
import { PACK } from "../client/cards.js";
import { guiseOf } from "../client/language.js";
import { h } from "./dom.js";

const FOR_A_TABLE = [
  ...PACK.map((card) => `cards/${card}`),
  ...["trophy", "clock", "close", "chat", "menu", "robot"].map((name) => `icons/${name}`),
];
/** The last screen is drawn when the host's server may be gone. */
const FOR_THE_PLAY = [
  ...["firework", "bomb", "blast", "plane", "streak", "padlock", "wok", "petal"].map((name) => `effects/${name}`),
  ...["flag", "flag-broken", "blossom", "fan"].map((name) => `effects/${name}`),
  ...["crown", "medal-gold", "medal-silver", "medal-bronze", "siren", "coin"].map((name) => `icons/${name}`),
  ...["picture", "replay", "back", "award-bomb", "award-wok", "award-shutout", "dice", "target", "bulb"].map(
    (name) => `icons/${name}`,
  ),
  ...["ribbon", "night-stage", "podium"].map((name) => `scenes/${name}`),
];
const MOODS = ["think", "happy", "sad", "face"];
const AT_ONCE = 3;
/** A browser makes a whole document of each sprite, so a batch of them would hold up a play. */
const BETWEEN_SPRITES = 120;

/** @type {Map<string, HTMLImageElement>} Held, so that the browser keeps them. */
const held = new Map();
/** @type {string[]} */
const waiting = [];
let loading = 0;
let pausing = false;
let back = "";

/** @param {string} name */
export function spriteUrl(name) {
  // Whole, since a style sheet would take it as relative to itself.
  return new URL(`sprites/${name}.svg`, document.baseURI).href;
}

/**
 * @param {string} name
 * @param {string} [classes] such as ".icon"
 * @param {Properties} [properties]
 */
export function sprite(name, classes = "", properties = {}) {
  return h(`img${classes}`, { src: spriteUrl(name), alt: "", ...properties });
}

export function cardBack() {
  return back;
}

/**
 * Takes on the host's place and card backs, and fetches only those.
 * @param {Pick<RoomState, "place" | "back">} room
 */
export function takeDecor(room) {
  const place = room.place ?? "teahouse";
  const scenes = { "--room-art": `scenes/room-${place}`, "--felt-art": `scenes/phone-felt-${place}` };
  const { style } = document.documentElement;
  for (const [property, name] of Object.entries(scenes)) style.setProperty(property, `url("${spriteUrl(name)}")`);
  back = `cards/back-${room.back ?? "fortune"}`;
  preload([...Object.values(scenes), back, ...FOR_A_TABLE]);
}

/** A picture that was asked for during a cut would stay blank. */
export function fetchMissingPictures() {
  for (const image of document.images) if (image.complete && !image.naturalWidth) image.setAttribute("src", image.src);
}

/** @param {Face[]} faces */
export function forThePlay(faces) {
  return [...faces.flatMap((face) => MOODS.map((mood) => `mascots/${guiseOf(face)}-${mood}`)), ...FOR_THE_PLAY];
}

/**
 * One at a time, with pauses. `then` is called in the pause after the last.
 * @param {string[]} names
 * @param {() => void} then
 */
export function preloadSlowly(names, then) {
  if (pausing) return;
  pausing = true;
  setTimeout(() => {
    pausing = false;
    const [first, ...rest] = names.filter((name) => !held.has(name));
    if (first) {
      preload([first]);
      preloadSlowly(rest, then);
    } else {
      then();
    }
  }, BETWEEN_SPRITES);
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
