// Props: those that the player has, and how each flies and lands. It is fetched when the first is wanted.

/** @import { RoomState, Throw } from "protocol" */
/** @import { Point } from "./layout.js" */
/** @import { Talk } from "./talk.js" */
import { _, nameOf } from "../client/language.js";
import { memory } from "../client/memory.js";
import { peopleOf } from "../client/people.js";
import { PROPS } from "../later-words.js";
import { h, redraw } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { sound } from "../ui/sound.js";
import { viewport } from "../ui/viewport.js";
import { arc, picture, pop, show } from "./effects.js";
import { spotOf } from "./layout.js";

export const THROW = 540;

/**
 * One that only another version has arrives as a flower.
 * @param {string} key
 */
export function propOf(key) {
  return Object.keys(PROPS).includes(key) ? PROPS[key] : PROPS.flower;
}

/** @param {(prop: string) => () => void} throwing */
export function propButtons(throwing) {
  const mine = Object.entries(PROPS).filter(([key, { price }]) => !price || memory.props?.includes(key));
  return mine.map(([key, prop]) =>
    h("button.chip.prop", { "aria-label": _(prop.name), onclick: throwing(key) }, sprite(`effects/${prop.sprite}`)),
  );
}

/**
 * @param {string} key
 * @param {Point} from
 * @param {Point} to
 * @param {Element} [stage] other than the table
 */
export function throwProp(key, from, to, stage) {
  /** @type {typeof show} */
  const fly = (element, ...how) => {
    show(element, ...how);
    Object.assign(element.style, { position: "absolute", opacity: 0 });
    if (element.isConnected) stage?.append(element);
  };
  const prop = propOf(key);
  const [name, splats, gift] = [`effects/${prop.sprite}`, prop.manner === "splat", prop.manner === "gift"];
  fly(picture(name, 40), arc(from, to, gift ? 0 : -720), THROW);
  fly(picture(splats ? `${name}-splat` : name, splats ? 96 : 58), pop(to, splats ? -14 : 0), 1400, THROW);
  for (const side of gift ? [-1, 1] : []) {
    fly(picture("effects/heart", 22), pop({ x: to.x + side * 38, y: to.y }, 40), 1100, THROW + 150 + side * 100);
  }
  sound("throw");
  sound(prop.sound, THROW);
}

/**
 * A throw from the bench comes from below. One whose target is not on screen becomes a toast.
 * @param {Talk} talk
 * @param {number} member
 * @param {Throw} what
 * @param {RoomState} room
 */
export function hearThrow(talk, member, { prop, at }, room) {
  const { director } = talk;
  const { state } = director;
  const [from, to] = [talk.seatOf(member), talk.seatOf(at)];
  const [thrower, target] = peopleOf(room, [member, at]);
  if (state && to >= 0) {
    const hand = from < 0 ? { x: viewport.width / 2, y: viewport.height } : spotOf(state, from).head;
    throwProp(prop, hand, spotOf(state, to).head);
    director.after(THROW, () => director.feel(to, propOf(prop).manner === "gift" ? "happy" : "sad", 1400));
  } else if (target) {
    toast(`${nameOf(thrower)} → ${nameOf(target)} · ${_(propOf(prop).name)}`);
    sound(propOf(prop).sound);
    redraw();
  }
}
