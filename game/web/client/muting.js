// Whom this person does not want to hear. It lasts as long as the room does, or on a server for the evening.

/** @import { RoomState } from "protocol" */
/** @import { Session } from "./session.js" */
import { ROOM_CODE } from "./address.js";
import { memory, remember } from "./memory.js";

/** After so long a server's room may have begun a new night, where the numbers are other people's. */
const EVENING = 6 * 3600 * 1000;

/** @param {RoomState} room */
function mutedIn({ room }) {
  const muted = memory.mutedPeople;
  return muted?.room === room && !(ROOM_CODE && Date.now() - (muted.at ?? 0) > EVENING) ? muted.members : [];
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
  const members = isMuted(room, member) ? others : [...others, member];
  remember({ mutedPeople: { room: room.room, members, at: Date.now() } });
}

/** @param {Session} session */
export function unmutedRemarks({ room, remarks }) {
  return remarks.filter(({ member }) => !(room && isMuted(room, member ?? -1)));
}
