// 自己练练: a match with one tap, and the ways to everything else.

/** @import { HomePage } from "protocol" */
/** @import { Career, Page } from "./career.js" */
import { _, guiseOf, read } from "../client/language.js";
import { memory, remember } from "../client/memory.js";
import { h } from "../ui/dom.js";
import { reloadIfIncomplete } from "../ui/lazy.js";
import { ask, closeSheet, openSheet, sheet } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { button, portrait, woodButton } from "../ui/widgets.js";
import { bookPage } from "./book.js";
import { dailyPage } from "./daily.js";
import { journeyPage } from "./journey.js";
import { minePage } from "./mine.js";
import { page, pill, wayTile } from "./parts.js";
import { nextMatch, setUpPage, startMatch } from "./set-up.js";
import { prizesDue, tasksPage } from "./tasks.js";

/**
 * @param {Career} career
 * @returns {Page}
 */
export function homePage(career) {
  const view = () => {
    const home = career.heard.home_page;
    const mine = h(
      "button.own-portrait",
      { "aria-label": _("My profile"), class: { due: home?.medals_due }, onclick: () => career.go(minePage) },
      career.me && portrait(career.me.face),
      h("small", _("Me")),
    );
    return page(career, "practice", _("On your own"), home && tiles(career, home), { tool: mine });
  };
  return { ask: { type: "ask_page", page: "home" }, view };
}

/**
 * @param {Career} career
 * @param {HomePage} home
 */
function tiles(career, home) {
  const to = (/** @type {(career: Career) => Page} */ next) => () => career.go(next);
  const lesson = (memory.lesson ?? 0) % home.lessons;
  const tutorial = wayTile(
    "teal",
    "scenes/tile-rules",
    _("Tutorial"),
    home.learnt ? _("Go through it again") : _("Five short lessons"),
    () => career.open({ type: "open_lesson", lesson }),
    lesson > 0 && pill(`${lesson}/${home.lessons}`),
  );
  const [due, done] = [prizesDue(home), home.tasks.filter((task) => task.claimed).length];
  const tasks = due ? pill(_("Claim"), true) : pill(`${done}/${home.tasks.length}`);
  const solved = pill(`${home.solved}/${home.puzzles}`);
  const drills = home.drills > 0 && pill(_("{count} due", { count: home.drills }));
  return [
    matchTile(career, home),
    isNew(home) && tutorial,
    wayTile("sky", "icons/gift", _("Tasks"), _("A gift and new tasks each day"), to(tasksPage), tasks),
    wayTile("violet", "scenes/tile-daily", _("Daily challenge"), _("Three endgames"), to(dailyPage), solved),
    wayTile("jade", "icons/map", _("Journey"), read(home.stage), to(journeyPage)),
    countingTile(career, home),
    wayTile("cherry", "icons/target", _("Mistake book"), _("Your mistakes, once more"), to(bookPage), drills),
    !isNew(home) && tutorial,
  ];
}

/**
 * Its deals are played under the rules of the next match.
 * @param {Career} career
 * @param {HomePage} home
 */
function countingTile(career, { counting: level }) {
  const open = () => {
    const wanted = nextMatch(career)?.wanted;
    reloadIfIncomplete();
    delete career.heard.counting_status;
    if (wanted) career.open({ type: "open_counting", preset: wanted.preset, options: wanted.options });
  };
  const mark = level > 0 && pill(_("Level {level}", { level }));
  return wayTile("orange", "scenes/tile-counting", _("Counting drill"), _("What is still out?"), open, mark);
}

/**
 * @param {Career} career
 * @param {HomePage} home
 */
function matchTile(career, home) {
  const { unfinished } = home;
  const next = nextMatch(career);
  const terms = next && [next.rules ? read(next.rules.name) : _("House rules"), read(next.tier.name)];
  const line = unfinished
    ? read(unfinished.line)
    : [...(terms ?? []), ...(next?.practice ? [_("Practice")] : [])].join(" · ");
  const owes = Boolean(unfinished?.owes_a_deal);
  const label = owes ? _("Finish on Auto") : _("Give it up");
  const warning = owes
    ? _("If you leave now, this deal is played out on Auto, and you win or lose its coins as usual.")
    : _("The match is not over. The deals that you have finished are kept.");
  const regulars = next?.tier.regulars ?? [];
  const chosen = regulars.filter((face) => next?.opponents.includes(face.character ?? ""));
  const faces = chosen.length ? chosen : regulars.slice(0, 3);
  return h(
    "section.match-tile.glossy.orange",
    h(
      "header.row",
      h("p.call", line),
      unfinished
        ? woodButton(label, () => ask(_("Unfinished match"), warning, label, () => career.abandon(owes)))
        : woodButton(_("Set up"), () => career.go(setUpPage)),
    ),
    h(
      ".opponents.row",
      faces.map((face, at) => sprite(`mascots/${guiseOf(face)}-${at === 1 ? "happy" : "idle"}`)),
    ),
    unfinished
      ? button("gold", _("Go on"), () => career.open({ type: "resume_match" }))
      : button("gold", _("Start"), () => (isNew(home) && !memory.match ? askFirst(career, home) : startMatch(career))),
  );
}

/** @param {HomePage} home */
function isNew({ learnt, deals }) {
  return !learnt && !deals;
}

/**
 * The first start asks, since somebody who knows the game does not belong among the beginners.
 * @param {Career} career
 * @param {HomePage} home
 */
function askFirst(career, home) {
  const teach = () => {
    closeSheet();
    career.open({ type: "open_lesson", lesson: (memory.lesson ?? 0) % home.lessons });
  };
  const deal = () => {
    const next = nextMatch(career);
    closeSheet();
    if (next) remember({ match: { ...next.wanted, level: home.for_a_player } });
    startMatch(career);
  };
  const { name } = home.tiers.find(({ level }) => level === home.for_a_player) ?? home.tiers[0];
  openSheet(() => {
    const text = _("New to the game? Five short lessons teach it. If you can play, you start at the {table}.", {
      table: read(name),
    });
    const answers = [button("green", _("Teach me"), teach), button("gold", _("I can play"), deal)];
    return sheet(_("Can you play?"), [h("p.prose", text)], answers);
  });
}
