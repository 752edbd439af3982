// A deal's turns on a line beside two arrows, with a seat's choices, mistakes and 妙手 on it.

/** @import { Reviewed, Verdict } from "protocol" */
import { read } from "../client/language.js";
import { h } from "../ui/dom.js";
import { stamp } from "../ui/stamp.js";
import { iconButton } from "../ui/widgets.js";

/** In CSS pixels. A finger that lands this near a mark means the mark. */
const NEAR = 16;

/**
 * The mistakes and the 妙手, in the order of play.
 * @param {Reviewed | null | undefined} review
 */
export function verdictsOf(review) {
  return [...(review?.mistakes ?? []), ...(review?.brilliants ?? [])].sort((a, b) => a.number - b.number);
}

/**
 * @param {object} deal
 * @param {number} deal.step the turn that is shown
 * @param {number} deal.plays
 * @param {number[]} deal.stops the turns that can be shown
 * @param {number[]} [deal.choices]
 * @param {Reviewed | null} [deal.review]
 * @param {(step: number) => void} show
 * @param {[string, string]} names of the two arrows
 */
export function timeline({ step, plays, stops, choices = [], review }, show, [back, on]) {
  const verdicts = verdictsOf(review);
  const part = (/** @type {number} */ at) => (100 * at) / Math.max(1, plays);
  const placed = (/** @type {number} */ at) => ({ left: `${part(at)}%` });
  const seek = (/** @type {PointerEvent} */ event) => {
    const { x, width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const away = (/** @type {number} */ at) => Math.abs(x + (width * part(at)) / 100 - event.clientX);
    const near = verdicts.map(({ number }) => number).filter((at) => away(at) <= NEAR);
    const [wanted] = [...(near.length ? near : stops)].sort((a, b) => away(a) - away(b));
    if (wanted !== step) show(wanted);
  };
  const mark = (/** @type {Verdict} */ { number, brilliant, big }) =>
    h(
      "span.turn-mark.centred",
      { style: placed(number), class: { brilliant, big, here: number === step } },
      brilliant ? stamp() : "!",
    );
  const here = verdicts.find(({ number }) => number === step);
  const label =
    here?.label &&
    h(
      "span.turn-label",
      // It slides along under itself, so that it never leaves the line.
      { class: { brilliant: here.brilliant }, style: { ...placed(step), transform: `translateX(-${part(step)}%)` } },
      read(here.label),
    );
  const arrow = (/** @type {string} */ icon, /** @type {string} */ name, /** @type {number | undefined} */ to) =>
    iconButton(icon, name, () => show(to ?? step), { disabled: to === undefined, class: { repeats: true } });
  return h(
    ".turns.row",
    h(
      ".timeline",
      { onpointerup: seek },
      h("span.run", { style: { width: `${part(step)}%` } }),
      choices.map((at) => h("i", { style: placed(at) })),
      review?.left_out?.map((at) => h("i.left-out", { style: placed(at) })),
      verdicts.map(mark),
      here ? label : h("b", { style: placed(step) }),
    ),
    arrow("previous", back, stops.filter((at) => at < step).pop()),
    arrow(
      "next",
      on,
      stops.find((at) => at > step),
    ),
  );
}
