// A finished deal on the table, a play at a time, with the coach under the thumb.

/** @import { ReplayStatus } from "protocol" */
/** @import { At, Kind } from "./kind.js" */
import { highFirst } from "../client/cards.js";
import { _, nameOf, read } from "../client/language.js";
import { share } from "../sheets/review.js";
import { layoutOf } from "../table/layout.js";
import { h } from "../ui/dom.js";
import { placed } from "../ui/viewport.js";
import { button, fan, iconButton } from "../ui/widgets.js";
import { speaker } from "./parts.js";
import { verdictView } from "./verdict.js";

/**
 * @param {At} at
 * @param {ReplayStatus} status
 */
function coachSays({ state }, { step, plays, reviewed, verdict, remark, mistakes = [] }) {
  if (verdict) return verdictView(verdict);
  if (!reviewed) return [speaker("lion-think", _("The coach is going through your cards…"))];
  if (reviewed.failed) return [speaker("lion-sad", _("The coach could not review this deal."))];
  const last = state.board?.history[step - 1];
  const name = last ? nameOf(state.players[last.seat]) : "";
  const plain = last?.seat === state.seat ? _("You had no choice here.") : _("That was {name}'s turn.", { name });
  const summary = mistakes.length
    ? _("Mistakes in this deal: {count}.", { count: mistakes.length })
    : _("No mistakes. Well played!");
  const atAnEnd = step === 0 || step === plays;
  return [
    speaker("lion-idle", remark ? read(remark) : atAnEnd ? summary : plain),
    h(".shares.centred", share("dice", _("Luck"), reviewed.luck), share("target", _("Skill"), reviewed.skill)),
    !atAnEnd && h("p.note", summary),
  ];
}

/**
 * A tap on it jumps there, and the player's choices and mistakes are marked on it.
 * @param {ReplayStatus} status
 * @param {(step: number) => void} show
 */
function timeline({ step, plays, choices = [], mistakes = [] }, show) {
  const left = (/** @type {number} */ at) => `${(100 * at) / Math.max(1, plays)}%`;
  const seek = (/** @type {PointerEvent} */ event) => {
    const { x, width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const wanted = Math.max(0, Math.min(plays, Math.round(((event.clientX - x) / width) * plays)));
    if (wanted !== step) show(wanted);
  };
  return h(
    ".timeline",
    { "aria-hidden": true, onpointerup: seek },
    h("span.run", { style: { width: left(step) } }),
    choices.map((at) => h("i", { class: { mistaken: mistakes.includes(at) }, style: { left: left(at) } })),
    h("b", { style: { left: left(step) } }),
  );
}

/** @param {At} at */
function seat(at) {
  const { career, table, state } = at;
  const status = table.heard.replay_status;
  const { hand, controls } = layoutOf(state);
  if (!status) return [];
  const { step, plays, mistakes = [], can_try_again } = status;
  const show = (/** @type {number} */ step) => table.send({ type: "show_step", step });
  const mistake = mistakes.find((each) => each > step) ?? mistakes.find((each) => each !== step);
  const again = () =>
    career.open({ type: "try_again" }, [...career.trail, { type: "open_replay", deal: table.opened.number, step }]);
  const held = state.private?.hand ?? status.hands[state.seat];
  const repeats = { repeats: true };
  return [
    h(".own-hand.centred", { style: placed(hand) }, held.length > 0 && fan(highFirst(held), hand)),
    h(
      "section.coach-panel.column",
      { style: placed(controls), class: { mistaken: status.verdict?.mistake } },
      h(".coach-words.scrolls", { key: step, role: "status" }, coachSays(at, status)),
      timeline(status, show),
      h(
        ".steps.row",
        iconButton("previous", _("Previous play"), () => show(step - 1), { disabled: !step, class: repeats }),
        iconButton("next", _("Next play"), () => show(step + 1), { disabled: step === plays, class: repeats }),
        button("blue", _("Next mistake"), () => show(mistake ?? step), { disabled: mistake === undefined }),
        button("gold", _("Try again"), again, { disabled: !can_try_again }),
      ),
    ),
  ];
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
};
