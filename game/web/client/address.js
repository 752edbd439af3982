// Where this page is. A room on a server is at rooms/CODE/ under the server's front page; a LAN's is at the root.

export const PATH = new URL(".", location.href).pathname;
/** Empty on a LAN, and on the front page. */
export const ROOM_CODE = /\/rooms\/(\d{6})\/$/.exec(PATH)?.[1] ?? "";

export function linkSecret() {
  return /^#([0-9a-z]{1,32})(?![0-9a-z])/.exec(location.hash)?.[1] ?? "";
}

/** @param {string} code */
export function spaced(code) {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}

export function goToFrontPage() {
  location.assign("../../");
}
