// Keeping a big screen's display on, as far as a browser allows.

import { _ } from "../client/language.js";
import { isIos } from "./device.js";
import { h } from "./dom.js";
import { button } from "./widgets.js";

const FRAME_EVERY = 1000;
let advised = false;

/**
 * The browser drops the lock whenever the page is hidden, so it is asked for again.
 * @param {HTMLElement} element the lock lasts while this is on the page
 */
function lock(element) {
  /** @type {WakeLockSentinel | null} */
  let held = null;
  const timer = setInterval(async () => {
    if (!element.isConnected) {
      clearInterval(timer);
      held?.release();
    } else if (!document.hidden && (!held || held.released)) {
      held = await navigator.wakeLock.request("screen").catch(() => null);
    }
  }, FRAME_EVERY);
}

/**
 * Plain HTTP has no wake lock, but most browsers keep the display on for a large video that plays.
 * @param {HTMLElement} element
 */
function play(element) {
  const video = /** @type {HTMLVideoElement} */ (element);
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 9 });
  const ink = canvas.getContext("2d");
  if (!canvas.captureStream) return;
  Object.assign(video, { muted: true, srcObject: canvas.captureStream() });
  const timer = setInterval(() => {
    if (!video.isConnected) clearInterval(timer);
    ink?.fillRect(0, 0, 16, 9);
    if (video.paused && video.isConnected) video.play().catch(() => {});
  }, FRAME_EVERY);
}

export function keepAwake() {
  return h("video.awake", { playsinline: "", "aria-hidden": true, born: navigator.wakeLock ? lock : play });
}

/** An iPad sleeps through a silent video, so only its owner can keep it on. */
export function autoLockAdvice() {
  if (advised || navigator.wakeLock || !isIos()) return null;
  const text = _(
    "This page cannot keep an iPad or iPhone awake. In Settings, Display & Brightness, set Auto-Lock to Never.",
  );
  const dismiss = () => {
    advised = true;
  };
  return h(".panel.keep-awake.row", { role: "note" }, h("p", text), button("gold", _("OK"), dismiss));
}
