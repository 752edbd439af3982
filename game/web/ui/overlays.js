// What opens over a screen: one sheet, and one toast.

/** @import { FromClient } from "protocol" */
/** @import { Session } from "../client/session.js" */
/** @import { Child, View } from "./dom.js" */
import { _ } from "../client/language.js";
import { h, redraw } from "./dom.js";
import { button, iconButton } from "./widgets.js";

/** @type {(() => Child) | null} */
let open = null;
let news = "";
let timer = 0;

/** @param {() => Child} view is asked again on every draw, so a sheet follows the table behind it */
export function openSheet(view) {
  open = view;
  redraw();
}

export function closeSheet() {
  open = null;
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

export function openSheetView() {
  return open?.();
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
  openSheet(() => sheet(title, [h("p.prose", text)], buttons, { urgent: true }));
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
