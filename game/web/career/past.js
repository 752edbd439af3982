// 打过的牌: every deal of the career, each with its replay.

/** @import { PastDeal } from "protocol" */
/** @import { Career, Page } from "./career.js" */
import { _, read } from "../client/language.js";
import { h } from "../ui/dom.js";
import { waitingSign } from "../ui/overlays.js";
import { button, points, woodButton } from "../ui/widgets.js";
import { page } from "./parts.js";

/** @param {string} at such as "2027-01-31 20:15" */
function when(at) {
  const [day, time = ""] = at.split(/[ T]/);
  const midnight = new Date().setHours(0, 0, 0, 0);
  const daysAgo = Math.round((midnight - new Date(`${day}T00:00`).getTime()) / 86400000);
  return `${[_("Today"), _("Yesterday")][daysAgo] ?? day} ${time.slice(0, 5)}`;
}

/**
 * @param {Career} career
 * @param {PastDeal} deal
 */
export function dealRow(career, { number, at, rules, opponents, points: scored, mistakes, damaged }) {
  const faults = mistakes ? h("small.faults", _("Mistakes {count}", { count: mistakes })) : null;
  return h(
    ".past-deal.entry.row",
    { key: number },
    h("span.lines", h("b.name", read(rules)), h("small.faded", `${when(at)} · ${read(opponents)}`), faults),
    damaged
      ? h("small.faded", _("This deal's record is damaged"))
      : [points(scored), button("blue", _("Review"), () => career.open({ type: "open_replay", deal: number }))],
  );
}

/**
 * @param {Career} career
 * @returns {Page}
 */
export function pastPage(career) {
  const asked = [0];
  const view = () => {
    const loaded = asked.flatMap((before) => career.past.get(before) ?? []);
    const deals = loaded.flatMap((each) => each.deals);
    const more = () => {
      const before = deals[deals.length - 1].number;
      asked.push(before);
      self.ask = { type: "ask_past", before };
    };
    const foot =
      loaded.length < asked.length
        ? waitingSign(_("Loading"))
        : loaded[loaded.length - 1].more && woodButton(_("More"), more);
    const rows = deals.map((deal) => dealRow(career, deal));
    return page(career, "past", _("Your deals"), [rows.length > 0 && h("section.cream", rows), foot]);
  };
  /** @type {Page} */
  const self = { ask: { type: "ask_past" }, view };
  career.past.clear();
  return self;
}
