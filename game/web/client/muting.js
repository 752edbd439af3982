// Whom this person does not want to hear. It lasts as long as the room does.

/** @import { RoomState } from "protocol" */
/** @import { Session } from "./session.js" */
import { memory, remember } from "./memory.js";

/** @param {RoomState} room */
function mutedIn({ room }) {
  return memory.mutedPeople?.room === room ? memory.mutedPeople.members : [];
}

/**
 * @param {RoomState} room
 * @param {number} member
 */
export function isMuted(room, member) {
  return mutedIn(room).includes(member);
}

/**
 * @param {RoomState} room
 * @param {number} member
 */
export function flipMuted(room, member) {
  const others = mutedIn(room).filter((each) => each !== member);
  remember({ mutedPeople: { room: room.room, members: isMuted(room, member) ? others : [...others, member] } });
}

/** @param {Session} session */
export function unmutedRemarks({ room, remarks }) {
  return remarks.filter(({ member }) => !(room && isMuted(room, member ?? -1)));
}
