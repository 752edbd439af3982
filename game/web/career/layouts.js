// Where things go at the tables that have more to show than a room's: advice, open hands, or the coach.

/** @import { TableState } from "../client/table-state.js" */
/** @import { Layout, Spot } from "../table/layout.js" */
import { memory } from "../client/memory.js";
import { box, centre, clamp, figureAt, landscape, MARGIN, PLATE, portrait } from "../table/layout.js";
import { viewport } from "../ui/viewport.js";

export const OPEN_HAND = 62;
/** With fewer, a hand would be laid out in cards too large for its row. */
const LEAST_CARDS = 6;

/** @param {TableState} state */
function cardsDealt({ board, seat }) {
  const played = board?.history.flatMap((turn) => (turn.seat === seat && turn.cards) || []) ?? [];
  return Math.max(LEAST_CARDS, (board?.counts[seat] ?? 0) + played.length);
}

/**
 * The height of a lesson's advice. A hand of three rows needs the room more than large print does.
 * @param {TableState} state
 */
export function adviceHeight(state) {
  return memory.largePrint && cardsDealt(state) <= 12 ? 136 : 104;
}

/** @param {TableState} state */
export function lessonLayout(state) {
  const [seats, cards] = [state.players.length, cardsDealt(state)];
  return viewport.wide ? landscape(seats, cards) : portrait(seats, cards, adviceHeight(state));
}

/** @param {TableState} state */
export function openHandsLayout(state) {
  const [seats, cards] = [state.players.length, cardsDealt(state)];
  return viewport.wide ? landscape(seats, cards) : portrait(seats, cards, 0, OPEN_HAND + 12);
}

/**
 * No card is tapped, so the hand is one row. The coach has the `controls`: the foot, or on its side the right.
 * @param {TableState} state
 * @returns {Layout}
 */
export function replayLayout(state) {
  const { touch, wide } = viewport;
  const seats = state.players.length;
  const width = wide ? viewport.width * 0.56 : viewport.width;
  const height = wide ? viewport.height : viewport.height - (memory.largePrint ? 270 : 244);
  const top = touch + 8;
  const handHeight = height < 400 ? 60 : 76;
  const hand = box(MARGIN, height - handHeight - 6, width - 2 * MARGIN, handHeight);
  const spare = hand.y - top - PLATE - 6;
  const playHeight = clamp(spare * 0.3, PLATE, 80);
  const plates = hand.y - 2 * playHeight - PLATE - 16;
  const column = (width - MARGIN) / (seats - 1);
  const others = Array.from({ length: seats - 1 }, (_each, at) => {
    const plate = box(width - (at + 1) * column, plates, column - MARGIN, PLATE);
    const head = { x: centre(plate).x, y: plates - 116 };
    return /** @type {Spot} */ ({
      side: seats === 2 || (seats === 4 && at === 1) ? "centre" : at === 0 ? "right" : "left",
      head,
      figure: plates - top > 164 ? figureAt(head, 132) : null,
      plate,
      play: box(plate.x, plates + PLATE + 4, plate.width, playHeight),
    });
  });
  const play = box(MARGIN + 144, hand.y - playHeight - 6, width - 2 * MARGIN - 144, playHeight);
  const plate = box(MARGIN, hand.y - PLATE - 6, 140, PLATE);
  /** @type {Spot} */
  const me = { side: "centre", head: centre(plate), figure: null, plate, play };
  const coach = wide
    ? box(width, top, viewport.width - width, height - top)
    : box(0, height, width, viewport.height - height);
  return {
    top,
    felt: wide ? top - 14 : plates - 14,
    spots: [me, ...others],
    hand: { ...hand, card: 0, rowStep: 0, across: 0 },
    tools: box(0, hand.y, 0, 0),
    controls: coach,
    call: play,
  };
}
