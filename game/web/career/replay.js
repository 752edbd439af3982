// A finished deal on the table, a play at a time, with the coach under the thumb.

/** @import { ReplayStatus } from "protocol" */
/** @import { At, Kind } from "./kind.js" */
import { highFirst } from "../client/cards.js";
import { _, nameOf, read } from "../client/language.js";
import { leftOutText, nextButton, summaryOf, turnText } from "../sheets/review.js";
import { timeline } from "../sheets/timeline.js";
import { coachDock, verdictScreen } from "../sheets/verdict.js";
import { luckAndSkill } from "../sheets/verdict-plays.js";
import { coloured } from "../sheets/verdict-seats.js";
import { layoutOf } from "../table/layout.js";
import { h } from "../ui/dom.js";
import { placed } from "../ui/viewport.js";
import { button, fan } from "../ui/widgets.js";
import { speaker } from "./parts.js";

/**
 * A mistake or a 妙手 takes the whole screen.
 * @param {ReplayStatus | undefined} status
 */
function lessonOf(status) {
  return status?.verdict?.mistake || status?.verdict?.brilliant ? status.verdict : null;
}

/**
 * @param {At} at
 * @param {ReplayStatus} status
 */
function remarks({ state }, { step, plays, reviewed, verdict, remark }) {
  const { mood, text } = summaryOf(reviewed);
  if (!reviewed || reviewed.failed) return [speaker(`lion-${mood}`, text)];
  const leftOut = leftOutText(reviewed);
  const last = state.board?.history[step - 1];
  const name = last ? nameOf(state.players[last.seat]) : "";
  const plain = last?.seat === state.seat ? _("You had no choice here.") : _("That was {name}'s turn.", { name });
  const atAnEnd = step === 0 || step === plays;
  const words = verdict ? coloured(verdict.why) : remark ? read(remark) : atAnEnd ? text : plain;
  return [
    speaker(verdict ? "lion-happy" : "lion-idle", words),
    atAnEnd && luckAndSkill(reviewed),
    h("p.note", step > 0 && words !== text && text, " ", leftOut),
  ];
}

/**
 * The same under a verdict and under the table, so that the thumb stays where it is.
 * @param {At} at
 * @param {ReplayStatus} status
 */
function controlsOf({ career, table }, { step, plays, choices, reviewed: review, can_try_again }) {
  const show = (/** @type {number} */ step) => table.send({ type: "show_step", step });
  const again = () =>
    career.open({ type: "try_again" }, [...career.trail, { type: "open_replay", deal: table.opened.number, step }]);
  const stops = Array.from({ length: plays + 1 }, (_each, at) => at);
  return {
    buttons: [button("green", _("Try again"), again, { disabled: !can_try_again }), nextButton(review, step, show)],
    foot: timeline({ step, plays, stops, choices, review }, show, [_("Previous play"), _("Next play")]),
  };
}

/** @param {At} at */
function seat(at) {
  const { table, state } = at;
  const status = table.heard.replay_status;
  if (!status || lessonOf(status)) return [];
  const { hand, controls } = layoutOf(state);
  const { buttons, foot } = controlsOf(at, status);
  const held = state.private?.hand ?? status.hands[state.seat];
  return [
    h(".own-hand.centred", { style: placed(hand) }, held.length > 0 && fan(highFirst(held), hand)),
    h(
      "section.coach-panel.column",
      { style: placed(controls) },
      h(".coach-words.scrolls", { key: status.step, role: "status" }, remarks(at, status)),
      coachDock(buttons, foot),
    ),
  ];
}

/** @param {At} at */
function lesson(at) {
  const status = at.table.heard.replay_status;
  const verdict = lessonOf(status);
  if (!status || !verdict) return null;
  return verdictScreen(verdict, {
    title: _("Coach's review"),
    detail: turnText(status.step, status.plays),
    table: at.state,
    review: status.reviewed,
    onback: () => at.career.close(),
    ...controlsOf(at, status),
  });
}

/** @type {Kind} */
export const replay = {
  caption({ table }) {
    const status = table.heard.replay_status;
    return [
      `${read(table.opened.title)} · ${table.room ? read(table.room.about.name) : ""}`,
      status ? _("Play {number} of {plays}", { number: status.step, plays: status.plays }) : "",
    ];
  },
  tools: () => [],
  seat,
  sheet: lesson,
};
