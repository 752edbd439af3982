// The sheets that few people open, which are fetched only when they are wanted.

import { lazy } from "../ui/lazy.js";

export const replayPart = lazy(() => import("./replay.js"), "replay", "review");
export const reviewPart = lazy(() => import("./review.js"), "review");
export const careerPart = lazy(() => import("./career-frame.js"), "career-frame");
export const hostPart = lazy(() => import("./host.js"), "host");
export const invitationPart = lazy(() => import("./invitation.js"), "frame", "invitation");
export const ledgerPart = lazy(() => import("./ledger.js"), "frame", "ledger");
