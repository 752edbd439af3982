// What the ladder and the questions of 记牌训练 both show.

/** @import { CountingStatus, Words } from "protocol" */
import { read } from "../client/language.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/pictures.js";

/**
 * What stands between stars is coloured.
 * @param {Words} words
 */
export function marked(words) {
  return read(words)
    .split("*")
    .map((part, at) => (at % 2 ? h("b.stress", part) : part));
}

/** @param {boolean} right */
export function mark(right) {
  return h(
    "span.quiz-mark.centred",
    { class: { hit: right, miss: !right } },
    sprite(right ? "icons/check" : "icons/close"),
  );
}

/** @param {CountingStatus} status */
export function roundMarks({ marks = [], length, solution }) {
  const label = `${marks.filter(Boolean).length}/${length}`;
  const cell = (/** @type {number} */ at) =>
    at < marks.length
      ? mark(marks[at])
      : h("span.quiz-mark.centred", { class: { now: at === marks.length && !solution } }, String(at + 1));
  return h(
    "span.quiz-marks.row",
    { role: "img", "aria-label": label },
    Array.from({ length }, (_each, at) => cell(at)),
  );
}
