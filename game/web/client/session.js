// A person's side of a room: getting in, staying in, and the newest word from it.

/** @import { Chat, Damaged, DisconnectReason, Face, Finished, FromClient, FromRoom, Hello, KnockHeard } from "protocol" */
/** @import { LedgerRead, NightState, Remark, RoomState, Rulebook, Shelf } from "protocol" */
/** @import { Transport } from "./line.js" */
/** @import { Ticket } from "./memory.js" */
/** @import { Failure } from "./requests.js" */
/** @import { TableState } from "./table-state.js" */
import { PROTOCOL } from "../catalogue.js";
import { PATH, ROOM_CODE } from "./address.js";
import { Admission } from "./admission.js";
import { deviceKey, randomKey } from "./identity.js";
import { Line } from "./line.js";
import { memory, remember } from "./memory.js";
import { hostOf, meIn, peopleOf, wholeNight } from "./people.js";
import { Reviews } from "./reviews.js";
import { Seat } from "./seat.js";
import { tableStateOf } from "./table-state.js";
import { heldTicket, keepTicket, noteVisit } from "./visits.js";

/** @typedef {FromRoom | TableState | {type: "play_missed"}} SessionEvent */

const REDIAL_AFTER = 500;
const REOPENED_YET = 2000;
const REMARKS_KEPT = 100;
/** For so long a cut leaves the screen in use, and what is tapped meanwhile is sent afterwards. */
export const SHORT_CUT = 8000;
/** @type {DisconnectReason[]} After these the last screen stays. Any other goodbye leads back outside. */
const ENDINGS = ["match_over", "host_left", "adjourned"];
/** @type {DisconnectReason[]} After these the seat is still ours, and a tap takes it back. */
const INTERRUPTIONS = ["replaced", "flooding", "bad_message", "host_older", "host_newer"];

/**
 * A room that was reopened from an older file may have to enrol its holder again, so it says who they are.
 * @param {Ticket} ticket
 */
function placeOf({ token, room, name, mascot, display }) {
  return { token, room, name, mascot, display };
}

export class Session {
  /**
   * @param {string} secret from the link
   * @param {(event: SessionEvent) => void} tell
   * @param {() => void} changed
   */
  constructor(secret, tell, changed) {
    this.tell = tell;
    this.changed = changed;
    this.admission = new Admission(secret, (failure) => {
      this.failure = failure;
      this.unreachableSince = failure && (this.unreachableSince ?? Date.now());
      changed();
    });
    this.seat = new Seat(
      (action) => this.line?.send(action),
      () => tell({ type: "play_missed" }),
    );
    this.reviews = new Reviews((question) => this.line?.send(question));
    /** @type {RoomState | null} */
    this.room = null;
    /** @type {NightState | null} */
    this.night = null;
    /** @type {Map<number, TableState>} A big screen's newest from each table. */
    this.tableStates = new Map();
    /** @type {Remark[]} */
    this.remarks = [];
    /** @type {Finished | Damaged | null} The deal that was last asked for. */
    this.deal = null;
    this.voteEndsAt = 0;
    /** @type {Rulebook | null} */
    this.rulebook = null;
    /** @type {Shelf | null} */
    this.shelf = null;
    /** @type {LedgerRead | null} */
    this.ledger = null;
    /** @type {DisconnectReason | null} An ending or an interruption. `admission` has its own. */
    this.trouble = null;
    /** @type {Hello | null} What is said on every dial, for as long as a place is wanted. */
    this.hello = null;
    /** @type {Line | null} */
    this.line = null;
    /** @type {Transport} */
    this.transport = "unknown";
    /** @type {{message: FromClient, at: number}[]} */
    this.unsent = [];
    /** @type {Failure | "server_full" | null} Why the room was last out of reach, where that is known. */
    this.failure = null;
    /** @type {number | null} */
    this.unreachableSince = null;
    this.claiming = false;
    /** @type {KnockHeard | null} */
    this.knocking = null;
    this.timer = 0;
  }

  get closed() {
    return this.trouble !== null && ENDINGS.includes(this.trouble);
  }

  get display() {
    return Boolean(this.room && meIn(this.room).display);
  }

