// 自己练练: a match with one tap, and the ways to everything else.

/** @import { HomePage } from "protocol" */
/** @import { Career, Page } from "./career.js" */
import { _, guiseOf, read } from "../client/language.js";
import { memory } from "../client/memory.js";
import { h } from "../ui/dom.js";
import { ask } from "../ui/overlays.js";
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
  const isNew = !home.learnt && !home.deals;
  const [due, done] = [prizesDue(home), home.tasks.filter((task) => task.claimed).length];
  const tasks = due ? pill(_("Claim"), true) : pill(`${done}/${home.tasks.length}`);
  const solved = pill(`${home.solved}/${home.puzzles}`);
  const drills = home.drills > 0 && pill(_("{count} due", { count: home.drills }));
  return [
    matchTile(career, home),
    isNew && tutorial,
    wayTile("sky", "icons/gift", _("Tasks"), _("A gift and new tasks each day"), to(tasksPage), tasks),
    wayTile("violet", "scenes/tile-daily", _("Daily challenge"), _("Three endgames"), to(dailyPage), solved),
    wayTile("jade", "icons/map", _("Journey"), read(home.stage), to(journeyPage)),
    wayTile("cherry", "icons/target", _("Mistake book"), _("Your mistakes, once more"), to(bookPage), drills),
    !isNew && tutorial,
  ];
}

/**
 * @param {Career} career
 * @param {HomePage} home
 */
function matchTile(career, { unfinished }) {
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
  const faces = next?.tier.regulars.slice(0, 3) ?? [];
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
      : button("gold", _("Start"), () => startMatch(career)),
  );
}
