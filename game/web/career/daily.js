// 每日, whose screen is fetched when it is opened.

/** @import { Career, Page } from "./career.js" */
import { _ } from "../client/language.js";
import { lazy, reloadIfIncomplete } from "../ui/lazy.js";
import { page } from "./parts.js";

const screen = lazy(() => import("./daily-screen.js"), "daily", "same-deals", "calendar");

/**
 * @param {Career} career
 * @param {string} [day] by default, today
 * @returns {Page}
 */
export function dailyPage(career, day) {
  const choose = (/** @type {string} */ day) => void Object.assign(self, { ask: { type: "ask_daily", day } });
  const view = () => {
    const [module, daily] = [screen(), career.heard.daily_page];
    return module && daily ? module.dailyScreen(career, daily, choose) : page(career, "daily", _("Daily"), null);
  };
  /** @type {Page} */
  const self = { ask: { type: "ask_daily", day }, view };
  reloadIfIncomplete();
  // The last visit may have ended on another day.
  delete career.heard.daily_page;
  career.asked = "";
  return self;
}
