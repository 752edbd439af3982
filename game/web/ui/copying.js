// Text to take into another app. Plain HTTP and WeChat have no clipboard to write to, so it can also be selected.

import { _ } from "../client/language.js";
import { h } from "./dom.js";
import { toast } from "./overlays.js";

/** @param {string} text */
export function selectable(text) {
  return h("p.selectable", text);
}

/**
 * Copies the `selectable` text that is on the page, or else leaves it selected.
 * @param {string} copied what to say if it worked
 */
export async function copy(copied) {
  const shown = document.querySelector(".selectable");
  if (!shown) return;
  getSelection()?.selectAllChildren(shown);
  // The old command comes first: it works on plain HTTP, but only while the tap lasts.
  const written = () =>
    navigator.clipboard?.writeText(shown.textContent ?? "").then(
      () => true,
      () => false,
    );
  const done = document.execCommand("copy") || (await written());
  if (done) getSelection()?.removeAllRanges();
  else shown.scrollIntoView({ block: "nearest" });
  toast(done ? copied : _("Press and hold the text, and choose Copy."));
}
