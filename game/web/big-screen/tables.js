// One table, large, on a big screen.

/** @import { Outcome, RoomState } from "protocol" */
/** @import { AppAtTable } from "../app.js" */
/** @import { TableState } from "../client/table-state.js" */
/** @import { Sitter } from "../table/seats.js" */
import { highFirst } from "../client/cards.js";
import { _, nameOf, read, signed } from "../client/language.js";
import { veilText, waitingText } from "../client/people.js";
import { winnerWord } from "../table/ending.js";
import { layoutOf } from "../table/layout.js";
import { biddingText, figure, laid, plate, sittersAt } from "../table/seats.js";
import { h } from "../ui/dom.js";
import { placed, rem, viewport } from "../ui/viewport.js";
import { fan, points } from "../ui/widgets.js";

const GAP = 6;
const [LARGEST_GAIN, LARGEST_WORD] = [36, 25];
/** A digit's width, in its height. */
const DIGIT = 0.58;

/**
 * @param {RoomState} room
 * @param {TableState} state
 */
export function news(room, state) {
  const turn = state.board?.turn;
  if (state.veiled) return veilText(state);
  return typeof turn === "number"
    ? biddingText(state) || _("{name} to play", { name: nameOf(state.players[turn]) })
    : waitingText(room, state.table);
}

/** @param {AppAtTable} app */
export function oneTable({ director, talk, room, state }) {
  const layout = layoutOf(state);
  const sitters = sittersAt(director, state, layout);
  const outcome = director.showsResult && state.outcome;
  return h(
    ".screen.table",
    { "data-step": state.step, style: { "--top": rem(layout.top), "--felt": rem(layout.felt) } },
    h(".room"),
    sitters.map(figure),
    h(".felt"),
    sitters.map(plate),
    outcome ? sitters.map((sitter) => verdict(sitter, outcome)) : sitters.map(laid),
    outcome && sitters.map((sitter) => specialHands(sitter, outcome)),
    h(".prompt.centred", { style: placed(layout.call) }, h("p.call.name", news(room, state))),
    sitters.map((sitter) => talk.bubble(sitter)),
  );
}

/**
 * A seat's cards left and its points, which are as large as their share of the column allows.
 * @param {Sitter} sitter
 * @param {Outcome} outcome
 */
function verdict({ state, seat, spot: { play: box } }, outcome) {
  const amount = outcome.points[seat];
  const length = DIGIT * signed(amount).length;
  const size = Math.min(LARGEST_GAIN, box.width / (viewport.wide ? 2 : 1) / length);
  const room = viewport.wide
    ? { width: box.width - size * length - 2 * GAP, height: box.height * 0.8 }
    : { width: box.width, height: box.height * 0.6 };
  // Four characters, on one line.
  const word = { "font-size": rem(Math.min(LARGEST_WORD, room.width / 4.2)) };
  return h(
    ".verdict.centred",
    { style: placed(box) },
    seat === outcome.winner
      ? h("p.call", { style: word }, winnerWord(state))
      : fan(highFirst(outcome.hands[seat]), room),
    h("p.call", { style: { "font-size": rem(size) } }, points(amount)),
  );
}

/**
 * A seat's 春天 and 名堂, which its cards left do not explain.
 * @param {Sitter} sitter
 * @param {Outcome} outcome
 */
function specialHands({ seat, spot: { plate } }, { specials = [], spring, winner }) {
  const names = specials.filter((each) => each.seat === seat).map(({ name }) => read(name));
  if (spring && seat === winner) names.unshift(_("Spring ×2"));
  const style = placed({ ...plate, y: plate.y - plate.height });
  return names.length > 0 && h(".specials.centred", { style }, h("p.tag", names.join(" · ")));
}
