// 淘汰赛, which is fetched when it is opened.

/** @import { Career, Page } from "./career.js" */
/** @import { Choice } from "./knockout.js" */
import { _ } from "../client/language.js";
import { lazy, reloadIfIncomplete } from "../ui/lazy.js";
import { page } from "./parts.js";

const screens = lazy(() => import("./knockout.js"), "mountain", "knockout");

/**
 * @param {Career} career
 * @returns {Page}
 */
export function knockoutPage(career) {
  reloadIfIncomplete();
  delete career.heard.knockout_page;
  /** @type {Choice} */
  const choice = { level: null, lookingBack: false, since: 0 };
  const view = () => screens()?.knockoutScreen(career, choice) ?? page(career, "knockout", _("Knockout"), null);
  return { ask: { type: "ask_knockout" }, view };
}
