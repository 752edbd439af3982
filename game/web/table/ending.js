// The moments between a deal's last play and its result.

/** @import { Outcome } from "protocol" */
/** @import { TableState } from "../client/table-state.js" */
/** @import { Director } from "./director.js" */
import { highFirst } from "../client/cards.js";
import { _, nameOf, read } from "../client/language.js";
import { bidderOf, hasWon } from "../client/table-state.js";
import { say, sound } from "../ui/sound.js";
import { spotOf } from "./layout.js";
import * as effects from "./effects.js";

const PAYING = 1500;
const VICTORY = 2800;

/**
 * What is written beside the winner.
 * @param {TableState} state
 */
export function winnerWord(state) {
  const bidder = bidderOf(state);
  if (bidder === null) return _("First out");
  return bidder === state.outcome?.winner ? _("Made the bid") : _("Broke the bid");
}

/**
 * The hands are shown with any penalty, then each seat's 名堂 in turn, and then the points move.
 * @param {Director} director
 * @param {TableState} before
 * @param {TableState} state
 * @param {Outcome} outcome
 * @param {number} delay
 */
export function showEnding(director, before, state, outcome, delay) {
  const { shut_out: shutOut = [], liable = null, specials = [], spring } = outcome;
  const penalised = shutOut.length || liable !== null || spring || bidderOf(state) !== null;
  const verdict = director.scoring && penalised ? effects.PENALTY : 0;
  const holders = [...new Set(specials.map(({ seat }) => seat))];
  const paysAt = verdict + holders.length * effects.SPECIAL;
  director.after(delay, () => {
    outcome.hands.forEach((hand, seat) => {
      director.feel(seat, hasWon(state, seat) ? "happy" : "sad", paysAt + PAYING);
      // The play that broke a bid stays where it lies.
      if (seat !== outcome.winner && seat !== state.private?.seat) {
        director.laid.set(seat, { key: "left", cards: highFirst(hand), kind: null, flies: true });
      }
    });
    if (verdict) showVerdict(state, outcome);
  });
  holders.forEach((holder, order) => {
    director.after(delay + verdict + order * effects.SPECIAL, () => {
      const names = specials.filter(({ seat }) => seat === holder).map(({ name }) => read(name));
      effects.special(nameOf(state.players[holder]), names.join(" · "));
      director.feel(holder, "happy", paysAt + PAYING);
      sound("chime");
      say(state.players[holder], "special");
    });
  });
  const key = state.players[outcome.winner].look?.victory;
  const victory = key && import("./victory.js").then(({ fetchVictory }) => fetchVictory(key)).catch(() => null);
  director.after(delay + paysAt, () => {
    const won = !state.seated || hasWon(state, state.seat);
    const petals = () => won && effects.petals();
    if (victory) victory.then((play) => (play ? play() : petals()));
    else petals();
    sound(won ? "win" : "lose", 100);
    director.pay(before, state);
  });
  director.after(delay + paysAt + (key ? VICTORY : PAYING), () => {
    effects.clear();
    director.showsResult = true;
  });
}

/**
 * @param {TableState} state
 * @param {Outcome} outcome
 */
function showVerdict(state, { shut_out: shutOut = [], liable = null, spring, winner }) {
  const bidder = bidderOf(state);
  for (const seat of shutOut) effects.penalty(spotOf(state, seat), "padlock", _("Shut out"));
  if (liable !== null) effects.penalty(spotOf(state, liable), "wok", _("Pays for all"));
  if (bidder === winner) effects.proclaim(_("Made the bid"), "flag");
  else if (bidder !== null) effects.proclaim(_("The bid failed"), "flag-broken");
  if (spring) {
    effects.proclaim(_("Spring!"), "blossom");
    effects.petals();
    say(state.players[winner], "spring");
  }
  sound(liable === null && (bidder ?? winner) === winner ? "shutout" : "wok", 300);
}
