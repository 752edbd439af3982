// Choosing a number by − and +.

import { h } from "./dom.js";

/**
 * @param {string} label
 * @param {number[]} values rising
 * @param {number} value which need not be among them
 * @param {(value: number) => void} change
 */
export function stepper(label, values, value, change, text = String(value)) {
  const step = (/** @type {string} */ sign, /** @type {number | undefined} */ to) =>
    h(
      "button.wood.round.repeats",
      { "aria-label": `${label} ${sign}`, disabled: to === undefined, onclick: () => change(to ?? value) },
      sign,
    );
  const [less, more] = [values.filter((each) => each < value).pop(), values.find((each) => each > value)];
  return h(".stepper.row", h("span.name", label), step("−", less), h("output", text), step("+", more));
}
