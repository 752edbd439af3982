// The coach's review of a deal at a card night: its mistakes and its 妙手, one at a time.

/** @import { Board, Face, Reviewed, Terms } from "protocol" */
import { _, plural } from "../client/language.js";
import { h } from "../ui/dom.js";
import { closeSheet } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { button } from "../ui/widgets.js";
import { timeline, verdictsOf } from "./timeline.js";
import { coachSays, coachScreen, verdictScreen } from "./verdict.js";
import { BID, luckAndSkill } from "./verdict-plays.js";

/** @type {WeakMap<Reviewed, number>} The turn that is shown. */
const shown = new WeakMap();

/** @param {Reviewed} review */
export function leftOutText({ left_out = [] }) {
  const count = left_out.length;
  return count > 0 && plural("{count} turn on Auto is left out.", "{count} turns on Auto are left out.", { count });
}

/**
 * What the coach says where there is no choice to speak of, and in what mood.
 * @param {Reviewed | null | undefined} review
 */
export function summaryOf(review) {
  if (!review) return { mood: "think", text: _("The coach is going through your cards…") };
  if (review.failed) return { mood: "sad", text: _("The coach could not review this deal.") };
  const count = review.mistakes.length;
  if (count) return { mood: "idle", text: _("Mistakes in this deal: {count}.", { count }) };
  if (review.choices) return { mood: "happy", text: _("No mistakes. Well played!") };
  const auto = _("Auto made every choice in this deal, so there is nothing of yours to review.");
  return { mood: "idle", text: review.left_out?.length ? auto : _("You had no choice to make in this deal.") };
}

/**
 * @param {number} number
 * @param {number} plays
 */
export function turnText(number, plays) {
  return number === BID ? _("Bidding") : _("Play {number} of {plays}", { number, plays });
}

/**
 * The first that comes after that turn, or else the first of all: a mistake, unless there are only 妙手.
 * @param {Reviewed | null | undefined} review
 * @param {number} step
 * @param {(step: number) => void} show
 */
export function nextButton(review, step, show) {
  const praising = !review?.mistakes.length && review?.brilliants?.length;
  const numbers = ((praising ? review.brilliants : review?.mistakes) ?? []).map(({ number }) => number);
  const next = numbers.find((each) => each > step) ?? numbers.find((each) => each !== step);
  return next !== undefined && button("blue", praising ? _("Next brilliancy") : _("Next mistake"), () => show(next));
}

/**
 * @param {Reviewed | null} review null while the coach is at work
 * @param {{players: Face[], terms: Terms, board?: Board | null}} table the finished deal
 */
export function reviewSheet(review, table) {
  const around = { title: _("Coach's review"), onback: closeSheet };
  const verdicts = verdictsOf(review);
  const leftOut = review && leftOutText(review);
  const note = leftOut && h("p.left-out-note.centred", sprite("icons/robot"), leftOut);
  if (!review || !verdicts.length) {
    const { mood, text } = summaryOf(review);
    const explained = _("Skill is what your choices gained or lost against an ordinary player's. Luck is the rest.");
    const figures = review?.choices ? [luckAndSkill(review), h("p.note", explained)] : null;
    const board = [coachSays([text], text.length), figures && h("section.yardsticks", figures)];
    const felt = [note, sprite(`mascots/lion-${mood}`, ".coach-alone")];
    return coachScreen({ ...around, buttons: [button("gold", _("OK"), closeSheet)] }, { key: "summary", board, felt });
  }
  const step = shown.get(review) ?? (review.mistakes[0] ?? verdicts[0]).number;
  const show = (/** @type {number} */ number) => void shown.set(review, number);
  const stops = verdicts.map(({ number }) => number);
  const plays = table.board?.history.length ?? Math.max(...stops);
  return verdictScreen(verdicts[stops.indexOf(step)], {
    ...around,
    detail: turnText(step, plays),
    table,
    review,
    note,
    buttons: [nextButton(review, step, show)],
    foot: timeline({ step, plays, stops, review }, show, [_("Earlier"), _("Later")]),
  });
}
