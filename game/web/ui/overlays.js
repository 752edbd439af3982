// What opens over a screen: sheets, and one toast.

/** @import { FromClient } from "protocol" */
/** @import { Session } from "../client/session.js" */
/** @import { Child, View } from "./dom.js" */
import { _ } from "../client/language.js";
import { h, redraw } from "./dom.js";
import { isFetching } from "./lazy.js";
import { sprite } from "./pictures.js";
import { button, iconButton } from "./widgets.js";

/**
 * It is asked again on every draw, and so follows the table. It gives undefined only while its module has not come.
 * @typedef {() => View | false | null | undefined} Sheet
 */

/** @type {Sheet[]} The last is on top. */
let open = [];
let news = "";
let timer = 0;

/** @param {Sheet} view in place of whatever is open */
export function openSheet(view) {
  open = [view];
  redraw();
}

/** @param {Sheet} view closing it leads back to what is open now */
export function openOver(view) {
  open = [...open, view];
  redraw();
}

export function closeSheet() {
  open = open.slice(0, -1);
  redraw();
}

export function closeAllSheets() {
  open = [];
  redraw();
}

/**
 * A handler that closes the sheet, and then acts.
 * @param {() => unknown} act
 */
export function closing(act) {
  return () => {
    closeSheet();
    act();
  };
}

/** @type {(session: Session, action: FromClient) => () => void} */
export const sending = (session, action) => closing(() => session.send(action));

/** A tap is answered even while its sheet is still being fetched. */
export function openSheetViews() {
  const drawn = open.map((view) => view());
  const views = /** @type {View[]} */ (drawn.filter(Boolean));
  for (const under of views.slice(0, -1)) under.properties["aria-hidden"] = true;
  if (!open.length || drawn.pop() !== undefined) return views;
  if (isFetching()) return [...views, h(".veil.centred", { onclick: closeSheet }, waitingSign(_("Loading")))];
  const again = button("gold", _("Try again"), () => location.reload());
  return [...views, sheet(_("Disconnected"), [h("p.prose", _("That did not load. Check the network."))], [again])];
}

/**
 * What Back does to the top one. A sheet that has something to ask first names it `onback`.
 * @param {View[]} views
 */
export function backFrom(views) {
  return /** @type {() => void} */ (views[views.length - 1].properties.onback ?? closeSheet);
}

/** @param {string} text */
export function waitingSign(text) {
  return h("p.sign-waiting.row", { role: "status" }, h("i.blinks"), text);
}

/**
 * @param {string} title
 * @param {(Child | Child[])[]} body
 * @param {Child[]} [buttons]
 * @param {{closes?: boolean, urgent?: boolean}} [options] an urgent one lies over any notice
 * @returns {View}
 */
export function sheet(title, body, buttons = [], { closes = true, urgent = false } = {}) {
  const onclick = (/** @type {Event} */ event) => closes && event.target === event.currentTarget && closeSheet();
  const onkeydown = (/** @type {KeyboardEvent} */ event) => closes && event.key === "Escape" && closeSheet();
  const born = (/** @type {HTMLElement} */ element) => element.focus({ preventScroll: true });
  return h(
    ".veil.centred",
    { key: title, class: { urgent }, onclick, onkeydown },
    h(
      "section.sheet.panel.column",
      { role: "dialog", "aria-modal": true, "aria-label": title, tabindex: -1, born },
      h("h2.banner", title),
      closes && iconButton("close", _("Close"), closeSheet),
      h(".sheet-body.scrolls", ...body),
      buttons.some(Boolean) && h(".buttons", buttons),
    ),
  );
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 * @param {() => void} act
 */
export function ask(title, text, yes, act) {
  const buttons = [button("blue", _("Cancel"), closeSheet), button("red", yes, closing(act))];
  const asker = () => h(".asker.row", sprite("mascots/tiger-think"), h("p.prose", text));
  openSheet(() => sheet(title, [asker()], buttons, { urgent: true }));
}

/** @param {string} text or none, to take the toast away */
export function toast(text) {
  news = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(() => toast(""), 3000 + 50 * text.length);
  redraw();
}

/** @param {Record<string, string>} style where it goes, if not at the top */
export function toastView(style) {
  return h(".toasts.centred", { role: "status", style }, news && h("p.toast", { key: news }, news));
}
