// A sheet that fills the screen: a top bar with Back and a gold title, a dimmed scene, and glossy boards.

/** @import { Child, Properties } from "./dom.js" */
import { _ } from "../client/language.js";
import { h } from "./dom.js";
import { closeSheet } from "./overlays.js";
import { iconButton } from "./widgets.js";

/**
 * Back closes it, unless it has an `onback` of its own. With null there, it has no Back.
 * @param {string} name its class
 * @param {string} title
 * @param {(Child | Child[])[]} body
 * @param {{tool?: Child, tabs?: Child, foot?: Child[], properties?: Properties}} [parts]
 */
export function framed(name, title, body, { tool, tabs, foot = [], properties } = {}) {
  const back = /** @type {(() => void) | null | undefined} */ (properties?.onback);
  const born = (/** @type {HTMLElement} */ element) => element.focus({ preventScroll: true });
  return h(
    `section.veil.framed.column.${name}`,
    { role: "dialog", "aria-modal": true, "aria-label": title, tabindex: -1, born, ...properties },
    h(
      "header.bar.row",
      back !== null && iconButton("back", _("Back"), back ?? closeSheet),
      h("h1.call.name", title),
      tool,
    ),
    tabs,
    h(".framed-body.scrolls", h(".boards-of-page", ...body)),
    foot.some(Boolean) && h("footer.dock", foot),
  );
}

/**
 * @param {"orange" | "sky" | "violet" | "jade" | "cherry"} colour
 * @param {string} title
 * @param {(Child | Child[])[]} body
 * @param {Child} [tool] beside the title
 */
export function board(colour, title, body, tool) {
  return h(`section.board.glossy.${colour}`, h("header.row", h("h2.call", title), tool), h(".paper", ...body));
}
