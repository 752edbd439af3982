// Answering the table: one answer a turn, and the hints.

/** @import { Advice, Bet, Bid, Play } from "protocol" */
/** @import { Sight } from "./sight.js" */
import { lowFirst } from "./cards.js";

/** Its methods take the sight that the screen shows, which may be behind the latest. */
export class Seat {
  /** @param {(action: Play | Bet | Bid) => void} send */
  constructor(send) {
    this.send = send;
    /** @type {Sight | null} */
    this.latest = null;
    /** @type {Advice | null} */
    this.advice = null;
    this.answered = -1;
    this.hintsGiven = 0;
  }

  /** @param {Sight} sight */
  see(sight) {
    if (sight.step !== this.latest?.step) this.hintsGiven = 0;
    // What was sent before may never have been heard.
    if (sight.event === "synced" || sight.held) this.unanswer();
    this.latest = sight;
  }

  unanswer() {
    this.answered = -1;
  }

  /** @param {Sight} sight */
  isAsked(sight) {
    return this.latest?.step === sight.step && sight.step !== this.answered && !this.latest.held;
  }

  /** @param {Sight} sight */
  choices(sight) {
    return (this.isAsked(sight) && this.latest?.private?.choices) || null;
  }

  /** @param {Sight} sight */
  mayBid(sight) {
    return this.isAsked(sight) && Boolean(this.latest?.private?.may_bid);
  }

  /** @param {Sight} sight */
  bets(sight) {
    return (sight.seated && this.isAsked(sight) && sight.awaited?.includes(sight.seat) && sight.bets) || [];
  }

  /** @param {Play | Bet | Bid} action */
  answer(action) {
    if (action.step === this.answered) return;
    this.answered = action.step;
    this.send(action);
  }

  /**
   * Each sensible play in turn, the Master's first; no cards is the pass. Null while the Master still thinks.
   * @param {Sight} sight
   */
  nextHint(sight) {
    const choices = this.choices(sight);
    if (!choices) return null;
    const plays = [...(choices.hints ?? [])];
    if (sight.terms.master_hints && choices.offers.length) {
      if (this.advice?.step !== sight.step) return null;
      plays.unshift(this.advice.cards);
    }
    const distinct = [...new Map(plays.map((play) => [lowFirst(play).join(), play])).values()];
    return distinct[this.hintsGiven++ % distinct.length] ?? [];
  }

  /**
   * Why the Master would play these cards, if it would.
   * @param {Sight} sight
   * @param {string[]} cards
   */
  reasonFor({ step }, cards) {
    const { advice } = this;
    return advice?.step === step && lowFirst(advice.cards).join() === lowFirst(cards).join() ? advice.why : null;
  }
}
