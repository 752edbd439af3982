// Answering the table: one answer a turn, and the hints.

/** @import { Advice, Bet, Bid, Play } from "protocol" */
/** @import { TableState } from "./table-state.js" */
import { lowFirst } from "./cards.js";

/** Its methods take the state that the screen shows, which may be behind the latest. */
export class Seat {
  /** @param {(action: Play | Bet | Bid) => void} send */
  constructor(send) {
    this.send = send;
    /** @type {TableState | null} */
    this.latest = null;
    /** @type {Advice | null} */
    this.advice = null;
    this.answered = -1;
    this.hintsGiven = 0;
  }

  /** @param {TableState} state */
  see(state) {
    if (state.step !== this.latest?.step) this.hintsGiven = 0;
    // What was sent before may never have been heard.
    if (state.event === "synced" || state.held) this.unanswer();
    this.latest = state;
  }

  unanswer() {
    this.answered = -1;
  }

  /** @param {TableState} state */
  isAsked(state) {
    return this.latest?.step === state.step && state.step !== this.answered && !this.latest.held;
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

  /** @param {Play | Bet | Bid} action */
  answer(action) {
    if (action.step === this.answered) return;
    this.answered = action.step;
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
      plays.unshift(this.advice.cards);
    }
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
