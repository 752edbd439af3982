// Answering the table: one answer a turn, and the hints.

/** @import { Advice, Bet, Bid, HintTaken, Play, Ready } from "protocol" */
/** @import { TableState } from "./table-state.js" */
import { lowFirst } from "./cards.js";

/** @typedef {Play | Bet | Bid | Ready} Answer */

/** Its methods take the state that the screen shows, which may be behind the latest. */
export class Seat {
  /**
   * @param {(action: Answer | HintTaken) => void} send
   * @param {() => void} missed is called when the table has not taken a play, and never will
   */
  constructor(send, missed) {
    this.send = send;
    this.missed = missed;
    /** @type {TableState | null} */
    this.latest = null;
    /** @type {Advice | null} */
    this.advice = null;
    /** @type {Answer | null} Kept until the table leaves its step. */
    this.answered = null;
    this.hintsGiven = 0;
  }

  /** @param {TableState} state */
  see(state) {
    const { answered, latest } = this;
    const sameTurn = state.step === latest?.step && state.table === latest.table;
    if (!sameTurn) this.hintsGiven = 0;
    this.latest = state;
    // Word of the hint may have gone down with the last connection.
    if (this.hintsGiven && state.event === "synced") this.send({ type: "hint_taken" });
    if (!answered || !latest) return;
    if (sameTurn) {
      // It may have gone down with the last connection, or come during a hold. It names its step, so it counts once.
      if (!state.held && (latest.held || state.event === "synced")) this.send(answered);
      return;
    }
    this.unanswer();
    if (answered.type === "play" && wasReplaced(answered, latest, state)) this.missed();
  }

  unanswer() {
    this.answered = null;
  }

  /** @param {TableState} state */
  isAsked(state) {
    return this.latest?.step === state.step && !this.answered && !this.latest.held;
  }

  /** @param {TableState} state */
  choices(state) {
    return (this.isAsked(state) && this.latest?.private?.choices) || null;
  }

  /** @param {TableState} state */
  mayBid(state) {
    return this.isAsked(state) && Boolean(this.latest?.private?.may_bid);
  }

  /** @param {TableState} state */
  bets(state) {
    return (state.seated && this.isAsked(state) && state.awaited?.includes(state.seat) && state.bets) || [];
  }

  /** @param {Answer} action */
  answer(action) {
    if (this.answered || action.step !== this.latest?.step) return;
    this.answered = action;
    this.send(action);
  }

  /**
   * Each sensible play in turn, the Master's first; no cards is the pass. Null while the Master still thinks.
   * @param {TableState} state
   */
  nextHint(state) {
    const choices = this.choices(state);
    if (!choices) return null;
    const plays = [...(choices.hints ?? [])];
    if (state.terms.master_hints && choices.offers.length) {
      if (this.advice?.step !== state.step) return null;
      if (this.advice.only) plays.length = 0;
      plays.unshift(this.advice.cards);
    }
    if (!this.hintsGiven) this.send({ type: "hint_taken" });
    const distinct = [...new Map(plays.map((play) => [lowFirst(play).join(), play])).values()];
    return distinct[this.hintsGiven++ % distinct.length] ?? [];
  }

  /**
   * Why the Master would play these cards, if it would.
   * @param {TableState} state
   * @param {string[]} cards
   */
  reasonFor({ step }, cards) {
    const { advice } = this;
    return advice?.step === step && lowFirst(advice.cards).join() === lowFirst(cards).join() ? advice.why : null;
  }
}

/**
 * Whether the clock or a bot made another play in its place.
 * @param {Play} play
 * @param {TableState} asked
 * @param {TableState} now
 */
function wasReplaced(play, asked, now) {
  const sameDeal = now.number === asked.number && now.table === asked.table;
  const made = sameDeal && now.board?.history[asked.board?.history.length ?? 0];
  return Boolean(made && lowFirst(made.cards ?? []).join() !== lowFirst(play.cards).join());
}
