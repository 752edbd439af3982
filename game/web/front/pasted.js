// What somebody has typed or pasted: a room's code or link, a whole invitation, or a server's link.

const LINK = /https?:\/\/[!-~]+/i;
const ROOM = /\/rooms\/(\d{6})\/?$/;
const CODE = /(?:^|\D)(\d{3})[\s-]*(\d{3})(?!\d)/;

/**
 * A link has a `base`, which is its server's front page, and a room's has a `code` too.
 * @param {string} pasted
 * @returns {{base: string, code: string, secret: string}}
 */
export function readPasted(pasted) {
  const text = pasted.normalize("NFKC").replace(/\u200b/g, "");
  const link = linkIn(text);
  if (link) {
    const path = link.pathname.replace(/[.,;!)]+$/, "");
    const base = link.origin + path.replace(ROOM, "").replace(/\/?$/, "/");
    return { base, code: ROOM.exec(path)?.[1] ?? "", secret: /^#([0-9a-z]{1,32})/.exec(link.hash)?.[1] ?? "" };
  }
  const digits = text.replace(/[\s-]/g, "");
  return { base: "", code: /^\d{0,6}$/.test(digits) ? digits : (CODE.exec(text)?.slice(1).join("") ?? ""), secret: "" };
}

/** @param {string} text */
function linkIn(text) {
  try {
    return new URL(LINK.exec(text)?.[0] ?? "");
  } catch {
    return null;
  }
}
