// The coach's word on one play: why, and the play beside a better one.

/** @import { Choice, Verdict } from "protocol" */
/** @import { Child } from "../ui/dom.js" */
import { _, language, read } from "../client/language.js";
import { tenths } from "../client/people.js";
import { h } from "../ui/dom.js";
import { fan } from "../ui/widgets.js";
import { speaker } from "./parts.js";

/** The number of the choice that is the answer to 抢关. */
export const BID = 0;

/**
 * @param {boolean} good
 * @param {string} name
 * @param {string[]} cards
 * @param {string} otherwise what stands for no cards
 * @param {Child} [note]
 */
export function side(good, name, cards, otherwise, note) {
  return h(
    ".side-by-side.column",
    { class: { good } },
    h("b", name),
    h("span.centred", cards.length ? fan(cards, { width: 146, height: 44 }) : otherwise),
    note,
  );
}

/**
 * @param {Verdict} verdict
 * @param {Child} [beside] what a good play is compared with
 */
export function verdictView({ number, played, better, why, mistake, stake }, beside) {
  /** @type {(good: boolean, name: string, choice: Choice) => Child} */
  const choice = (good, name, { cards, name: called, points }) =>
    side(good, name, cards, read(called), h("small", _("expect {points} pts", { points: tenths(points * stake) })));
  const reason = why[language()].map(([text, tone]) => h(`span.${tone}`, text));
  return [
    speaker(mistake ? "lion-think" : "lion-happy", reason),
    h(
      ".compared",
      choice(!mistake, number === BID ? _("You said") : _("You played"), played),
      mistake ? choice(true, _("Better"), better) : beside,
    ),
  ];
}
