// A question of 记牌训练: the plays go by on the felt, and the answers lie under the thumb.

/** @import { Clue, CountingStatus, Quiz, Solution } from "protocol" */
/** @import { Career } from "./career.js" */
import { rankName } from "../client/cards.js";
import { _, guiseOf, nameOf, plural, read } from "../client/language.js";
import { memory } from "../client/memory.js";
import { keepAwake } from "../ui/awake.js";
import { h, redraw } from "../ui/dom.js";
import { waitingSign } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { sound } from "../ui/sound.js";
import { viewport } from "../ui/viewport.js";
import { button, fan, iconButton, portrait } from "../ui/widgets.js";
import { mark, marked, roundMarks } from "./counting-parts.js";
import { Watch } from "./counting-watch.js";
import { meter } from "./parts.js";

/** @type {Watch | null} */
let current = null;

document.addEventListener("visibilitychange", () => {
  if (document.hidden && current?.stage === "watching") current.pause(true);
  redraw();
});

/**
 * @param {CountingStatus} status
 * @param {Quiz} quiz
 */
function watchOf({ step, solution }, quiz) {
  if (current?.quiz.key !== quiz.key || current.step !== step) {
    current?.stop();
    current = new Watch(quiz, step, Boolean(solution));
  }
  if (solution && !current.answered) sound(solution.chosen === solution.right ? "chime" : "refuse");
  current.answered = Boolean(solution);
  current.keepGoing();
  return current;
}

/**
 * @param {Career} career
 * @param {CountingStatus} status
 */
export function quizScreen(career, status) {
  const { quiz, solution = null } = status;
  const bar = h(
    "header.bar.row",
    iconButton("back", _("Back"), () => career.send({ type: "show_ladder" })),
    h("h1.caption.column", h("span.name", _("Counting drill")), h("small.name", h("b", read(status.caption)))),
    roundMarks(status),
  );
  if (!quiz)
    return h("main.screen.quiz.setting", bar, h(".quiz-middle.centred", waitingSign(_("Setting the cards..."))));
  const watch = watchOf(status, quiz);
  const watching = watch.stage === "watching";
  return h(
    "main.screen.quiz",
    { class: { [`quiz-${watch.stage}`]: true, solved: solution } },
    watching && !watch.paused && keepAwake(),
    bar,
    h(".quiz-rivals.row", rivals(watch, solution)),
    h(".quiz-middle.column.scrolls", watching ? felt(watch, solution) : coachBoard(watch, solution)),
    h(
      ".quiz-hand.centred",
      fan(watch.hand, { width: viewport.wide ? 350 : 374, height: watch.stage === "asked" ? 78 : 104 }),
    ),
    h("footer.quiz-foot.dock", watching ? controls(watch, solution) : ways(career, status, watch)),
  );
}

/**
 * From left to right, so the next to play is on the right.
 * @param {Watch} watch
 */
function otherSeats({ quiz }) {
  return quiz.players.map((_face, at) => quiz.players.length - at).slice(1);
}

/**
 * @param {Watch} watch
 * @param {Solution | null} solution
 */
function rivals(watch, solution) {
  const [seats, asked] = [otherSeats(watch), watch.stage === "asked"];
  const small = asked || viewport.wide || viewport.height < 660;
  const latest = watch.stage === "watching" && watch.quiz.turns[watch.shown - 1];
  return seats.map((seat) => {
    const [face, count] = [watch.quiz.players[seat], watch.counts[seat]];
    const clue = asked && solution?.clues?.find((each) => each.seat === seat);
    return h(
      ".quiz-seat.column",
      { key: seat },
      !small && h(".bust", sprite(`mascots/${guiseOf(face)}-idle`)),
      h(
        ".plaque.row",
        { class: { lit: latest && latest.seat === seat } },
        small && !(seats.length > 2 && (memory.largePrint || viewport.wide)) && portrait(face),
        h("span.lines", h("span.name", nameOf(face)), h("b.held", plural("{count} card", "{count} cards", { count }))),
      ),
      clue && clueNote(clue, seats.length),
    );
  });
}

/**
 * @param {Clue} clue
 * @param {number} seats
 */
function clueNote({ seen, shows, cards }, seats) {
  const room = { width: Math.min(200, 350 / seats - 16), height: (cards?.length ?? 0) > 7 ? 72 : 56 };
  return h(".clue.column", h("small.faded", marked(seen)), shows ? h("b", marked(shows)) : fan(cards ?? [], room));
}

/**
 * @param {Watch} watch
 * @param {Solution | null} solution
 */
