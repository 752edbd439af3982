// What kind of browser this is, for the few things that no feature test can tell.

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIos() {
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

export function isWeChat() {
  return navigator.userAgent.includes("MicroMessenger");
}
