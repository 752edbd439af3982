// The front page: opening a room, typing a code, and the ways back into known rooms.

/** @import { Face, Me } from "protocol" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Server } from "./server.js" */
import { spaced } from "../client/address.js";
import { guiseOf, _, nameOf, otherLanguage, switchLanguage } from "../client/language.js";
import { memory, remember } from "../client/memory.js";
import { ALL_MASCOTS, askForFace } from "../sheets/face.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { badge, purse } from "../ui/purse.js";
import { button, nameTag, portrait, woodButton } from "../ui/widgets.js";
import { Keypad } from "./keypad.js";
import { goToRoom } from "./server.js";
import { SetUp } from "./set-up.js";

const MINE = "me/?mine";

/**
 * @param {Server} server
 * @param {boolean} covered by a sheet
 */
export function homeScreen(server, covered) {
  const face = memory.face ?? { mascot: ALL_MASCOTS[0] };
  const { rooms, me } = server;
  const show = (/** @type {SetUp | Keypad} */ page) => openSheet(() => page.view());
  const rename = () => askForFace(face, (face) => remember({ face }));
  const cards = h(
    "span.sample-code",
    [..."582"].map((digit) => h("span.digit.centred", digit)),
  );
  // Until the server has vouched for the link's secret, this browser has not kept it.
  const unchecked = server.mayOpen === null ? location.hash : "";
  const opening = server.mayOpen === false ? _("Needs the server's link") : _("Bring family and friends");
  return h(
    "main.screen.home",
    { "aria-hidden": covered, class: { returning: rooms.length > 0 } },
    h(
      "header.row",
      me
        ? [h("button.me.row", { onclick: () => location.assign(MINE) }, portrait(me.face), ranked(me)), purse(me.coins)]
        : [
            h("button.me.row", { "aria-label": _("Name and mascot"), onclick: rename }, portrait(face), nameTag(face)),
            woodButton(otherLanguage(), switchLanguage),
          ],
    ),
    h(
      ".home-body.scrolls.column",
      h(".logo", sprite("scenes/logo", "", { alt: "跑得快" }), h("p.centred", _("The family table"))),
      h(
        ".ways.column",
        server.trouble && h("p.trouble", { role: "alert" }, server.trouble),
        tile("orange", _("Start a room"), opening, sprite("scenes/tile-wifi"), () => show(new SetUp(server))),
        tile("violet", _("Enter a code"), _("The six digits from a friend"), cards, () => show(new Keypad(server))),
        h(
          ".own-tiles.row",
          ownTile("jade", _("On your own"), sprite("scenes/tile-solo"), `me/${unchecked}`),
          ownTile(
            "sky",
            _("My profile"),
            me?.rank ? badge(me.rank) : sprite(`mascots/${guiseOf(face)}-happy`),
            MINE + unchecked,
          ),
        ),
        rooms.map((room) => wayBack(server, room)),
      ),
    ),
  );
}

/**
 * @param {string} colour
 * @param {string} title
 * @param {string} line
 * @param {Child} picture
 * @param {() => void} onclick
 */
function tile(colour, title, line, picture, onclick) {
  const words = h("span.lines", h("span.call.title", title), h("span.call.line", line));
  return h(`button.way-tile.glossy.row.${colour}`, { "aria-label": title, onclick }, words, picture);
}

/** @param {Me} me */
function ranked({ face, rank }) {
  return h("span.ranked.row", nameTag(face), rank > 0 && badge(rank));
}

/** @type {(colour: string, title: string, picture: Child, address: string) => Child} */
const ownTile = (colour, title, picture, address) =>
  h(
    `button.own-tile.glossy.column.${colour}`,
    { onclick: () => location.assign(address) },
    h("span.call", title),
    picture,
  );

/**
 * @param {Server} server
 * @param {{code: string, secret?: string, host?: Face, ticket: Face}} room
 */
function wayBack({ doors }, { code, secret, host, ticket }) {
  const { people = [], you } = doors.get(code) ?? {};
  const isYou = (/** @type {Face} */ face) => face.name === you?.name && face.mascot === you?.mascot;
  const count = people.filter((each) => each.online !== false && !each.left && !each.display && !isYou(each)).length;
  const title = host ? _("{name}'s room", { name: nameOf(host) }) : _("Friends");
  const note = count ? _("{count} waiting for you", { count }) : _("Room {code}", { code: spaced(code) });
  return h(
    ".way-back.row",
    { key: code, role: "group", "aria-label": title, class: { lit: count } },
    portrait(host ?? ticket),
    h("span.lines", h("span.name", title), h("small.name", note)),
    button("gold", _("Go back in"), () => goToRoom(code, secret)),
  );
}
