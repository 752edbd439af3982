// 自己练练: what is next, a match with one tap, and the ways to everything else.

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
import { knockoutPage } from "./knockout-door.js";
import { leaguePage } from "./league-door.js";
import { nextUp } from "./next-up.js";
import { shopPage } from "./collection.js";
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
  const { agenda } = home;
  const lesson = (memory.lesson ?? 0) % home.lessons;
  const ways = {
    match: () => career.open({ type: "resume_match" }),
    knockout: to(knockoutPage),
    fixture: to(leaguePage),
    same_deals: to((career) => dailyPage(career, agenda.day)),
    tutorial: () => career.open({ type: "open_lesson", lesson }),
    first_game: () => start(career, home),
    mistakes: () => career.send({ type: "ask_drills" }),
    week: to(setUpPage),
    week_prize: to(tasksPage),
    journey: to(journeyPage),
  };
  const proposals = agenda.proposals.filter(({ activity }) => activity !== "match");
  const leading = [nextUp(agenda.date, proposals, ways), matchTile(career, home)];
  const [due, done] = [prizesDue(home), home.tasks.filter((task) => task.claimed).length];
  const tasks = due ? pill(_("Claim"), true) : pill(`${done}/${home.tasks.length}`);
  const drills = home.drills > 0 && pill(_("{count} due", { count: home.drills }));
  return [
    // The match's own tile stands for one that is unfinished.
    home.unfinished ? leading.reverse() : leading,
    h(
      ".competitions",
      competition("violet", "calendar", _("Daily"), agenda.daily, to(dailyPage), Number(agenda.today.slice(-2))),
      competition("teal", "league", _("League"), agenda.league, ways.fixture),
      competition("cherry", "knockout", _("Knockout"), agenda.knockout, ways.knockout),
    ),
    wayTile("sky", "icons/gift", _("Tasks"), _("A gift and new tasks each day"), to(tasksPage), tasks),
    wayTile("jade", "icons/map", _("Journey"), read(home.stage), ways.journey),
    countingTile(career, home),
    wayTile("cherry", "icons/target", _("Mistake book"), _("Your mistakes, once more"), to(bookPage), drills),
    wayTile("violet", "icons/shop", _("Shop"), _("All of it earned by play"), to(shopPage)),
    wayTile(
      "teal",
      "scenes/tile-rules",
      _("Tutorial"),
      home.learnt ? _("Go through it again") : _("Five short lessons"),
      ways.tutorial,
      lesson > 0 && pill(`${lesson}/${home.lessons}`),
    ),
  ];
}

/**
 * @param {string} colour
 * @param {string} picture
 * @param {string} title
 * @param {import("protocol").Words} line
 * @param {() => void} onclick
 * @param {number} [figure] on the picture
 */
function competition(colour, picture, title, line, onclick, figure) {
  return h(
    `button.competition.glossy.column.${colour}`,
    { "aria-label": title, onclick },
    h("span.picture", sprite(`scenes/tile-${picture}`), figure ? h("b", String(figure)) : null),
    h("span.call.title", title),
    h("span.call.line", read(line)),
  );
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
  const waiting = unfinished && home.agenda.proposals[0].faces;
  const chosen = waiting || regulars.filter((face) => next?.opponents.includes(face.character ?? ""));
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
      : button("gold", _("Start"), () => start(career, home)),
  );
}

/**
 * @param {Career} career
 * @param {HomePage} home
 */
function start(career, home) {
  if (home.learnt || home.deals || memory.match) startMatch(career);
  else askFirst(career, home);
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
