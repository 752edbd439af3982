// The page is drawn in design units: a phone is 390 of them across, and 20 make a rem.

import { language } from "../client/language.js";
import { redraw } from "./dom.js";

const UNITS_A_REM = 20;
const SMALLEST_TARGET = 44;

/** `scale` is CSS pixels a unit, and `touch` the units that a finger needs. */
export const viewport = { width: 390, height: 664, scale: 1, touch: SMALLEST_TARGET, wide: false };

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** @param {number} units */
export function rem(units) {
  return `${(units / UNITS_A_REM).toFixed(4)}rem`;
}

/** @param {Box} box */
export function placed({ x, y, width, height }) {
  return { left: rem(x), top: rem(y), width: rem(width), height: rem(height) };
}

/** @param {string} title */
export function labelDocument(title) {
  const lang = language() === "zh" ? "zh-CN" : "en";
  // Setting even the same language has every style worked out again.
  if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
  if (document.title !== title) document.title = title;
}

/** @param {HTMLElement} page fills what the browser's bars and the notch leave */
export function watchViewport(page) {
  const measure = () => {
    const { clientWidth: width, clientHeight: height } = page;
    // A keyboard that takes half the height must not turn the page on its side.
    const typing = document.activeElement instanceof HTMLInputElement;
    if (!width || (typing && Math.abs(width - viewport.width * viewport.scale) < 1)) return;
    const wide = width > height;
    const scale = wide
      ? Math.max(0.75, Math.min(width / 844, height / 390))
      : Math.min(width / 390, Math.max(1, height / 740));
    const touch = Math.max(SMALLEST_TARGET, Math.ceil(SMALLEST_TARGET / scale));
    Object.assign(viewport, { width: width / scale, height: height / scale, scale, touch, wide });
    document.documentElement.style.fontSize = `${UNITS_A_REM * scale}px`;
    document.documentElement.classList.toggle("wide", wide);
    redraw();
  };
  new ResizeObserver(measure).observe(page);
  measure();

  // WeChat on Android enlarges text by its own setting, which would burst the plates.
  const keepTextSize = () => Reflect.get(window, "WeixinJSBridge")?.invoke("setFontSizeCallback", { fontSize: 0 });
  document.addEventListener("WeixinJSBridgeReady", keepTextSize);
  keepTextSize();
}