function felt(watch, solution) {
  const { quiz } = watch;
  const seats = otherSeats(watch);
  const height = viewport.wide
    ? 64
    : Math.max(64, Math.min(110, (viewport.height - (memory.largePrint ? 550 : 500)) / 2));
  const toBeat = watch.turns.map(({ cards }) => Boolean(cards?.length)).lastIndexOf(true);
  const laid = (/** @type {number} */ seat) => {
    const at = watch.latestOf(seat);
    const cards = at === null ? null : (quiz.turns[at].cards ?? []);
    const passed = h("span.call", quiz.must_play ? _("Can't beat") : _("I pass"));
    const shown = cards?.length ? fan(cards, { width: seat ? 366 / seats.length : 340, height }) : passed;
    return h(".quiz-play.centred", cards && h(".landed", { key: at ?? 0, class: { top: at === toBeat } }, shown));
  };
  const reminder = solution
    ? counter(quiz, solution.unseen[watch.shown], solution.lit)
    : h("p.reminder", marked(watch.seen ? quiz.text : quiz.tip));
  return [h(".quiz-plays.row", seats.map(laid)), h(".quiz-plays.row", laid(0)), reminder];
}

/**
 * @param {Watch} watch
 * @param {Solution | null} solution
 */
function coachBoard({ quiz, stage }, solution) {
  const words = stage === "ready" ? quiz.tip : (solution?.why ?? quiz.text);
  const right = solution && solution.chosen === solution.right;
  const line = solution?.line?.map((cards, at) =>
    h("span.numbered", fan(cards, { width: 40 + 17 * cards.length, height: 56 }), h("b.centred", String(at + 1))),
  );
  return h(
    "section.quiz-board.column",
    { key: stage, class: { right } },
    h(".quiz-speech.row", portrait({ mascot: "lion" }), h("p", { role: "status" }, marked(words))),
    stage === "asked" && [
      line ? h(".quiz-line.centred", line) : h("p.reminder", marked(solution ? quiz.text : quiz.note)),
      counter(quiz, solution?.unseen[quiz.turns.length], solution?.lit),
    ],
  );
}

/**
 * The highest rank comes first, as at the table. With nothing `unseen`, it is covered.
 * @param {Quiz} quiz
 * @param {number[]} [unseen]
 */
function counter({ ranks }, unseen, lit = "") {
  const cells = [...ranks].map((rank, at) =>
    h(
      "span.column",
      { class: { lit: lit.includes(rank), gone: unseen?.[at] === 0, covered: !unseen } },
      h("b", rankName(rank)),
      h("i", unseen ? String(unseen[at]) : "?"),
    ),
  );
  return h(".quiz-counter", { role: "group", "aria-label": _("Unseen") }, cells.reverse());
}

/**
 * @param {Watch} watch
 * @param {Solution | null} solution
 */
function controls(watch, solution) {
  const turns = watch.quiz.turns.length;
  const skip = solution ? _("To the answer") : _("To the question");
  return [
    meter(watch.shown / turns, _("Turn {number} / {turns}", { number: watch.shown, turns })),
    h(
      ".buttons",
      watch.seen && button("green", skip, () => watch.finish()),
      button(watch.paused ? "gold" : "blue", watch.paused ? _("Go on") : _("Pause"), () => watch.pause(!watch.paused)),
      iconButton("step-next", _("Next play"), () => watch.showNext(), { class: { repeats: true } }),
    ),
  ];
}

/**
 * @param {Career} career
 * @param {CountingStatus} status
 * @param {Watch} watch
 */
function ways(career, { step, solution, marks = [], length }, watch) {
  const { quiz } = watch;
  const begin = () => watch.begin();
  if (watch.stage === "ready") return h(".buttons", button("gold", _("Watch the plays"), begin));
  if (!career.connection.isUp) watch.chosen = null;
  const choices = quiz.choices.map((words, choice) => {
    const answer = () => {
      if (career.send({ type: "answer_quiz", step, choice })) watch.chosen ??= choice;
    };
    if (!solution) {
      const properties = { onclick: answer, disabled: !watch.armed, "aria-pressed": watch.chosen === choice };
      return h("button.quiz-choice.glossy.sky", properties, h("span.call", read(words)));
    }
    const finish = choice === solution.right ? "jade" : choice === solution.chosen ? "cherry" : "spent";
    const tick = finish !== "spent" && mark(finish === "jade");
    return h(`span.quiz-choice.centred.glossy.${finish}`, h("span.call", read(words)), tick);
  });
  const onward = marks.length === length ? _("Your score") : _("Next question");
  const again = (solution || !quiz.once) && button("blue", _("Watch again"), begin, { disabled: !watch.armed });
  const next =
    solution && button("gold", onward, () => career.send({ type: "next_question", step }), { disabled: !watch.armed });
  return [h(".quiz-choices.row", choices), again && h(".buttons", again, next)];
}
