// The browser's Back. While the page has a use for it, a spare entry in the history takes the step instead of the page.

import { redraw } from "./dom.js";

/** @type {(() => unknown) | null} */
let act = null;
let address = location.href;

/** @param {(() => unknown) | null} goBack what Back does now, or null if it may leave the page */
export function backDoes(goBack) {
  act = goBack;
  if (act && !history.state?.spare) history.pushState({ spare: true }, "");
  address = location.href;
}

export function watchBack() {
  addEventListener("popstate", () => {
    // Going forward, or to another room's code, also comes here.
    if (history.state?.spare || location.href !== address) return;
    if (act) act();
    else history.back();
    redraw();
  });
}
