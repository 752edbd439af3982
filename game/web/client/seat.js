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

  /** @param {TableState} tableState */
  see(tableState) {
    if (tableState.step !== this.latest?.step) this.hintsGiven = 0;
    // What was sent before may never have been heard.
    if (tableState.event === "synced" || tableState.held) this.unanswer();
    this.latest = tableState;
  }

  unanswer() {
    this.answered = -1;
  }

  /** @param {TableState} tableState */
  isAsked(tableState) {
    return this.latest?.step === tableState.step && tableState.step !== this.answered && !this.latest.held;
  }

  /** @param {TableState} tableState */
  choices(tableState) {
    return (this.isAsked(tableState) && this.latest?.private?.choices) || null;
  }

  /** @param {TableState} tableState */
  mayBid(tableState) {
    return this.isAsked(tableState) && Boolean(this.latest?.private?.may_bid);
  }

  /** @param {TableState} tableState */
  bets(tableState) {
    return (
      (tableState.seated &&
        this.isAsked(tableState) &&
        tableState.awaited?.includes(tableState.seat) &&
        tableState.bets) ||
      []
    );
  }

  /** @param {Play | Bet | Bid} action */
  answer(action) {
    if (action.step === this.answered) return;
    this.answered = action.step;
    this.send(action);
  }

  /**
   * Each sensible play in turn, the Master's first; no cards is the pass. Null while the Master still thinks.
   * @param {TableState} tableState
   */
  nextHint(tableState) {
    const choices = this.choices(tableState);
    if (!choices) return null;
    const plays = [...(choices.hints ?? [])];
    if (tableState.terms.master_hints && choices.offers.length) {
      if (this.advice?.step !== tableState.step) return null;
      plays.unshift(this.advice.cards);
    }
    const distinct = [...new Map(plays.map((play) => [lowFirst(play).join(), play])).values()];
    return distinct[this.hintsGiven++ % distinct.length] ?? [];
  }

  /**
   * Why the Master would play these cards, if it would.
   * @param {TableState} tableState
   * @param {string[]} cards
   */
  reasonFor({ step }, cards) {
    const { advice } = this;
    return advice?.step === step && lowFirst(advice.cards).join() === lowFirst(cards).join() ? advice.why : null;
  }
}
