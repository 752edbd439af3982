// The ladder of 记牌训练: the coach's word, each level with how its questions are going, and the trend.

/** @import { CountingStatus, Ladder, Rung } from "protocol" */
/** @import { Career } from "./career.js" */
import { _, plural, read } from "../client/language.js";
import { h } from "../ui/dom.js";
import { board, framed } from "../ui/frame.js";
import { sound } from "../ui/sound.js";
import { button, portrait } from "../ui/widgets.js";
import { marked, roundMarks } from "./counting-parts.js";
import { meter, pill, speaker } from "./parts.js";

/**
 * @param {Career} career
 * @param {CountingStatus} status
 * @param {Ladder} ladder
 */
export function ladderScreen(career, status, ladder) {
  const { level, rungs, moved } = ladder;
  const start = (/** @type {Rung["topic"]} */ focus) => () =>
    career.send({ type: "start_round", step: status.step, focus });
  const row = (/** @type {Rung} */ { name, topic, right = 0, asked = 0 }, /** @type {number} */ at) => {
    const mixed = at + 1 === rungs.length ? _("Faster, and seen only once") : _("Any question, unannounced");
    const note = h("small.faded", topic ? _("Not tried yet") : mixed);
    return h(
      ".rung.entry.row",
      { role: "group", "aria-label": read(name), class: { lit: at + 1 === level, climbed: at + 1 < level } },
      h("b.step.centred", String(at + 1)),
      h("span.lines", h("b", read(name)), asked ? meter(right / asked, `${right}/${asked}`) : note),
      at + 1 === level && career.me && portrait(career.me.face),
      topic && h("button.chip", { onclick: start(topic) }, _("Practise")),
    );
  };
  const mood = moved === 1 ? "happy" : moved === -1 ? "think" : "idle";
  const word = h(
    "section.cream.ladder-word",
    { born: () => moved === 1 && sound("win") },
    speaker(`lion-${mood}`, marked(ladder.word)),
    Boolean(status.marks?.length) && roundMarks(status),
  );
  const body = [
    word,
    board("jade", _("Level {level} of {levels}", { level, levels: rungs.length }), [
      rungs.map(row),
      h("p.note", read(ladder.terms)),
    ]),
    ladder.trend.length > 0 && trend(ladder),
  ];
  const label = ladder.answered ? _("Go on") : _("Start level {level}", { level });
  return framed("career.counting-ladder", _("Counting drill"), body, {
    foot: [h(".buttons", button("gold", label, start(null)))],
    properties: { onback: () => career.close() },
  });
}

/**
 * A bar for the level after each round, over that round's right answers.
 * @param {Ladder} ladder
 */
function trend({ trend, rungs, rounds }) {
  const bars = trend.map(({ level, right }) =>
    h(
      "span.climb.column",
      h("i.centred", { style: { height: `${1 + (4 * level) / rungs.length}rem` } }, String(level)),
      h("small", String(right)),
    ),
  );
  const key = h("p.note", _("The level after each round, over its right answers."));
  const total = pill(plural("{count} round in all", "{count} rounds in all", { count: rounds }));
  return board("sky", _("Your progress"), [h(".climbs.row", bars), key], total);
}
