// The address and the QR code that a big screen shows. Its own address may be localhost, so the host is asked.

/** @import { AppInRoom } from "../app.js" */
/** @import { Session } from "../client/session.js" */
import { ROOM_CODE, spaced } from "../client/address.js";
import { _ } from "../client/language.js";
import { h, redraw } from "../ui/dom.js";

const FRESH_FOR = 10000;
let known = "";
let fresh = false;
const drawn = { link: "", edition: 0 };

/** @param {string} line */
async function ask(line) {
  fresh = true;
  setTimeout(() => {
    fresh = false;
    redraw();
  }, FRESH_FOR);
  try {
    const reply = await fetch(`api/address?${line}`);
    if (reply.ok) known = await reply.text();
    redraw();
  } catch {
    // The line notices a host that has gone.
  }
}

/**
 * What somebody who cannot scan has to type.
 * @param {Session} session
 */
export function address({ line }) {
  if (ROOM_CODE) return _("Room {code}", { code: spaced(ROOM_CODE) });
  if (line?.name && !fresh) ask(line.name);
  return known;
}

/**
 * The part after the & only makes the browser ask again when the link changes.
 * @param {AppInRoom} app
 */
export function code({ session: { line }, room }) {
  const link = `${known}#${room.secret}`;
  if (link !== drawn.link) Object.assign(drawn, { link, edition: drawn.edition + 1 });
  const src = `api/qr?${line?.name}&${drawn.edition}`;
  return line?.name && h("img.code", { src, alt: _("Scan to sit down") });
}
