// 签到 and the tasks of the day and the week.

/** @import { Chore, Collect, HomePage } from "protocol" */
/** @import { Career, Page } from "./career.js" */
import { _, grouped, read } from "../client/language.js";
import { h } from "../ui/dom.js";
import { board } from "../ui/frame.js";
import { sprite } from "../ui/pictures.js";
import { button } from "../ui/widgets.js";
import { meter, page, prize } from "./parts.js";

/** @param {Chore} chore */
const isDue = ({ done, goal, claimed }) => done >= goal && !claimed;

/** @param {HomePage} home */
export function prizesDue({ signed_in, tasks, week, level_up }) {
  return !signed_in || level_up > 0 || [...tasks, week].some(isDue);
}

/**
 * @param {Career} career
 * @returns {Page}
 */
export function tasksPage(career) {
  /** @type {(what: Collect["what"], key?: string) => () => void} */
  const collect = (what, key) => () => career.send({ type: "collect", what, key });
  /** @type {(what: Collect["what"], chore: Chore) => import("../ui/dom.js").View} */
  const row = (what, chore) =>
    h(
      ".chore.entry.row",
      { key: chore.key, class: { lit: isDue(chore) } },
      h(
        "span.lines",
        read(chore.text),
        meter(chore.done / chore.goal, `${Math.min(chore.done, chore.goal)}/${chore.goal}`),
      ),
      prize(chore, isDue(chore), collect(what, chore.key)),
    );
  const boards = (/** @type {HomePage} */ home) => [
    home.level_up > 0 &&
      h(
        "section.cream.level-up.row",
        sprite("icons/crown"),
        h("h2.lines", _("Level {level}!", { level: home.level_up })),
        button("green", _("Claim"), collect("level")),
      ),
    board("orange", _("Seven days of gifts"), [
      h("ol.gifts", gifts(home)),
      home.signed_in
        ? h("p.note", _("Miss a day and you lose nothing"))
        : h(".buttons", button("gold", _("Open today's gift"), collect("gift"))),
    ]),
    board("sky", _("Tasks"), [
      home.tasks.map((task) => row("task", task)),
      h("p.note", _("Deals for coins and deals with friends count.")),
    ]),
    board("violet", _("Task of the week"), [row("week", home.week), h("p.note", _("A new one every Monday"))]),
  ];
  const view = () => page(career, "tasks", _("Tasks"), career.heard.home_page && boards(career.heard.home_page));
  return { ask: { type: "ask_page", page: "home" }, view };
}

/** @param {HomePage} home */
function gifts({ gifts, opened, signed_in }) {
  return gifts.map((amount, day) =>
    h(
      "li.column",
      { class: { opened: day < opened, lit: day === opened && !signed_in } },
      h("small", _("Day {number}", { number: day + 1 })),
      sprite(
        day < opened ? "effects/red-packet-opened" : day === gifts.length - 1 ? "icons/gift" : "effects/red-packet",
      ),
      h("b", grouped(amount)),
      day < opened && sprite("icons/ready", ".tick", { alt: _("Claimed") }),
    ),
  );
}
