// 每日挑战: a day's puzzles, and the month's calendar.

/** @import { DailyPage } from "protocol" */
/** @import { Career, Page } from "./career.js" */
import { _, read } from "../client/language.js";
import { h } from "../ui/dom.js";
import { board } from "../ui/frame.js";
import { sprite } from "../ui/pictures.js";
import { button, iconButton } from "../ui/widgets.js";
import { coins, page, pill, stars } from "./parts.js";

const EMBLEMS = ["icons/bulb", "icons/target", "icons/crown"];

/** @type {(year: number, month: number, day: number) => string} A day or a month out of range runs over. */
const written = (year, month, day) => new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);

/**
 * @param {Career} career
 * @returns {Page}
 */
export function dailyPage(career) {
  const choose = (/** @type {string} */ day) => Object.assign(self, { ask: { type: "ask_daily", day } });
  const view = () => {
    const daily = career.heard.daily_page;
    return page(career, "daily", _("Daily challenge"), daily && [puzzles(career, daily), calendar(daily, choose)]);
  };
  /** @type {Page} */
  const self = { ask: { type: "ask_daily" }, view };
  // The last visit may have ended on another day.
  delete career.heard.daily_page;
  career.asked = "";
  return self;
}

/**
 * @param {Career} career
 * @param {DailyPage} daily
 */
function puzzles(career, { day, today, puzzles, streak }) {
  const rows = puzzles.map(({ name, stars: won, reward }, grade) =>
    h(
      ".puzzle.entry.row",
      { role: "group", "aria-label": read(name) },
      sprite(EMBLEMS[grade % EMBLEMS.length]),
      h("span.lines", h("b", read(name)), h("span.row", stars(won), reward > 0 && coins(reward))),
      button(won ? "blue" : "gold", won ? _("Again") : _("Try it"), () =>
        career.open({ type: "open_puzzle", day, grade }),
      ),
    ),
  );
  const about = h("p.note", _("Hands are open and both opponents defend perfectly, yet you can go out first."));
  const run = streak > 0 && pill(_("Streak: {days}", { days: streak }));
  return board("violet", day === today ? _("Today") : day, [rows, about], run);
}

/**
 * @param {DailyPage} daily
 * @param {(day: string) => void} choose
 */
function calendar({ day, today, month: solved, puzzles }, choose) {
  const [year, month] = day.split("-").map(Number);
  const blanks = (new Date(written(year, month, 1)).getUTCDay() + 6) % 7;
  const cells = solved.map((count, at) => {
    const date = written(year, month, at + 1);
    return h(
      "button.day.column",
      {
        key: date,
        "aria-label": date,
        "aria-pressed": date === day,
        class: { whole: count === puzzles.length, today: date === today },
        style: at ? {} : { "grid-column-start": blanks + 1 },
        disabled: date > today,
        onclick: () => choose(date),
      },
      String(at + 1),
      h("small", "★".repeat(count)),
    );
  });
  const next = written(year, month + 1, 1);
  return h(
    "section.calendar.cream",
    h(
      "header.row",
      iconButton("previous", _("Month before"), () => choose(written(year, month, 0))),
      h("h2", _("{year}-{month}", { year, month })),
      iconButton("next", _("Month after"), () => choose(next), { disabled: next > today }),
    ),
    h(
      ".days",
      _("Mo Tu We Th Fr Sa Su")
        .split(" ")
        .map((name) => h("small.faded", name)),
      cells,
    ),
  );
}
