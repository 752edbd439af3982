// How far a question's plays have gone by. It outlasts a cut, and stops when nobody can see it.

/** @import { Quiz } from "protocol" */
import { memory } from "../client/memory.js";
import { callFor } from "../table/director.js";
import { redraw } from "../ui/dom.js";
import { say, sound } from "../ui/sound.js";

const FIRST_PLAY_AFTER = 400;
const LAST_PLAY_STAYS = 1.3;
const LARGE_PRINT_RATE = 0.75;
/** A tap that was meant for the last play must not answer the question that takes its place. */
const CHOICES_WAIT = 500;

export class Watch {
  /**
   * @param {Quiz} quiz
   * @param {number} step
   * @param {boolean} answered
   */
  constructor(quiz, step, answered) {
    this.quiz = quiz;
    this.step = step;
    /** @type {"ready" | "watching" | "asked"} */
    this.stage = answered ? "asked" : "ready";
    this.shown = answered ? quiz.turns.length : 0;
    this.seen = answered;
    this.answered = answered;
    this.paused = false;
    this.armed = true;
    /** @type {number | null} An answer that is on its way. */
    this.chosen = null;
    this.timer = 0;
  }

  get turns() {
    return this.quiz.turns.slice(0, this.shown);
  }

  get counts() {
    return this.quiz.turns[this.shown - 1]?.counts ?? this.quiz.counts;
  }

  get hand() {
    const played = this.turns.flatMap(({ cards }) => cards ?? []);
    return this.quiz.hand.filter((card) => !played.includes(card));
  }

  /**
   * The seat's latest turn in this trick, by its number from 0.
   * @param {number} seat
   */
  latestOf(seat) {
    for (let at = this.shown - 1; at >= 0; at -= 1) {
      if (this.quiz.turns[at].seat === seat) return at;
      if (this.quiz.turns[at].leads) break;
    }
    return null;
  }

  begin() {
    this.stop();
    Object.assign(this, { stage: "watching", shown: 0, paused: false });
  }

  /** @param {boolean} on */
  pause(on) {
    this.stop();
    this.paused = on;
  }

  /** Each draw calls it, so nothing goes by once another screen is up. */
  keepGoing() {
    if (this.timer || this.stage !== "watching" || this.paused) return;
    const { turns, pace } = this.quiz;
    const last = turns[this.shown - 1];
    const stays = 1000 * pace * (last?.cards?.length ? 1 : 0.5) * (this.shown === turns.length ? LAST_PLAY_STAYS : 1);
    const go = () => {
      if (document.hidden || document.querySelector(".veil")) this.pause(true);
      else this.showNext();
      redraw();
    };
    this.timer = setTimeout(go, last ? stays / (memory.largePrint ? LARGE_PRINT_RATE : 1) : FIRST_PLAY_AFTER);
  }

  showNext() {
    this.stop();
    const turn = this.quiz.turns[this.shown];
    if (!turn) {
      this.finish();
      return;
    }
    this.shown += 1;
    sound(turn.cards?.length ? "play" : "pass");
    say(this.quiz.players[turn.seat], callFor(turn, this.quiz.must_play));
  }

  finish() {
    this.stop();
    Object.assign(this, { stage: "asked", shown: this.quiz.turns.length, seen: true, armed: false });
    setTimeout(() => {
      this.armed = true;
      redraw();
    }, CHOICES_WAIT);
  }

  stop() {
    clearTimeout(this.timer);
    this.timer = 0;
  }
}
