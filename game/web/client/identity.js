// The secret key by which every room of a host knows this browser's person.

import { recall, remember } from "./memory.js";

/** The host sets it with each preview. Safari wipes a page's storage after a week, but keeps this. */
const COOKIE = /(?:^|; )paodekuai-device=([0-9a-f]{32})(?:;|$)/;

export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function deviceKey() {
  const { device = "" } = recall();
  if (/^[0-9a-f]{32}$/.test(device)) return device;
  const key = COOKIE.exec(document.cookie)?.[1] ?? randomKey();
  remember({ device: key });
  return key;
}

/** For a phone that is handed on. The tickets go too, since their tokens are the last person's places. */
export function becomeSomebodyElse(device = randomKey()) {
  remember({ device, ticket: null, visits: {}, face: null });
}
