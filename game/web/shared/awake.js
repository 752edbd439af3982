// Keeping a big screen's display on, as far as a browser allows.

import { h } from "../ui/dom.js";

const FRAME_EVERY = 1000;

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
  return h("video.awake", { playsinline: "", "aria-hidden": true, born: play });
}
