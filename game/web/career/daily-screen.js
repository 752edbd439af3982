// 每日: the almanac, 今日同牌, the puzzles, the streak and the earlier days.

/** @import { DailyPage, DailyPuzzle, Streak } from "protocol" */
/** @import { Career } from "./career.js" */
import { highFirst } from "../client/cards.js";
import { _, guiseOf, plural, read, signed } from "../client/language.js";
import { h } from "../ui/dom.js";
import { board } from "../ui/frame.js";
import { sprite, spriteUrl } from "../ui/pictures.js";
import { button, fan, iconButton } from "../ui/widgets.js";
import { sameDeals } from "./daily-scores.js";
import { openPasting, openSharing, takeAnswer } from "./daily-sharing.js";
import { coins, page, pill, stars } from "./parts.js";

const PUZZLE_COLOURS = ["jade", "orange", "violet"];

/** @type {(year: number, month: number, day: number) => string} A day or a month out of range runs over. */
const written = (year, month, day) => new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);

/**
 * @param {Career} career
 * @param {DailyPage} daily
 * @param {(day: string) => void} choose
 */
export function dailyScreen(career, daily, choose) {
  const { day, today, deals, left_over: left } = daily;
  const show = (/** @type {string} */ other) => {
    choose(other);
    document.querySelector(".career .framed-body")?.scrollTo(0, 0);
  };
  const play = () => {
    choose(day); // So that a table which outlasts midnight leads back to its own day.
    career.open({ type: "open_contest", kind: "daily", key: day });
  };
  takeAnswer(career, show);
  const solved = daily.puzzles.filter((each) => each.stars).length;
  const body = [
    day !== today && button("green", _("Back to today"), () => show(today)),
    day === today && left && button("green", read(left.text), () => show(left.day)),
    almanac(daily),
    sameDeals(career, daily, play),
    h(
      "header.puzzles-head.row",
      h("h2.call", _("Puzzles")),
      pill(_("Solved {count}/{all}", { count: solved, all: daily.puzzles.length })),
    ),
    daily.puzzles.map((each, grade) => puzzle(each, grade, () => career.open({ type: "open_puzzle", day, grade }))),
    streak(daily.streak, guiseOf(deals.mine.face)),
    calendar(daily, choose, show),
  ];
  const foot = h(
    ".buttons.ways-on",
    button("green", _("Paste a result"), () => openPasting(career)),
    deals.way_on
      ? button("gold", read(deals.way_on), play)
      : button("gold", _("Share result"), () => openSharing(career)),
  );
  return page(career, "daily", _("Daily"), body, { foot: [foot] });
}

/** @param {DailyPage} daily */
function almanac({ day, almanac: { month, weekday, good, bad, rules, line, place } }) {
  const scenery = `url("${spriteUrl(`scenes/felt-${place}`)}"), url("${spriteUrl(`scenes/room-${place}`)}")`;
  return h(
    "section.almanac.glossy.cherry",
    { "aria-label": _("Almanac") },
    h(
      ".leaf",
      h("p.date.column", h("small", read(month)), h("b", String(Number(day.slice(8)))), h("small", read(weekday))),
      h(
        ".days-rules.row",
        h("i", { style: { "background-image": scenery } }),
        h("span.lines", h("b", read(rules)), h("small", read(line))),
      ),
      h("p.sayings.row", h("span", h("b.good", _("Do")), read(good)), h("span", h("b.bad", _("Don't")), read(bad))),
    ),
  );
}

/**
 * @param {DailyPuzzle} puzzle
 * @param {number} grade
 * @param {() => void} open
 */
function puzzle({ name, stars: won, reward, hand }, grade, open) {
  const cards = hand?.length
    ? fan(highFirst(hand), { width: 190, height: 60 })
    : h("span.call", hand ? _("Setting the cards...") : _("These cards could not be set. Try another day."));
  return h(
    `section.days-puzzle.glossy.${PUZZLE_COLOURS[grade % PUZZLE_COLOURS.length]}`,
    { role: "group", "aria-label": read(name) },
    h("header.row", h("h3.call", read(name)), reward > 0 && coins(reward), stars(won)),
    h(".row", cards, hand && button(won ? "blue" : "gold", won ? _("Again") : _("Try it"), open)),
  );
}

/**
 * @param {Streak} streak
 * @param {string} guise
 */
function streak({ days, lanterns, gift }, guise) {
  return h(
    "section.streak",
    h(
      "header.row",
      sprite(`mascots/${guise}-${days ? "happy" : "idle"}`),
      h("span.lines", _("Streak"), h("b", plural("{count} day", "{count} days", { count: days }))),
      h("span.gift.column", h("small", _("Every seventh day")), coins(gift)),
    ),
    h(
      "ol",
      lanterns.map(({ name, lit, today }, at) =>
        h(
          "li.column",
          { class: { lit, today } },
          sprite(lit ? "icons/lantern" : "icons/lantern-unlit"),
          lit ? sprite("icons/check", ".mark") : at === lanterns.length - 1 && sprite("icons/gift", ".mark"),
          h("small", read(name)),
        ),
      ),
    ),
  );
}

/**
 * @param {DailyPage} daily
 * @param {(day: string) => void} turnTo
 * @param {(day: string) => void} show
 */
function calendar({ day, today, month: marks }, turnTo, show) {
  const [year, month] = day.split("-").map(Number);
  const blanks = (new Date(written(year, month, 1)).getUTCDay() + 6) % 7;
  const cells = marks.map(({ solved, points, crowned, begun }, at) => {
    const date = written(year, month, at + 1);
    const result = typeof points === "number" ? points : null;
    return h(
      "button.day.column",
      {
        key: date,
        "aria-label": date,
        "aria-pressed": date === day,
        class: { begun, crowned, today: date === today },
        style: at ? {} : { "grid-column-start": blanks + 1 },
        disabled: date > today && !begun,
        onclick: () => show(date),
      },
      String(at + 1),
      h("b", { class: { loss: (result ?? 0) < 0 } }, result === null ? begun && "…" : signed(result)),
      h("small", "★".repeat(solved)),
    );
  });
  const next = written(year, month + 1, 1);
  const turning = h(
    "header.row",
    iconButton("previous", _("Month before"), () => turnTo(written(year, month, 0))),
    h("h3", _("{year}-{month}", { year, month })),
    iconButton("next", _("Month after"), () => turnTo(next), { disabled: next > today }),
  );
  const names = _("Mo Tu We Th Fr Sa Su").split(" ");
  const days = h(
    ".days",
    names.map((name) => h("small.faded", name)),
    cells,
  );
  return h(".calendar", board("violet", _("Earlier days"), [turning, days]));
}
