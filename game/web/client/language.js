// The two languages. English is the source text; catalogue.js is generated from the game's one catalogue.

/** @import { Face, Kind, Words } from "protocol" */
import { CHARACTERS, CHINESE, KINDS, MASCOTS } from "../catalogue.js";
import { memory, remember } from "./memory.js";

export function language() {
  return memory.language ?? (navigator.language.toLowerCase().startsWith("zh") ? "zh" : "en");
}

export function switchLanguage() {
  remember({ language: language() === "zh" ? "en" : "zh" });
}

/** Named in its own script, for someone who cannot read the present one. */
export function otherLanguage() {
  return language() === "zh" ? "English" : "中文";
}

/**
 * @param {string} template
 * @param {Record<string, string | number>} [details]
 */
export function _(template, details = {}) {
  const text = language() === "zh" ? (CHINESE[template] ?? template) : template;
  return text.replace(/\{(\w+)\}/g, (_blank, name) => String(details[name]));
}

/**
 * A text with a count: {count}, or else its first blank. Chinese has one form, which is filed under the English singular.
 * @param {string} one
 * @param {string} many
 * @param {Record<string, string | number>} details
 */
export function plural(one, many, details) {
  const count = details.count ?? details[many.split(/[{}]/)[1]];
  const form = language() === "zh" || /^[-+−]?1$/.test(String(count)) ? one : many;
  return _(form, details);
}

/** @param {Words} words */
export function read(words) {
  return words[language()];
}

/** @param {Face} face */
export function nameOf(face) {
  return face.name || _(CHARACTERS[guiseOf(face)] ?? MASCOTS[face.mascot]);
}

/**
 * What names its sprites.
 * @param {Face} face
 */
export function guiseOf({ character, mascot, look }) {
  return character || [mascot, look?.costume, look?.frame].filter(Boolean).join(".");
}

/** @param {Face[]} faces */
export function namesOf(faces) {
  return faces.map(nameOf).join(_(", "));
}

/** @param {Kind} kind */
export function kindName(kind) {
  return _(KINDS[kind]);
}

/** @param {number} amount */
export function grouped(amount) {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** @param {number} amount */
export function signed(amount) {
  return (amount > 0 ? "+" : amount < 0 ? "−" : "") + grouped(Math.abs(amount));
}
