// Turns the host's updates into animation and sound, in order and at a human pace, however fast they arrive.

/** @import { Board, Turn } from "protocol" */
/** @import { Answer, Seat } from "../client/seat.js" */
/** @import { TableState } from "../client/table-state.js" */
import { highFirst } from "../client/cards.js";
import { _ } from "../client/language.js";
import { offerFor } from "../client/picking.js";
import { bidderOf, isMine, toBeat } from "../client/table-state.js";
import { redraw } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";
import { preload } from "../ui/pictures.js";
import { buzz, say, sound } from "../ui/sound.js";
import * as effects from "./effects.js";
import { showEnding } from "./ending.js";
import { Hand } from "./hand.js";
import { layoutOf, spotOf } from "./layout.js";

/**
 * What lies before a seat. Without a `kind` it is a hand that is shown at the end. `flies` says that it was just played.
 * @typedef {{key: string, cards: string[], kind: Turn["kind"] | null, flies: boolean}} Laid
 */

/** With more updates waiting than this, they are shown without their pauses until the screen has caught up. */
const LONGEST_QUEUE = 2;
const TRICK_RESTS = 700;
const DECLINE_RESTS = 500;
const REMIND_AFTER = 12000;

/** `state` is what the screen shows, and `latest` the newest word from the host. */
export class Director {
  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    this.hand = new Hand(this);
    /** @type {TableState | null} */
    this.state = null;
    /** @type {TableState | null} */
    this.latest = null;
    /** @type {TableState[]} */
    this.queue = [];
    /** @type {Map<number, Laid>} by seat */
    this.laid = new Map();
    /** @type {Map<number, {mood: "happy" | "sad"}>} by seat */
    this.moods = new Map();
    /** @type {number[]} */
    this.timers = [];
    /** In a puzzle, points play no part. */
    this.scoring = true;
    this.dealing = false;
    this.turningOver = false;
    this.showsResult = false;
    this.heardAt = 0;
    this.nextAt = 0;
    this.pause = 0;
    this.ticking = 0;
    /** The step of the last play that was shown before the table had it. */
    this.shownEarly = -1;
    /** @type {number | null} Since when a server has been out of reach. It stops the player's clock meanwhile. */
    this.cutSince = null;
  }

  /**
   * The player's own play from the tap until the table's answer, if it is one of those on offer.
   * @returns {Laid | null}
   */
  get onItsWay() {
    const { answered } = this.seat;
    const choices = this.state?.private?.choices;
    if (answered?.type !== "play" || answered.step !== this.state?.step || !choices) return null;
    const offer = offerFor(choices.offers, answered.cards);
    const kind = answered.cards.length ? offer?.kind : "pass";
    const isKicker = (/** @type {string} */ card) => Number(!offer?.body.includes(card[0]));
    const cards = highFirst(answered.cards).sort((a, b) => isKicker(a) - isKicker(b));
    // Under the key that the table's answer will give it, so that it flies only once.
    return kind ? { key: `${answered.step + 1}`, cards, kind, flies: true } : null;
  }

  get caughtUp() {
    return !this.queue.length && !this.dealing;
  }

  /** The choices, once the screen shows the turn that they are for. */
  get myMove() {
    return this.state && this.caughtUp ? this.seat.choices(this.state) : null;
  }

  /** Likewise, whether the player is asked to bid. */
  get myBid() {
    return Boolean(this.state && this.caughtUp && this.seat.mayBid(this.state));
  }

  get myTurn() {
    return this.myBid || this.myMove !== null;
  }

  /** The seconds to show on the turn clock. */
  get clock() {
    const { latest } = this;
    if (typeof latest?.clock !== "number" || !this.caughtUp) return null;
    const left = latest.clock - (latest.held ? 0 : ((this.cutSince ?? Date.now()) - this.heardAt) / 1000);
    // The dealing is not on the clock. Only a phone that sleeps is given longer than it.
    const limit = latest.players.every((player) => player.online !== false) && latest.terms.clock;
    return Math.ceil(Math.max(0, limit ? Math.min(left, limit) : left));
  }

  /** @param {TableState} state */
  receive(state) {
    this.latest = state;
    this.heardAt = Date.now();
    clearInterval(this.ticking);
    if (typeof state.clock === "number") this.ticking = setInterval(redraw, 500);
    // After a reconnection, what was still to be shown is old news.
    const elsewhere = state.step !== this.state?.step || state.table !== this.state.table;
    if (state.event === "synced" && elsewhere) this.queue = [];
    this.queue.push(state);
    this.advance();
  }

  clear() {
    this.reset();
    clearInterval(this.ticking);
    this.queue = [];
    this.state = this.latest = this.hand.offered = null;
  }

  /**
   * The player has acted, and should see it at once.
   * @param {Answer} action
   */
  answer(action) {
    // First, so that it leaves before the page is drawn again.
    this.seat.answer(action);
    toast("");
    this.nextAt = 0;
    const play = this.onItsWay;
    this.shownEarly = play ? action.step : -1;
    if (play) sound(play.cards.length ? "play" : "pass");
  }

  /**
   * @param {number} seat
   * @param {"happy" | "sad"} mood
   * @param {number} lasting
   */
  feel(seat, mood, lasting) {
    const feeling = { mood };
    this.moods.set(seat, feeling);
    this.after(lasting, () => this.moods.get(seat) === feeling && this.moods.delete(seat));
    redraw();
  }

  /**
   * Forgotten if the table is laid afresh first.
   * @param {number} delay
   * @param {() => unknown} act
   */
  after(delay, act) {
    const call = () => {
      act();
      redraw();
    };
    this.timers.push(setTimeout(call, delay));
  }

  advance() {
    clearTimeout(this.pause);
    while (this.queue.length) {
      const wait = this.nextAt - performance.now();
      if (wait > 0 && this.queue.length <= LONGEST_QUEUE) {
        this.pause = setTimeout(() => this.advance(), wait);
        break;
      }
      this.show(/** @type {TableState} */ (this.queue.shift()));
    }
    this.hand.offerOnlyPlay();
    redraw();
  }

  /** @param {TableState} state */
  show(state) {
    const before = this.state;
    const { board, event } = state;
    const moved = event === "played" || event === "answered";
    const follows =
      before?.step === state.step - Number(moved) &&
      before.seat === state.seat &&
      before.table === state.table &&
      before.veiled === state.veiled;
    this.state = state;
    this.turningOver = follows && Boolean(before.private?.covered);
    this.hand.keep(state.private?.hand ?? []);
    if (board && event === "dealt") this.deal(state, board);
    else if (board && event === "played" && follows && !this.dealing) this.play(before, state, board);
    else if (board && event === "answered" && follows && !this.dealing) this.bid(before, state);
    else if (!follows || moved) this.showAsItStands(state);
  }

  reset() {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    effects.clear();
    this.laid.clear();
    this.moods.clear();
    this.dealing = this.showsResult = false;
    this.nextAt = 0;
  }

  /** @param {TableState} state */
  showAsItStands(state) {
    this.reset();
    const top = toBeat(state);
    if (top) this.lay(state, top, false);
    this.showsResult = state.phase === "settled" && !state.veiled;
    this.callPlayer(state);
  }

  /**
   * @param {TableState} state
   * @param {Turn} turn
   * @param {boolean} flies
   */
  lay(state, { seat, cards = [], kind }, flies) {
    this.laid.set(seat, { key: `${state.step}`, cards, kind, flies });
  }

  /**
   * @param {TableState} state
   * @param {Board} board
   */
  deal(state, board) {
    this.reset();
    this.hand.selected = [];
    const lasts = effects.deal(layoutOf(state), Math.max(...board.counts));
    this.dealing = true;
    this.nextAt = performance.now() + lasts;
    sound("deal");
    if (state.phase === "bidding") preload(["effects/flag"]);
    this.after(lasts, () => {
      this.dealing = false;
      this.hand.offerOnlyPlay();
      this.nameLeader(state);
      this.callPlayer(state);
    });
  }

  /** @param {TableState} state */
  nameLeader(state) {
    const leader = state.board?.turn ?? 0;
    if (state.phase === "playing" && !isMine(state, leader)) effects.announce(spotOf(state, leader), _("Leads"));
  }

  /**
   * @param {TableState} before
   * @param {TableState} state
   */
  bid(before, state) {
    const bidder = bidderOf(state);
    say(state.players[before.board?.turn ?? 0], bidder === null ? "no_bid" : "bid");
    sound(bidder === null ? "pass" : "alarm");
    this.nextAt = performance.now() + (bidder === null ? DECLINE_RESTS : effects.PENALTY);
    if (bidder === null) {
      this.nameLeader(state);
    } else {
      effects.proclaim(_("Shut-out bid!"), "flag");
      this.feel(bidder, "happy", effects.PENALTY);
    }
    this.callPlayer(state);
  }

  /** @param {TableState} state */
  callPlayer(state) {
    if (!(state.private?.choices?.offers.length || state.private?.may_bid)) return;
    const call = () => {
      if (this.state?.step !== state.step || !this.myTurn) return;
      sound("turn");
      buzz();
    };
    this.after(200, call);
    this.after(REMIND_AFTER, call);
  }

  /**
   * @param {TableState} before
   * @param {TableState} state
   * @param {Board} board
   */
  play(before, state, board) {
    const turn = board.history[board.history.length - 1];
    const player = state.players[turn.seat];
    this.nextAt = performance.now() + effects.FLIGHT;
    if (!toBeat(before)) this.laid.clear();
    this.lay(state, turn, true);
    if (typeof board.turn === "number") this.laid.delete(board.turn);
    if (before.step !== this.shownEarly) sound(turn.cards ? "play" : "pass");
    say(player, callFor(turn, Boolean(state.terms.options.must_play)));
    this.showEffect(state, turn);
    if (turn.cards && board.counts[turn.seat] === 1) {
      sound("alarm", 250);
      say(player, "last-card");
    }
    if (state.outcome) {
      showEnding(this, before, state, state.outcome, turn.kind === "bomb" ? 1200 : 700);
      return;
    }
    if (!toBeat(state)) this.after(TRICK_RESTS, () => this.state?.step === state.step && this.laid.clear());
    this.pay(before, state);
    this.callPlayer(state);
  }

  /**
   * @param {TableState} state
   * @param {Turn} turn
   */
  showEffect(state, { seat, kind }) {
    const spot = spotOf(state, seat);
    if (kind === "bomb") {
      effects.bomb(spot);
      sound("bomb", effects.FUSE);
      for (const each of state.players.keys()) this.feel(each, each === seat ? "happy" : "sad", 1400);
    } else if (kind === "plane" || kind === "triple_chain") {
      effects.plane(kind);
      sound("plane");
      this.feel(seat, "happy", 1300);
    } else if (kind === "straight" || kind === "pair_chain") {
      effects.streak(spot, kind);
      sound("straight", 150);
    }
  }

  /**
   * Moves coins for whatever changed the totals.
   * @param {TableState} before
   * @param {TableState} state
   */
  pay(before, state) {
    const gains = state.totals.map((total, seat) => ({
      spot: spotOf(state, seat),
      amount: total - before.totals[seat],
    }));
    if (!this.scoring || !gains.some(({ amount }) => amount)) return;
    effects.pay(gains);
    sound("coins", 300);
  }
}

/**
 * @param {Turn} turn
 * @param {boolean} mustPlay
 */
export function callFor({ kind, cards }, mustPlay) {
  if (!cards) return mustPlay ? "cannot" : "pass";
  return kind === "single" || kind === "pair" ? `${kind}-${cards[0][0]}` : kind;
}
