// Every table at a glance: each in a frame of its own, with its players behind the felt and the play to beat on it.

/** @import { RoomState } from "protocol" */
/** @import { TableState } from "../client/table-state.js" */
import { DEFAULT_DEALS } from "../catalogue.js";
import { _, guiseOf, kindName } from "../client/language.js";
import { tableName } from "../client/people.js";
import { bidderOf, countOf, toBeat } from "../client/table-state.js";
import { knockoutIn } from "../sheets/parts.js";
import { passWord } from "../table/seats.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/pictures.js";
import { rem, viewport } from "../ui/viewport.js";
import { bidMark, fan, nameTag, points } from "../ui/widgets.js";
import { news } from "./tables.js";

const [BELOW, GAP] = [74, 9];
/** A frame at the size for which its styles are written, and the most that its height may be of its width. */
const FRAME = { width: 270, height: 168, font: 14, tallest: 0.9 };
/** In its font's size: the title and the edges, and what the names take of the felt. */
const [AROUND, NAMES] = [2.2, 1.3];
const COLOURS = ["orange", "sky", "jade", "violet"];

/**
 * In as many columns as leave the frames largest.
 * @param {number} tables
 * @param {number} above
 */
function frameFor(tables, above) {
  const ways = [1, 2, 3, 4, 5].map((columns) => {
    const width = (viewport.width - GAP) / columns - GAP;
    const height = (viewport.height - above - BELOW) / Math.ceil(tables / columns) - GAP;
    const font = FRAME.font * Math.min(width / FRAME.width, height / FRAME.height);
    return { width: Math.min(width, height * 2.3), height: Math.min(height, width * FRAME.tallest), font };
  });
  return ways.reduce((best, way) => (way.font > best.font ? way : best));
}

/**
 * @param {RoomState} room
 * @param {TableState[]} tableStates
 * @param {(table: number) => void} follow
 * @param {number} above what the standings take
 */
export function allTables(room, tableStates, follow, above) {
  const { width, height, font } = frameFor(tableStates.length, above);
  const felt = { width: width - 1.6 * font, height: (height - AROUND * font) / 2 - (NAMES + 0.5) * font };
  const tile = (/** @type {TableState} */ state) => {
    const figure = Math.min(width / state.players.length, (height - AROUND * font) / 2);
    const deal = _("Deal {number}/{deals}", { number: state.number, deals: state.terms.deals ?? DEFAULT_DEALS });
    const [stakes, progress] = (room.bracket && knockoutIn(room)?.heatText(room.bracket, state)) ?? ["", deal];
    const title = [tableName(state.table), room.bracket?.rounds[1] && stakes].filter(Boolean).join(" · ");
    return h(
      `button.table-tile.glossy.column.${COLOURS[state.table % COLOURS.length]}`,
      {
        key: state.table,
        style: { width: rem(width), height: rem(height), "font-size": rem(font), "--figure": rem(figure) },
        onclick: () => follow(state.table),
      },
      h("span.title.row", h("b.call.name", title), h("span.call", progress)),
      h(
        "span.nook",
        h("span.cloth", onTheFelt(room, state, felt)),
        state.players.map((_player, seat) => sitter(state, seat)),
      ),
    );
  };
  const style = { top: rem(above), bottom: rem(BELOW) };
  return h(".hall-of-tables", h(".table-tiles", { style }, tableStates.map(tile)));
}

/**
 * @param {TableState} state
 * @param {number} seat
 */
function sitter(state, seat) {
  const { board, outcome, players, totals } = state;
  const [player, lit] = [players[seat], board?.turn === seat];
  const mood = outcome
    ? outcome.winner === seat || outcome.points[seat] > 0
      ? "happy"
      : "sad"
    : lit
      ? "think"
      : "idle";
  const count = outcome ? 0 : countOf(state, seat);
  const icon = player.online === false ? "offline" : (player.level || player.auto || player.stand_in) && "robot";
  return h(
    "span.seat-line",
    { class: { lit, last: count === 1, away: player.online === false } },
    sprite(`mascots/${guiseOf(player)}-${mood}`, ".mascot"),
    bidderOf(state) === seat && bidMark(),
    h(
      "span.figures.row",
      totals[seat] !== 0 && points(totals[seat]),
      count
        ? h("b.held-cards", { role: "img", "aria-label": _("{cards} left", { cards: count }) }, String(count))
        : null,
      outcome?.winner === seat && sprite("icons/crown", ".crown"),
    ),
    h("span.name-plate.row", icon && sprite(`icons/${icon}`), nameTag(player)),
  );
}

/**
 * The play to beat lies as near to its player as the felt allows. A single card leaves room for who has passed.
 * @param {RoomState} room
 * @param {TableState} state
 * @param {{width: number, height: number}} felt
 */
function onTheFelt(room, state, felt) {
  const { board, outcome, players } = state;
  const play = toBeat(state);
  if (outcome) return outcome.points.map((amount) => h("span.before.call", points(amount)));
  if (!(board && play?.cards)) {
    return h(
      "span.before.call.news",
      { class: { done: state.veiled && state.phase === "settled" } },
      news(room, state),
    );
  }
  const passed = board.history.slice((board.beat ?? 0) + 1).map((turn) => turn.seat);
  const kind = play.cards.length > 2 && h("span.tag", kindName(play.kind));
  const cards = h("span.to-beat", { key: `play ${board.beat}` }, fan(play.cards, felt), kind);
  const short = play.cards.length < 3;
  return players.map((_player, seat) =>
    h(
      "span.before",
      { class: { holds: seat === play.seat } },
      seat === play.seat ? cards : short && passed.includes(seat) && h("span.call.cool", passWord(state)),
    ),
  );
}
