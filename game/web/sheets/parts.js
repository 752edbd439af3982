// The sheets that few people open, which are fetched only when they are wanted.

import { lazy } from "../ui/lazy.js";

const COACH = ["review", "verdict", "verdict-seats", "timeline", "stamp"];
export const replayPart = lazy(() => import("./replay.js"), "replay", ...COACH);
export const reviewPart = lazy(() => import("./review.js"), ...COACH);
export const creditPart = lazy(() => import("./credit.js"), "stamp", "credit");
export const careerPart = lazy(() => import("./career-frame.js"), "career-frame");
export const hostPart = lazy(() => import("./host.js"), "host");
export const invitationPart = lazy(() => import("./invitation.js"), "frame", "invitation");
export const ledgerPart = lazy(() => import("./ledger.js"), "frame", "ledger");
