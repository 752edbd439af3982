// The coach's word on one choice, which fills the screen. A review, a replay, a drill and 陪练 all show it.

/** @import { Face, Reviewed, Terms, Verdict } from "protocol" */
/** @import { Child } from "../ui/dom.js" */
import { _, language, nameOf, read } from "../client/language.js";
import { memory } from "../client/memory.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/pictures.js";
import { stamp } from "../ui/stamp.js";
import { rem, viewport } from "../ui/viewport.js";
import { button, iconButton, portrait } from "../ui/widgets.js";
import { outlooks, plays, sameCards, sureLine, yardsticks } from "./verdict-plays.js";
import { coloured, seatsAfter, seatsAt, unseenCards } from "./verdict-seats.js";

/**
 * `review` adds the deal's luck and skill to the figures. `note` stands under the board, and `foot` under the buttons.
 * @typedef {object} Setting
 * @property {string} title
 * @property {{players: Face[], terms: Terms}} table
 * @property {() => void} onback
 * @property {Child[]} buttons
 * @property {string} [detail] under the title
 * @property {Reviewed | null} [review]
 * @property {(width: number, height: number) => Child} [beside] what a good play is compared with
 * @property {Child} [note]
 * @property {Child} [foot]
 */

/** What the margins and the board's frame take of its width, and the widest that the screen's content goes. */
const [MARGINS, WIDEST, WIDEST_UPRIGHT] = [30, 900, 520];
/** In Chinese characters: a sentence up to the first is a headline, and one past the second is set small. */
const [SHORT, LONG] = [26, 44];

/** @type {WeakMap<Verdict, "figures" | number>} What is open in place of the two plays: a number is a turn of the line. */
const opened = new WeakMap();

/** The widths inside the board, and of the felt under or beside it. */
function widths() {
  if (!viewport.wide) {
    const whole = Math.min(viewport.width, WIDEST_UPRIGHT);
    return { board: whole - MARGINS, felt: whole - 16 };
  }
  const whole = Math.min(viewport.width, WIDEST);
  const felt = Math.round(whole * 0.33);
  return { board: whole - felt - MARGINS - 8, felt };
}

/**
 * @param {Child[]} words
 * @param {number} length
 * @param {Child} [speaker] by default, the coach
 */
export function coachSays(words, length, speaker = portrait({ mascot: "lion" })) {
  const size = language() === "zh" ? length : length / 2.4;
  const classes = { short: size <= SHORT, long: size > LONG };
  return h(".coach-says.row", { class: classes, role: "status" }, speaker, h("p", words));
}

/** @param {HTMLElement} end */
function watchTheEnd(end) {
  const root = /** @type {HTMLElement} */ (end.parentElement);
  const note = (/** @type {IntersectionObserverEntry[]} */ seen) =>
    root.toggleAttribute("data-more", !seen[seen.length - 1].isIntersecting);
  new IntersectionObserver(note, { root, rootMargin: "0px 0px 12px" }).observe(end);
}

/**
 * The bar, the board on the felt, and the dock.
 * @param {Pick<Setting, "title" | "detail" | "onback" | "buttons" | "foot">} setting
 * @param {{key: string, tool?: Child, board: Child[], felt: Child[]}} parts a new `key` scrolls to the top
 */
export function coachScreen({ title, detail, onback, buttons, foot }, { key, tool, board, felt }) {
  const born = (/** @type {HTMLElement} */ element) => element.focus({ preventScroll: true });
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && onback();
  return h(
    "section.veil.judged.column",
    {
      role: "dialog",
      "aria-modal": true,
      "aria-label": title,
      tabindex: -1,
      class: { enlarged: memory.largePrint || memory.largeCards },
      style: { "--felt-width": rem(widths().felt) },
      born,
      onback,
      onkeydown,
    },
    h(
      "header.bar.row",
      iconButton("back", _("Back"), onback),
      h(".lines", h("h1.call.name", title), detail && h("small.name", detail)),
      tool,
    ),
    h(
      ".judged-body.scrolls.column",
      { key },
      h(".judged-table", h(".judged-board.column", board), felt.some(Boolean) && h(".judged-felt.column", felt)),
      h(".more-below", sprite("icons/next")),
      h(".body-end", { born: watchTheEnd }),
    ),
    coachDock(buttons, foot),
  );
}

