// Fetching a module, its styles and its words only when they are wanted. It is null until they have come.

import { redraw } from "./dom.js";

let failed = false;
let fetching = 0;

/** @param {string} name A second copy would override the styles that follow the first. */
function addStyle(name) {
  if ([...document.styleSheets].some(({ href }) => href?.endsWith(`style/${name}.css`))) return null;
  return new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: `style/${name}.css`, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}

/**
 * @template Module
 * @param {() => Promise<Module>} load
 * @param {...string} styles
 */
export function lazy(load, ...styles) {
  /** @type {Module | null} */
  let module = null;
  let asked = false;
  const fetchIt = async () => {
    fetching += 1;
    try {
      [module] = await Promise.all([load(), import("../later-words.js"), ...styles.map(addStyle)]);
    } catch {
      failed = true;
    }
    fetching -= 1;
    redraw();
  };
  return () => {
    if (!asked) fetchIt();
    asked = true;
    return module;
  };
}

export function isFetching() {
  return fetching > 0;
}

/** A browser never asks again for a module that failed to come, so only a reload brings it. */
export function reloadIfIncomplete() {
  if (failed) location.reload();
}
