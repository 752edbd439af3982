// 联赛, which is fetched when it is opened.

/** @import { Career, Page } from "./career.js" */
import { _ } from "../client/language.js";
import { lazy, reloadIfIncomplete } from "../ui/lazy.js";
import { page } from "./parts.js";

const screens = lazy(() => import("./league.js"), "league");

/**
 * @param {Career} career
 * @returns {Page}
 */
export function leaguePage(career) {
  reloadIfIncomplete();
  delete career.heard.league_page;
  /** @type {import("./league.js").Seen} */
  const seen = { season: 0, results: 0, ending: false };
  const view = () => screens()?.leagueScreen(career, seen) ?? page(career, "league", _("League"), null);
  return { ask: { type: "ask_league" }, view };
}
