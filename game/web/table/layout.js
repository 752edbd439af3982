// Where everything at the table goes, in design units. Place 0 is the viewer's, and play runs to the right.

/** @import { TableState } from "../client/table-state.js" */
/** @import { Box } from "../ui/viewport.js" */
import { HAND_SIZES } from "../catalogue.js";
import { memory } from "../client/memory.js";
import { placeOf } from "../client/table-state.js";
import { viewport } from "../ui/viewport.js";
import { CARD_SHAPE } from "../ui/widgets.js";

/**
 * `figure` is the mascot's box, where there is room for one, and `head` what props are thrown at. The viewer knows
 * what they said, so their own `speech` is one line over their plate, where it hides nothing that they need.
 * @typedef {{x: number, y: number}} Point
 * @typedef {{
 *   side: "left" | "centre" | "right", figure: Box | null, head: Point, plate: Box, play: Box, speech?: Box
 * }} Spot
 * @typedef {Box & {card: number, rowStep: number, across: number}} HandBox
 * @typedef {{top: number, felt: number, spots: Spot[], hand: HandBox, tools: Box, controls: Box, call: Box}} Layout
 */

export const LIFT = 16;
export const MARGIN = 7;
export const PLATE = 46;
const COUNTER = 46;
/** A mascot's height, and the depth of its head's centre, in widths. */
const FIGURE = { height: 380 / 354, head: 173 / 354 };

/** @type {(x: number, y: number, width: number, height: number) => Box} */
export const box = (x, y, width, height) => ({ x, y, width, height });
/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
/** @type {(head: Point, size: number) => Box} */
export const figureAt = ({ x, y }, size) => box(x - size / 2, y - size * FIGURE.head, size, size * FIGURE.height);