/**
 * @param {Child[]} buttons
 * @param {Child} foot
 */
export function coachDock(buttons, foot) {
  const any = buttons.some(Boolean);
  return (any || foot) && h("footer.coach-dock", any && h(".buttons", buttons), foot);
}

/**
 * @param {Verdict} verdict
 * @param {Setting} setting
 */
export function verdictScreen(verdict, setting) {
  const { why, counting, brilliant, defence = [], number } = verdict;
  const { table, review, beside, note } = setting;
  const [open, width] = [opened.get(verdict), widths()];
  const close = () => void opened.delete(verdict);
  if (typeof open === "number") return stepping(verdict, open, { ...setting, onback: close });
  const figures = open === "figures";
  const tool = h(
    "button.wood.show-figures",
    { "aria-pressed": figures, onclick: figures ? close : () => opened.set(verdict, "figures") },
    sprite("icons/eye"),
    _("Figures"),
  );
  const length = why[language()].map(([text]) => text).join("").length;
  const said = coachSays(coloured(why), length, brilliant ? stamp() : undefined);
  const stepThrough = defence.length > 0 && button("gold", _("Step by step"), () => opened.set(verdict, 0));
  const around = { ...setting, buttons: [stepThrough, ...setting.buttons], onback: figures ? close : setting.onback };
  const board = figures
    ? [outlooks(verdict, width.board)]
    : [plays(verdict, width.board, beside), counting && unseenCards(counting, table.terms)];
  const felt = figures ? [yardsticks(verdict, review)] : seatsAt(verdict, table.players, width.felt);
  return coachScreen(around, { key: `${number} ${open}`, tool, board: [said, ...board], felt: [note, ...felt] });
}

/**
 * 一步步看: the sure win after that turn of the best defence.
 * @param {Verdict} verdict
 * @param {number} turn
 * @param {Setting} setting
 */
function stepping(verdict, turn, { table: { players }, onback }) {
  const { line = [], defence = [], seat = 0 } = verdict;
  const [made, width] = [defence.slice(0, turn + 1), widths()];
  const move = made[turn];
  const own = made.filter((each) => each.seat === seat && each.cards.length);
  // Against one defence the plays may come in another order than the line's.
  const lit = own.length ? line.findIndex((step) => sameCards(step, own[own.length - 1])) : 0;
  const words = read(move.note);
  const speaker = portrait(players[move.seat]);
  const who = h("small.name", move.seat === seat ? _("You") : nameOf(players[move.seat]));
  const go = (/** @type {number} */ by) => () => opened.set(verdict, turn + by);
  const last = turn === defence.length - 1;
  const buttons = [
    button("blue", _("Previous play"), go(-1), { disabled: !turn, class: { repeats: true } }),
    last ? button("green", _("Got it"), onback) : button("gold", _("Next play"), go(1), { class: { repeats: true } }),
  ];
  const detail = _("Play {number} of {plays}", { number: turn + 1, plays: defence.length });
  const board = [
    coachSays([who, words], LONG * (language() === "zh" ? 1 : 2), speaker),
    line.length > 0 &&
      h(".play-panel.column.right.bare", h(".laid-out.column", sureLine(line, width.board - 22, lit, true))),
    h("p.imagining", _("The others' cards are imagined: this is the best that they could do.")),
  ];
  const felt = seatsAfter(verdict, made, players, width.felt);
  return coachScreen({ title: _("Step by step"), detail, onback, buttons }, { key: "stepping", board, felt });
}
