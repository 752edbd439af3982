// 错题本: the mistakes that are due, and the habits that cost the most.

/** @import { MinePage } from "protocol" */
/** @import { Career, Page } from "./career.js" */
import { _, read } from "../client/language.js";
import { h } from "../ui/dom.js";
import { board } from "../ui/frame.js";
import { button } from "../ui/widgets.js";
import { page, speaker } from "./parts.js";

/**
 * @param {Career} career
 * @returns {Page}
 */
export function bookPage(career) {
  const practise = (/** @type {string} */ habit) => () => career.send({ type: "ask_drills", habit });
  const boards = (/** @type {MinePage} */ { habits, luck, reviewing }) => {
    const words = habits.length
      ? _("Each mistake comes back as a puzzle, until you have it right a few times running.")
      : luck.length
        ? _("The coach has found no bad habit. Keep it up!")
        : _("After a few deals, the coach shows where you lose the most, and turns your mistakes into puzzles.");
    const rows = habits.map(({ key, name, advice, times, cost }, at) =>
      h(
        ".habit.entry",
        { key, role: "group", "aria-label": read(name) },
        h(
          ".row",
          h("b.ordinal.centred", String(at + 1)),
          h("span.lines", h("h3", read(name)), h("small.faded", _("{times}× · {cost} stakes lost", { times, cost }))),
          button("blue", _("Practise"), practise(key)),
        ),
        h("p", read(advice)),
      ),
    );
    return [
      h("section.cream", speaker(habits.length ? "lion-think" : "lion-happy", words)),
      reviewing > 0 && h("p.waiting", _("Being reviewed…")),
      rows.length > 0 && board("cherry", _("Costliest habits"), [rows]),
    ];
  };
  const view = () => {
    const mine = career.heard.mine_page;
    const foot = [mine?.deals ? h(".buttons", button("gold", _("Practise what is due"), practise(""))) : null];
    return page(career, "book", _("Mistake book"), mine && boards(mine), { foot });
  };
  return { ask: { type: "ask_page", page: "mine" }, view };
}