/** @param {Box} area */
export function centre({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {TableState} state
 * @returns {Layout}
 */
export function layoutOf(state) {
  const seats = state.players.length;
  if (state.layout) return state.layout(state);
  if (state.shared) return bigScreen(seats);
  const cards = HAND_SIZES[Number(state.terms.options.deck)];
  return viewport.wide ? landscape(seats, cards) : portrait(seats, cards, hasCounter(state) ? COUNTER : 0);
}

/** @type {(state: TableState, seat: number) => Spot} */
export const spotOf = (state, seat) => layoutOf(state).spots[placeOf(state, seat)];

/** @param {TableState} state */
export function hasCounter(state) {
  return state.terms.counter !== false && state.private !== null;
}

/**
 * Everyone sits along the far side, and there is no hand.
 * @param {number} seats
 * @returns {Layout}
 */
function bigScreen(seats) {
  const { width, height } = viewport;
  const [top, column] = [46, width / seats];
  const size = Math.min(height * 0.32, column * 1.1);
  const plates = top + height * 0.27;
  const call = box(MARGIN, height - (viewport.wide ? 104 : 120), width - 2 * MARGIN, 34);
  const playTop = plates + PLATE + 12;
  const spots = Array.from({ length: seats }, (_each, seat) => {
    const head = { x: (seat + 0.5) * column, y: plates - size * 0.46 };
    return /** @type {Spot} */ ({
      side: "centre",
      head,
      figure: figureAt(head, size),
      plate: box(seat * column + 4, plates, column - 8, PLATE),
      play: box(seat * column + 8, playTop, column - 16, Math.min(150, call.y - playTop - 4)),
    });
  });
  const none = box(0, height, 0, 0);
  const hand = { ...none, card: 0, rowStep: 0, across: 0 };
  return { top, felt: plates - 22, spots, hand, tools: none, controls: none, call };
}

/**
 * As few rows as leave a finger's width of every card. It is kept for a full hand, so that nothing moves as cards go.
 * @param {number} cards
 * @param {number} bottom
 * @param {number} tallest
 * @returns {HandBox}
 */
function handAbove(cards, bottom, tallest) {
  const { width, touch, wide } = viewport;
  const room = width - 2 * MARGIN;
  const wanted = memory.largeCards ? (wide ? 92 : 88) : 68;
  const least = Math.max(touch, wanted * (wide ? 0.46 : 0.62));
  const rows = Math.ceil(cards / (1 + Math.floor((room - wanted * 0.85) / least)));
  const fullRow = Math.ceil(cards / rows);
  const card = Math.min(wanted, room - (fullRow - 1) * least, (tallest - (rows - 1) * touch) / CARD_SHAPE);
  const across = Math.max(fullRow, 1 + Math.floor((room - card) / least));
  const rowStep =
    rows === 1 ? 0 : clamp((tallest - card * CARD_SHAPE) / (rows - 1), touch, Math.max(touch, card * 1.02));
  const height = card * CARD_SHAPE + (rows - 1) * rowStep;
  return { ...box(MARGIN, bottom - height, room, height), card, rowStep, across };
}

/**
 * A short screen loses the viewer's mascot first, and then the room.
 * @param {number} seats
 * @param {number} cards
 * @param {number} band the height of what hangs from the top bar
 * @param {number} open the height that is kept above the others' plates, for their hands
 * @returns {Layout}
 */
export function portrait(seats, cards, band, open = 0) {
  const { width, height, touch } = viewport;
  const top = touch + 8 + band;
  const buttons = Math.max(touch, height > 760 ? 60 : 54);
  const controls = box(MARGIN, height - buttons - 10, width - 2 * MARGIN, buttons);
  const fixed = top + open + PLATE + touch + LIFT + buttons + 20;
  const hand = handAbove(
    cards,
    controls.y - 10,
    height - fixed - (memory.largeCards || open || band > COUNTER ? 138 : 196),
  );
  const mine = hand.y - LIFT - touch;
  const spare = mine - top - PLATE;
  const room =
    spare - 146 < (seats === 3 ? 44 : 58) ? 0 : clamp(spare - 146, 0, Math.max(84, Math.min(180, spare * 0.44)));
  const plates = top + Math.max(room, open, 22);
  const playTop = plates + PLATE + 6;
  const playHeight = Math.min(82, (mine - playTop) / 2 - 2);
  const middle = box(MARGIN, playTop + playHeight + 4, width - 2 * MARGIN, mine - playTop - playHeight - 6);

  const column = (width - MARGIN) / (seats - 1);
  const size = Math.min(room * 1.1 + 22, seats > 3 ? column * 1.24 : 180);
  const others = Array.from({ length: seats - 1 }, (_each, at) => {
    const x = width - (at + 1) * column;
    const side = seats === 2 || (seats === 4 && at === 1) ? "centre" : at === 0 ? "right" : "left";
    const inset = side === "centre" || seats > 3 ? (column - MARGIN) / 2 : 68;
    const headX = side === "right" ? x + column - MARGIN - inset : x + inset;
    const head = { x: headX, y: room ? plates - Math.min(size * 0.54, room - size * 0.4) : plates + PLATE / 2 };
    return /** @type {Spot} */ ({
      side,
      head,
      figure: room ? figureAt(head, size) : null,
      plate: box(x, plates, column - MARGIN, PLATE),
      play: box(x, playTop, column - MARGIN, playHeight),
    });
  });

  const tall = middle.height >= 104;
  const head = { x: 66, y: tall ? mine - 52 : mine + touch / 2 };
  const inset = tall ? 118 : MARGIN;
  const myPlay = box(inset, middle.y, width - inset - MARGIN, Math.min(92, middle.height));
  /** @type {Spot} */
  const me = {
    side: "centre",
    head,
    figure: tall ? figureAt(head, 132) : null,
    plate: box(MARGIN, mine + (touch - PLATE) / 2, 150, PLATE),
    play: { ...myPlay, y: middle.y + (middle.height - myPlay.height) / 2 },
    speech: box(MARGIN, mine, width - 2 * MARGIN - 144, touch),
  };
  const tools = box(width - MARGIN - 140, mine, 140, touch);
  const call = tall ? box(118, middle.y, width - 236, middle.height) : middle;
  return {
    top,
    felt: room ? plates - Math.min(26, room * 0.17) : top - 60,
    spots: [me, ...others],
    hand,
    tools,
    controls,
    call,
  };
}

/**
 * @param {number} seats
 * @param {number} cards
 * @returns {Layout}
 */
export function landscape(seats, cards) {
  const { width, height, touch } = viewport;
  const top = touch + 6;
  const hand = handAbove(cards, height - 6, height - top - touch - LIFT - 110);
  const edge = clamp((width - 760) / 2, MARGIN, 60);
  const row = hand.y - LIFT - touch + 2;
  const spare = row - top;
  const below = clamp(spare - 160, spare < 130 ? 6 : 14, 110);
  // The fourth player's plate goes above the plays.
  const playHeight = Math.min(clamp(spare * 0.42, 62, 96), spare - below - (seats > 3 ? PLATE - 2 : 0));
  const playTop = row - below - playHeight;
  const room = playTop - top;
  const size = clamp(room + 56, 90, 220);
  const plateY = playTop + Math.min(24, playHeight - PLATE);
  const reach = 152;
  const between = width - 2 * (edge + reach);
  const column = between / (seats - 1);

  const others = Array.from({ length: seats - 1 }, (_each, at) => {
    const side = at === seats - 2 ? "left" : at === 0 ? "right" : "centre";
    const play = box(width - edge - reach - (at + 1) * column + 4, playTop, column - 8, playHeight);
    if (side === "centre") {
      const plate = box(width / 2 - 80, Math.max(top - 2, playTop - PLATE - 6), 160, PLATE);
      const small = Math.min(size, plate.y - top + 10);
      const head = small < 90 ? centre(plate) : { x: width / 2, y: plate.y - small * 0.46 };
      return /** @type {Spot} */ ({ side, head, figure: small < 90 ? null : figureAt(head, small), plate, play });
    }
    const head = {
      x: side === "left" ? edge + 58 : width - edge - 58,
      y: Math.max(plateY - size * 0.46, top + size * 0.46),
    };
    const plate = box(side === "left" ? edge : width - edge - reach + 4, plateY, reach - 4, PLATE);
    return /** @type {Spot} */ ({ side, head, figure: room < 52 ? null : figureAt(head, size), plate, play });
  });

  const tools = box(width - edge - touch - 76, row, touch + 76, touch);
  const buttons = clamp(tools.x - edge - 310, 250, 300);
  const controls = box(tools.x - buttons - 6, row, buttons, touch);
  const myHeight = Math.min(92, below + touch + 6);
  /** @type {Spot} */
  const me = {
    side: "centre",
    head: { x: edge + 24, y: row + touch / 2 },
    figure: null,
    plate: box(edge, row + (touch - PLATE) / 2, 140, PLATE),
    play: box(edge + reach, hand.y - 8 - myHeight, between, myHeight),
    speech: box(edge, row, 140, touch),
  };
  const call = box(edge + 142, row - 8, controls.x - edge - 144, touch + 12);
  return { top, felt: playTop - 32, spots: [me, ...others], hand, tools, controls, call };
}
