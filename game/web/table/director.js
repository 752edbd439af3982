// Turns the host's updates into animation and sound, in order and at a human pace, however fast they arrive.

/** @import { Bet, Bid, Board, Play, Turn } from "protocol" */
/** @import { Seat } from "../client/seat.js" */
/** @import { TableState } from "../client/table-state.js" */
import { _ } from "../client/language.js";
import { bidderOf, isMine, placeOf, toBeat } from "../client/table-state.js";
import { redraw } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";
import { preload } from "../ui/pictures.js";
import { buzz, say, sound } from "../ui/sound.js";
import * as effects from "./effects.js";
import { showEnding } from "./ending.js";
import { Hand } from "./hand.js";
import { layoutOf } from "./layout.js";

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
    this.dealing = false;
    this.turningOver = false;
    this.showsResult = false;
    this.heardAt = 0;
    this.nextAt = 0;
    this.pause = 0;
    this.ticking = 0;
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
    const left = latest.clock - (latest.held ? 0 : (Date.now() - this.heardAt) / 1000);
    // The dealing is not on the clock. Only a phone that sleeps is given longer than it.
    const limit = latest.players.every((player) => player.online !== false) && latest.terms.clock;
    return Math.ceil(Math.max(0, limit ? Math.min(left, limit) : left));
  }

  /** @param {TableState} tableState */
  receive(tableState) {
    this.latest = tableState;
    this.heardAt = Date.now();
    clearInterval(this.ticking);
    if (typeof tableState.clock === "number") this.ticking = setInterval(redraw, 500);
    // After a reconnection, what was still to be shown is old news.
    const elsewhere = tableState.step !== this.state?.step || tableState.table !== this.state.table;
    if (tableState.event === "synced" && elsewhere) this.queue = [];
    this.queue.push(tableState);
    this.advance();
  }

  clear() {
    this.reset();
    clearInterval(this.ticking);
    this.queue = [];
    this.state = this.latest = null;
  }

  /**
   * The player has acted, and should see it at once.
   * @param {Play | Bet | Bid} action
   */
  answer(action) {
    // First, so that it leaves before the page is drawn again.
    this.seat.answer(action);
    toast("");
    this.nextAt = 0;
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
   * @param {TableState} tableState
   * @param {number} seat
   */
  spot(tableState, seat) {
    return layoutOf(tableState).spots[placeOf(tableState, seat)];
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
    redraw();
  }

  /** @param {TableState} tableState */
  show(tableState) {
    const before = this.state;
    const { board, event } = tableState;
    const moved = event === "played" || event === "answered";
    const follows =
      before?.step === tableState.step - Number(moved) &&
      before.seat === tableState.seat &&
      before.table === tableState.table &&
      before.veiled === tableState.veiled;
    this.state = tableState;
    this.turningOver = follows && Boolean(before.private?.covered);
    this.hand.keep(tableState.private?.hand ?? []);
    if (board && event === "dealt") this.deal(tableState, board);
    else if (board && event === "played" && follows && !this.dealing) this.play(before, tableState, board);
    else if (board && event === "answered" && follows && !this.dealing) this.bid(before, tableState);
    else if (!follows || moved) this.showAsItStands(tableState);
  }

  reset() {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    effects.clear();
    this.laid.clear();
    this.moods.clear();
    this.dealing = this.showsResult = false;
    this.nextAt = 0;
  }

  /** @param {TableState} tableState */
  showAsItStands(tableState) {
    this.reset();
    const top = toBeat(tableState);
    if (top) this.lay(tableState, top, false);
    this.showsResult = tableState.phase === "settled" && !tableState.veiled;
    this.callPlayer(tableState);
  }

  /**
   * @param {TableState} tableState
   * @param {Turn} turn
   * @param {boolean} flies
   */
  lay(tableState, { seat, cards = [], kind }, flies) {
    this.laid.set(seat, { key: `${tableState.step}`, cards, kind, flies });
  }

  /**
   * @param {TableState} tableState
   * @param {Board} board
   */
  deal(tableState, board) {
    this.reset();
    this.hand.selected = [];
    const lasts = effects.deal(layoutOf(tableState), Math.max(...board.counts));
    this.dealing = true;
    this.nextAt = performance.now() + lasts;
    sound("deal");
    if (tableState.phase === "bidding") preload(["effects/flag"]);
    this.after(lasts, () => {
      this.dealing = false;
      this.nameLeader(tableState);
      this.callPlayer(tableState);
    });
  }

  /** @param {TableState} tableState */
  nameLeader(tableState) {
    const leader = tableState.board?.turn ?? 0;
    if (tableState.phase === "playing" && !isMine(tableState, leader))
      effects.announce(this.spot(tableState, leader), _("Leads"));
  }

  /**
   * @param {TableState} before
   * @param {TableState} tableState
   */
  bid(before, tableState) {
    const bidder = bidderOf(tableState);
    say(tableState.players[before.board?.turn ?? 0], bidder === null ? "no_bid" : "bid");
    sound(bidder === null ? "pass" : "alarm");
    this.nextAt = performance.now() + (bidder === null ? DECLINE_RESTS : effects.PENALTY);
    if (bidder === null) {
      this.nameLeader(tableState);
    } else {
      effects.proclaim(_("Shut-out bid!"), "flag");
      this.feel(bidder, "happy", effects.PENALTY);
    }
    this.callPlayer(tableState);
  }

  /** @param {TableState} tableState */
  callPlayer(tableState) {
    if (!(tableState.private?.choices?.offers.length || tableState.private?.may_bid)) return;
    const call = () => {
      if (this.state?.step !== tableState.step || !this.myTurn) return;
      sound("turn");
      buzz();
    };
    this.after(200, call);
    this.after(REMIND_AFTER, call);
  }

  /**
   * @param {TableState} before
   * @param {TableState} tableState
   * @param {Board} board
   */
  play(before, tableState, board) {
    const turn = board.history[board.history.length - 1];
    const player = tableState.players[turn.seat];
    this.nextAt = performance.now() + effects.FLIGHT;
    if (!toBeat(before)) this.laid.clear();
    this.lay(tableState, turn, true);
    if (typeof board.turn === "number") this.laid.delete(board.turn);
    sound(turn.cards ? "play" : "pass");
    say(player, callFor(turn, Boolean(tableState.terms.options.must_play)));
    this.flourish(tableState, turn);
    if (turn.cards && board.counts[turn.seat] === 1) {
      sound("alarm", 250);
      say(player, "last-card");
    }
    if (tableState.outcome) {
      showEnding(this, before, tableState, tableState.outcome, turn.kind === "bomb" ? 1200 : 700);
      return;
    }
    if (!toBeat(tableState)) this.after(TRICK_RESTS, () => this.state?.step === tableState.step && this.laid.clear());
    this.pay(before, tableState);
    this.callPlayer(tableState);
  }

  /**
   * @param {TableState} tableState
   * @param {Turn} turn
   */
  flourish(tableState, { seat, kind }) {
    const spot = this.spot(tableState, seat);
    if (kind === "bomb") {
      effects.bomb(spot);
      sound("bomb", effects.FUSE);
      for (const each of tableState.players.keys()) this.feel(each, each === seat ? "happy" : "sad", 1400);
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
   * @param {TableState} tableState
   */
  pay(before, tableState) {
    const gains = tableState.totals.map((total, seat) => ({
      spot: this.spot(tableState, seat),
      amount: total - before.totals[seat],
    }));
    if (!gains.some(({ amount }) => amount)) return;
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
