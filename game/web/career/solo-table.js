// The table that a career has open: what a room's session and main.js keep, for one person.

/** @import { FromClient, FromRoom, Reviewed, RoomState, Rulebook, TableOpened, Update } from "protocol" */
/** @import { TableState } from "../client/table-state.js" */
import { _, read } from "../client/language.js";
import { Seat } from "../client/seat.js";
import { tableStateOf } from "../client/table-state.js";
import { Director } from "../table/director.js";
import { toast } from "../ui/overlays.js";
import { forThePlay, preloadSlowly, takeDecor } from "../ui/pictures.js";
import { sound } from "../ui/sound.js";
import { lessonLayout, openHandsLayout, replayLayout } from "./layouts.js";

/** @typedef {{[Message in FromRoom as Message["type"]]?: Message}} Heard The newest message of each type. */

export class SoloTable {
  /**
   * @param {TableOpened} opened
   * @param {(message: FromClient) => void} send
   */
  constructor(opened, send) {
    this.opened = opened;
    this.send = send;
    this.seat = new Seat(send, () => {});
    this.director = new Director(this.seat);
    this.director.scoring = !["puzzle", "drill"].includes(opened.kind);
    /** @type {Heard} */
    this.heard = {};
    /** @type {Map<number, Reviewed | null>} By the result's step. Null has been asked for. */
    this.reviews = new Map();
    /** The raised cards that 陪练 was last told of. */
    this.considered = "";
    if (opened.kind === "puzzle") this.director.hand.noHint = _("No play wins from here. Undo, or start again.");
  }

  /** @returns {RoomState | null} */
  get room() {
    return this.heard.room ?? null;
  }

  /** @returns {Rulebook | null} */
  get rulebook() {
    return this.heard.rulebook ?? null;
  }

  /** What each seat was dealt, where the hands are open. */
  get dealt() {
    return this.heard.puzzle_status?.dealt ?? this.heard.stage_status?.dealt ?? [];
  }

  /** @param {FromRoom} message */
  hear(message) {
    const { director, seat, opened } = this;
    Object.assign(this.heard, { [message.type]: message });
    if (message.type === "room") {
      takeDecor({ place: opened.place ?? message.place, back: opened.back });
    } else if (message.type === "update" && this.room) {
      this.see(message, this.room);
    } else if (message.type === "advice") {
      seat.advice = message;
      director.hand.advise();
    } else if (message.type === "refused") {
      seat.unanswer();
      toast(read(message.text));
      sound("refuse");
    } else if (message.type === "corrected") {
      seat.unanswer();
      director.hand.select(message.wanted);
      const raised = _("That is allowed, but this lesson needs the raised cards.");
      toast(message.wanted.length ? raised : _("That is allowed, but this lesson needs a pass."));
    } else if (message.type === "reviewed") {
      this.reviews.set(message.step ?? 0, message);
    } else if (message.type === "stage_status" && message.dealt?.length) {
      director.scoring = false;
      director.hand.noHint = _("No play wins from here. Start again.");
    } else if (message.type === "sparring_status" && message.mistake) {
      sound("chime");
    } else if (message.type === "drill_status" && message.verdict) {
      sound(message.verdict.mistake ? "refuse" : "chime");
    }
  }

  /**
   * @param {Update} update
   * @param {RoomState} room
   */
  see(update, room) {
    const { director, opened } = this;
    const state = tableStateOf(update, room);
    // Everybody else here is a bot, so none is marked as one.
    state.players = state.players.map(({ level: _level, ...player }) => player);
    if (opened.kind === "lesson") state.layout = lessonLayout;
    else if (opened.kind === "replay") state.layout = replayLayout;
    else if (opened.kind === "puzzle" || (opened.kind === "stage" && state.terms.counter === false)) {
      state.layout = openHandsLayout;
    }
    if (opened.kind === "replay") {
      // Nothing is asked of the viewer, and each tap is answered at once.
      state.private &&= { seat: state.seat, hand: state.private.hand };
      director.nextAt = 0;
    }
    director.hand.raisesOnlyPlay = opened.kind !== "lesson";
    this.seat.see(state);
    director.receive(state);
    if (opened.kind === "replay" && state.event !== "played") this.layLastRound(state);
    if (state.board?.history.length) preloadSlowly(forThePlay(state.players), () => {});
  }

  /**
   * After a jump, so that the play is seen beside what it answered.
   * @param {TableState} state
   */
  layLastRound(state) {
    for (const turn of state.board?.history.slice(-state.players.length) ?? []) this.director.lay(state, turn, false);
  }

  /**
   * Null until it has come.
   * @param {TableState} result
   */
  reviewOf({ step }) {
    if (!this.reviews.has(step)) {
      this.reviews.set(step, null);
      this.send({ type: "ask_review", step });
    }
    return this.reviews.get(step) ?? null;
  }
}
