// A scripted lesson, of the tutorial or of a place: its advice, and arrows on what is to be tapped next.

/** @import { At, Kind } from "./kind.js" */
import { _, read } from "../client/language.js";
import { memory, remember } from "../client/memory.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/pictures.js";
import { rem, viewport } from "../ui/viewport.js";
import { button, woodButton } from "../ui/widgets.js";
import { adviceHeight } from "./layouts.js";
import { conclusion, earnings, stars } from "./parts.js";
import { nextMatch } from "./set-up.js";

const COACH = "lion";

/**
 * The cards to tap next. Suits do not matter, and a wrong card is lowered first.
 * @param {string[]} wanted
 * @param {string[]} hand
 * @param {string[]} selected
 */
function pointedAt(wanted, hand, selected) {
  const missing = wanted.map((card) => card[0]);
  const fills = (/** @type {string} */ card) =>
    missing.includes(card[0]) && missing.splice(missing.indexOf(card[0]), 1);
  const wrong = selected.filter((card) => !fills(card));
  return wrong.length ? wrong : hand.filter((card) => !selected.includes(card) && fills(card));
}

/** @param {At} at */
function goOn({ career }) {
  if (career.afterLesson) career.open(career.afterLesson);
  else career.close();
}

/** @param {At} at */
function advice({ table: { opened, director }, state }) {
  const made = state.board?.history.filter(({ seat }) => seat === state.seat).length ?? 0;
  const words = director.myMove && opened.advice?.[made];
  const text = words ? read(words) : state.outcome ? _("Well played!") : _("Watch what the others do.");
  return h(
    ".advice.row",
    { role: "status", class: { idle: !words }, style: viewport.wide ? {} : { height: rem(adviceHeight(state) - 5) } },
    sprite(`mascots/${opened.teacher}-${words ? "think" : "happy"}`),
    h("p.scrolls", text),
  );
}

/** @param {At} at */
function ending(at) {
  const { career, table, state } = at;
  const { title, moral, teacher, number = 0 } = table.opened;
  const body = [earnings(table.heard.lesson_status?.reward), moral && h("p.prose", read(moral))];
  const headline = { face: state.players[state.seat], won: true, title: read(title) };
  if (teacher !== COACH) {
    return conclusion(headline, body, [button("gold", career.afterLesson ? _("Go on") : _("Done"), () => goOn(at))]);
  }
  const lessons = career.heard.home_page?.lessons;
  if (!lessons) return null;
  const next = (number + 1) % lessons;
  if (memory.lesson !== next) remember({ lesson: next });
  const back = button("blue", _("Back"), () => career.close());
  if (next) {
    const onward = button("gold", _("Go on"), () => career.open({ type: "open_lesson", lesson: next }));
    return conclusion(headline, [h(".lessons-done", stars(next, lessons)), ...body], [back, onward]);
  }
  // Under the rules that were taught, and against the easiest.
  const sit = () => {
    const { preset, options } = state.terms;
    const usual = nextMatch(career);
    const level = career.heard.home_page?.tiers[0].level;
    if (usual && level)
      career.open({ type: "open_match", ...usual.wanted, preset, options, level, practice: usual.practice });
  };
  return conclusion({ ...headline, title: _("You can play!"), stars: 3 }, body, [
    back,
    button("gold", _("Take a seat"), sit),
  ]);
}

/** @type {Kind} */
export const lesson = {
  caption: ({ table: { opened } }) => [read(opened.title), opened.line ? read(opened.line) : ""],
  bar: (at) => [at.table.opened.teacher !== COACH && woodButton(_("Skip"), () => goOn(at)), advice(at)],
  tools: () => [],
  prepare({ table: { director, heard } }) {
    const { hand, myMove } = director;
    const wanted = heard.lesson_status?.next_play ?? [];
    hand.pointed = myMove ? pointedAt(wanted, hand.groups.flat(), hand.selected) : [];
    const ready = myMove && !hand.pointed.length;
    return { "point-play": ready && wanted.length, "point-pass": ready && !wanted.length };
  },
  ending,
};
