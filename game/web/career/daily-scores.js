// 今日同牌's score sheet: each deal beside par, the tables of who played it, and the way to each one's replay.

/** @import { DailyPage, DailyEntrant, DailyRanking, SameDeals } from "protocol" */
/** @import { Career } from "./career.js" */
import { _, guiseOf, read, signed } from "../client/language.js";
import { h } from "../ui/dom.js";
import { board } from "../ui/frame.js";
import { openSheet, sheet } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { button, place, points, portrait } from "../ui/widgets.js";
import { coins } from "./parts.js";

let shownRanking = 0;

/** @type {(amount: number | null, blank?: string) => import("../ui/dom.js").View} */
const figure = (amount, blank = "–") => (amount === null ? h("span.points.blank", blank) : points(amount));

/**
 * @param {Career} career
 * @param {DailyPage} daily
 * @param {() => void} play
 */
export function sameDeals(career, { title, deals }, play) {
  const { mine, par, rankings } = deals;
  const side = (/** @type {DailyEntrant} */ who) =>
    h("span.scorer.row", portrait(who.face), h("span.lines", h("small.name", read(who.name)), figure(who.total)));
  const shown = rankings[shownRanking] ?? rankings[0];
  const tabs = rankings.map((each, at) =>
    h("button.chip", { "aria-pressed": each === shown, onclick: () => (shownRanking = at) }, read(each.title)),
  );
  const body = [
    h("p.against-par", read(deals.headline)),
    h(".totals.row", side(mine), side(par)),
    h(
      ".deal-tiles",
      deals.crowns.map((_crown, at) => tile(deals, at, at < deals.played ? () => compare(career, at) : play)),
    ),
    deals.played > 0 && h("p.note", _("Tap a deal to compare the play")),
    tabs.length > 1 ? h(".presets", tabs) : h("h3.ruled.row", read(shown.title)),
    ranking(shown),
  ];
  return h(".same-deals", board("sky", read(title), body, deals.reward > 0 && coins(deals.reward)));
}

/**
 * @param {SameDeals} deals
 * @param {number} at
 * @param {() => void} onclick
 */
function tile({ mine, par, played, crowns }, at, onclick) {
  const name = _("Deal {number}", { number: at + 1 });
  const theirs = par.points[at];
  return h(
    "button.deal-tile.column",
    { "aria-label": name, class: { crowned: crowns[at], due: at === played }, disabled: at > played, onclick },
    crowns[at] && sprite("icons/crown", ".beaten"),
    h("small", name),
    at === played ? h("span.go.centred", sprite("icons/play")) : figure(mine.points[at]),
    h(
      "span.par.row",
      sprite(`mascots/${guiseOf(par.face)}-face`),
      theirs === null ? (at < played ? "…" : "?") : signed(theirs),
    ),
  );
}

/** @param {DailyRanking} ranking */
function ranking({ entrants, empty, notes = [] }) {
  const rows = entrants.map((each, at) =>
    h(
      "li.row",
      { class: { own: each.own } },
      place(each.rank ?? 0),
      portrait(each.face),
      h(
        "span.lines",
        h("span.name", read(each.name)),
        h(
          "small.by-deal",
          notes[at] && read(notes[at]),
          each.points.map((one) => h("span", one === null ? (each.own ? "–" : "?") : signed(one))),
        ),
      ),
      figure(each.total),
    ),
  );
  const alone = entrants.every((each) => each.own);
  return h("ol.entrants", rows, alone && h("li.alone.row", sprite("mascots/cat-happy"), h("small", read(empty))));
}

/**
 * @param {Career} career
 * @param {number} deal
 */
function compare(career, deal) {
  openSheet(() => {
    const daily = career.heard.daily_page;
    if (!daily) return null;
    const { mine, par, rankings, past } = daily.deals;
    const way = (/** @type {DailyEntrant} */ { own, holder = 0, replays = 0, points: scores }) => {
      const waiting = daily.deals.share ? _("Checking...") : _("Finish the day first");
      if (deal >= replays) return h("small.faded", scores[deal] === null ? _("Still playing") : waiting);
      if (own) return button("blue", _("Review"), () => career.open({ type: "open_replay", deal: past[deal] }));
      return button("gold", _("Replay"), () =>
        career.open({ type: "open_beside", kind: "daily", key: daily.day, deal, holder }),
      );
    };
    const rows = [mine, par, ...rankings[0].entrants.filter((each) => !each.own)].map((each) =>
      h(
        "li.row",
        { role: "group", "aria-label": read(each.name), class: { own: each.own } },
        portrait(each.face),
        h("span.lines", h("span.name", read(each.name)), figure(each.points[deal], "…")),
        way(each),
      ),
    );
    return sheet(_("Deal {number}", { number: deal + 1 }), [
      h("p.note", _("The same cards, the same seat and the same opponents")),
      h("ol.entrants.compared", rows),
    ]);
  });
}
