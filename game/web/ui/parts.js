// The parts of the page that are fetched only when they are wanted. Each gives null until it has come.

import { redraw } from "./dom.js";

let failed = false;

/** @param {string} name */
function addStyle(name) {
  return new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: `style/${name}.css`, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}

/**
 * @template Module
 * @param {() => Promise<Module>} load
 * @param {string} style
 */
function part(load, style) {
  /** @type {Module | null} */
  let module = null;
  let asked = false;
  const fetchIt = async () => {
    try {
      [module] = await Promise.all([load(), addStyle(style)]);
    } catch {
      failed = true;
    }
    redraw();
  };
  return () => {
    if (!asked) fetchIt();
    asked = true;
    return module;
  };
}

export const nightPart = part(() => import("../night/screen.js"), "night");
export const replayPart = part(() => import("../night/replay.js"), "replay");
export const reviewPart = part(() => import("../screens/review.js"), "review");
export const sharedPart = part(() => import("../shared/screen.js"), "shared");
export const hostPart = part(() => import("../screens/host.js"), "host");

/** A browser never asks again for a module that failed to come, so only a reload brings it. */
export function reloadIfIncomplete() {
  if (failed) location.reload();
}