  get interrupted() {
    return this.trouble !== null && INTERRUPTIONS.includes(this.trouble);
  }

  start() {
    for (const event of ["pageshow", "online"]) addEventListener(event, () => this.wake());
    document.addEventListener("visibilitychange", () => this.wake());
    this.resume();
  }

  /** Back to the place that this browser holds, or else to asking for admission. */
  resume() {
    const ticket = heldTicket();
    if (ticket?.seated) this.greet(placeOf(ticket));
    else this.toDoor(null);
  }

  /**
   * @param {Face} face
   * @param {Pick<Hello, "claim" | "display" | "pin">} [how]
   */
  enter({ name = "", mascot }, how = {}) {
    if (!this.admission.preview || this.hello) return;
    const { room } = this.admission.preview;
    const { claim, display } = how;
    const ticket = heldTicket();
    if (ticket?.room === room && ticket.seated) {
      this.resume();
      return;
    }
    const known = ticket?.room === room && !ticket.display && !display;
    const same = known && (claim === undefined ? ticket.name === name : ticket.member === claim);
    const token = same ? ticket.token : randomKey();
    // Kept before the room answers, so that a reload just now leaves no second self behind.
    keepTicket({ room, token, name, mascot, display, seated: true });
    this.greet({ token, name, mascot, ...how });
  }

  async leave() {
    const line = this.line;
    await line?.send({ type: "leave" });
    this.giveUpTicket();
    this.toDoor(null);
    this.tell({ type: "goodbye", trouble: "removed" });
  }

  /** @param {FromClient} message */
  send(message) {
    if (this.line?.name) this.line.send(message);
    else if (this.room) this.unsent.push({ message, at: Date.now() });
  }

  /** @param {Omit<Hello, "type" | "protocol">} who */
  greet(who) {
    this.hello = { type: "hello", protocol: PROTOCOL, device: deviceKey(), ...this.admission.key, ...who };
    this.trouble = null;
    this.dial();
    this.changed();
  }

  dial() {
    this.hangUp();
    // A tab that nobody looks at must not take the seat from one that is in use.
    if (!this.hello || document.hidden) return;
    this.line = new Line(
      { ...this.hello, look: memory.look },
      (message) => this.hear(message),
      (failure) => this.redial(failure),
      this.transport,
    );
  }

  /** @param {Failure | "server_full" | null} failure */
  redial(failure) {
    this.hangUp();
    const turnedAway = failure === "server_full" || failure?.reason || this.trouble === "adjourned";
    const pause = turnedAway ? REOPENED_YET : this.unreachableSince === null ? 0 : REDIAL_AFTER;
    this.timer = setTimeout(() => this.dial(), pause);
    this.unreachableSince ??= Date.now();
    this.failure = failure;
    this.changed();
  }

  hangUp() {
    clearTimeout(this.timer);
    this.admission.stop();
    this.transport = this.line?.transport ?? this.transport;
    this.line?.close();
    this.line = null;
  }

  wake() {
    if (document.hidden || !this.hello) return;
    if (this.unreachableSince === null && this.line) {
      this.line.wake();
      return;
    }
    this.unreachableSince &&= Date.now();
    this.dial();
  }

  /** @param {DisconnectReason | null} trouble */
  toDoor(trouble) {
    this.hangUp();
    this.hello = this.room = this.night = this.rulebook = this.ledger = null;
    this.remarks = [];
    this.unsent = [];
    this.seat.unanswer();
    this.claiming = false;
    this.knocking = this.trouble = null;
    this.admission.watch(trouble);
    this.changed();
  }

  giveUpTicket() {
    const ticket = heldTicket();
    if (ticket && ticket.token === this.hello?.token) keepTicket({ ...ticket, seated: false });
  }

  /** @param {FromRoom} message */
  hear(message) {
    if (message.type === "ping" && this.unreachableSince === null) return;
    if (message.type === "goodbye" && message.trouble === "server_full") {
      this.redial(message.trouble);
      return;
    }
    this.unreachableSince = this.failure = null;
    if (message.type === "update" && this.room) {
      const state = tableStateOf(message, this.room);
      this.seat.see(state);
      if (state.event === "synced") this.reviews.askAgain();
      if (state.shared) this.tableStates.set(state.table, state);
      this.tell(state);
    } else {
      const whole = message.type === "night" ? wholeNight(this.night, message) : message;
      this.note(whole);
      this.tell(whole);
    }
    this.changed();
  }

