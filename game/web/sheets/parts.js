// The sheets that few people open, which are fetched only when they are wanted.

/** @import { Session } from "../client/session.js" */
/** @import { RoomState } from "protocol" */
import { lazy } from "../ui/lazy.js";
import { openSheet } from "../ui/overlays.js";

const COACH = ["review", "verdict", "verdict-seats", "timeline", "stamp"];
export const replayPart = lazy(() => import("./replay.js"), "replay", ...COACH);
export const reviewPart = lazy(() => import("./review.js"), ...COACH);
export const creditPart = lazy(() => import("./credit.js"), "stamp", "credit");
export const careerPart = lazy(() => import("./career-frame.js"), "career-frame");
export const hostPart = lazy(() => import("./host.js"), "host");
export const invitationPart = lazy(() => import("./invitation.js"), "frame", "invitation");
const bracketPart = lazy(() => import("./bracket.js"), "frame", "mountain", "bracket");
/** @param {RoomState | null} room */
export const knockoutIn = (room) => (room?.playing && room.bracket ? bracketPart() : null);
export const ledgerPart = lazy(() => import("./ledger.js"), "frame", "ledger");
const rulesPart = lazy(() => import("./rules.js"), "frame", "rules");

/** @param {Pick<Session, "send" | "room" | "rulebook">} session */
export function openRules(session) {
  const reading = { chapter: 0 };
  session.send({ type: "ask_rules" });
  openSheet(() => rulesPart()?.rulesPage(session, reading));
}
