// The reviews of this person's own deals, each asked for when a screen first wants it.

/** @import { AskReview, DealLine, NightState, Reviewed } from "protocol" */
/** @import { TableState } from "./table-state.js" */

export class Reviews {
  /** @param {(message: AskReview) => void} send */
  constructor(send) {
    this.send = send;
    /** @type {Map<string, Reviewed | null>} Null has been asked for. */
    this.known = new Map();
  }

  /**
   * Null until it has come.
   * @param {NightState} night
   * @param {DealLine} line
   */
  of({ night }, { number }) {
    const key = `${night} ${number}`;
    if (!this.known.has(key)) {
      this.known.set(key, null);
      this.send({ type: "ask_review", deal: number });
    }
    return this.known.get(key) ?? null;
  }

  /** @param {Reviewed} review */
  hear(review) {
    this.known.set(`${review.night} ${review.deal}`, review);
  }

  /** A question may have been lost with the connection. */
  askAgain() {
    for (const [key, review] of this.known) if (!review) this.known.delete(key);
  }
}

/**
 * The night's line for the deal that this player has just finished, once it has one.
 * @param {NightState} night
 * @param {TableState} state
 */
export function lineOf({ deals = [] }, { seated, players, seat, number, outcome }) {
  const [line] = deals.filter(({ members }) => seated && members.includes(players[seat].member)).slice(-1);
  const same = line?.deal === number && line.recorded !== false && line.points.join() === outcome?.points.join();
  return same ? line : null;
}