  /** @param {FromRoom} message */
  note(message) {
    if (message.type === "room") this.settleIn(message);
    else if (message.type === "advice") this.seat.advice = message;
    else if (message.type === "refused") this.seat.unanswer();
    else if (message.type === "night") this.night = message;
    else if (message.type === "finished" || message.type === "damaged") this.deal = message;
    else if (message.type === "reviewed") this.reviews.hear(message);
    else if (message.type === "chat_log") this.remarks = message.remarks;
    else if (message.type === "chat") this.record(message);
    else if (message.type === "rulebook") this.rulebook = message;
    else if (message.type === "shelf") this.shelf = message;
    else if (message.type === "ledger") this.ledger = message;
    else if (message.type === "claim_heard") this.claiming = true;
    else if (message.type === "knock_heard") this.knocking = message;
    else if (message.type === "goodbye") this.part(message.trouble);
  }

  /** @param {Chat} chat */
  record({ member, what }) {
    const [face] = this.room ? peopleOf(this.room, [member]) : [];
    if (face && !face.level && what.type === "say")
      this.remarks = [...this.remarks, { face, what, member }].slice(-REMARKS_KEPT);
  }

  /** @param {RoomState} room */
  settleIn(room) {
    const { name, mascot, member, display } = meIn(room);
    const before = this.room && meIn(this.room);
    this.admission.passed(room.secret);
    if (this.hello) {
      const { token, device } = this.hello;
      const ticket = { room: room.room, token, name, mascot, member, display, seated: true };
      this.hello = { type: "hello", protocol: PROTOCOL, device, secret: room.secret, ...placeOf(ticket) };
      const changed = before?.name !== name || before?.mascot !== mascot || before.display !== display;
      if (changed || before.member !== member || room.secret !== this.room?.secret) {
        const host = hostOf(room);
        keepTicket(ticket, { secret: room.secret, host: host && { name: host.name, mascot: host.mascot } });
      }
      if (changed && !display) remember({ face: { name, mascot } });
    }
    for (const table of this.tableStates.keys()) {
      if (!display || !room.tables[table]?.phase) this.tableStates.delete(table);
    }
    this.voteEndsAt = Date.now() + 1000 * (room.ballot?.seconds ?? 0);
    this.trouble = null;
    const otherTerms = JSON.stringify(room.terms) !== JSON.stringify(this.room?.terms);
    if (this.rulebook && otherTerms) this.send({ type: "ask_rules" });
    this.room = room;
    this.claiming = false;
    this.knocking = null;
    for (const { message, at } of this.unsent.splice(0)) {
      if (Date.now() - at < SHORT_CUT || message.type.startsWith("ask_")) this.send(message);
    }
  }

  /** @param {DisconnectReason} trouble */
  part(trouble) {
    // The place is kept, and asked for until the host reopens the room. One that is still closing says that it has left.
    if (this.room && (trouble === "adjourned" || (trouble === "host_left" && this.trouble === "adjourned"))) {
      this.hangUp();
      this.trouble = "adjourned";
      this.timer = setTimeout(() => this.dial(), REOPENED_YET);
      return;
    }
    const interrupted = INTERRUPTIONS.includes(trouble);
    if (!interrupted && trouble !== "adjourned") this.giveUpTicket();
    if (ROOM_CODE && (trouble === "host_left" || trouble === "no_such_room")) noteVisit(PATH, null);
    if (interrupted || (this.room && ENDINGS.includes(trouble))) {
      this.hangUp();
      this.hello = null;
      this.trouble = trouble;
      return;
    }
    // A ticket from another evening, or one that was never honoured, is no news. Nor is a lapsed place on a server.
    const lapsed = trouble === "removed" && (ROOM_CODE || heldTicket()?.member === undefined);
    const stale = trouble === "other_room" || lapsed;
    this.toDoor(stale && !this.room ? null : trouble);
  }
}
