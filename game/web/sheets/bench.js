// Those who wait for a seat, and what one of them can do about it.

/** @import { Person, RoomState } from "protocol" */
/** @import { AppInRoom } from "../app.js" */
import { _ } from "../client/language.js";
import { meIn, nextSeatText, watchersIn } from "../client/people.js";
import { h } from "../ui/dom.js";
import { button, nameTag, portrait } from "../ui/widgets.js";

/** @param {Person} person */
export function isReady(person) {
  return Boolean(person.level || person.ready || person.owner) && person.online !== false;
}

/**
 * The way back into the queue, for somebody who is out of it.
 * @param {AppInRoom} app
 */
export function queueButton({ session, room }) {
  const me = meIn(room);
  const queue = () => {
    if (me.resting) session.send({ type: "rest", on: false });
    session.send({ type: "prepared", terms: room.terms, ready: true });
  };
  return (me.resting || !isReady(me)) && button("gold", me.resting ? _("I am back") : _("I am ready"), queue);
}

/**
 * When the viewer, who holds no cards, will play.
 * @param {RoomState} room
 */
export function queueStatus(room) {
  const me = meIn(room);
  return me.resting || isReady(me) ? nextSeatText(room, me) || _("Bench") : _("Get ready, and you join the queue");
}

/** @param {RoomState} room */
export function queueStrip(room) {
  return h(
    "ol.queue",
    watchersIn(room).map((person) => {
      const up = room.up_next?.includes(person.member);
      return h(
        "li.row",
        { key: person.member, class: { up, away: person.resting || person.online === false } },
        portrait(person),
        nameTag(person),
        up && h("small", _("Up next")),
      );
    }),
  );
}

/**
 * The owner's way past whoever the tables wait for.
 * @param {AppInRoom} app
 */
export function dealAnyway({ session, room }) {
  const waiting = [...room.tables.entries()].filter(([, table]) => table.awaited && !table.finished);
  if (!meIn(room).owner || !waiting.length || waiting.some(([, table]) => table.awaited?.includes(room.you)))
    return null;
  return button("blue", _("Deal anyway"), () => {
    for (const [table, { step }] of waiting) session.send({ type: "go_on", step, table });
  });
}
