// A knockout as a mountain, and the score sheet of one of its tables. Its styles are in mountain.css.

/** @import { Bracket, BracketSeat, BracketTable } from "protocol" */
import { _, guiseOf, nameOf, read, signed } from "../client/language.js";
import { h } from "./dom.js";
import { sprite } from "./pictures.js";
import { points, portrait } from "./widgets.js";

/** In the art's 1600 by 900 units, from the foot up: the height of the felts, their spacing, and the round's sign. */
const LEDGES = [
  { y: 812, step: 171, sign: [560, 700] },
  { y: 596, step: 512, sign: [560, 626] },
  { y: 394, step: 0, sign: [1020, 420] },
];

/** @type {(x: number, y: number) => Record<string, string>} */
const at = (x, y) => ({ left: `${x / 16}%`, top: `${y / 9}%` });

/**
 * @param {number} round from 0
 * @param {number} rounds
 */
export function roundName(round, rounds) {
  return round === rounds - 1 ? _("The final") : [_("First round"), _("Second round")][round];
}

/**
 * @param {Bracket} bracket
 * @param {number} round
 * @param {number} place
 */
export function tableName(bracket, round, place) {
  const name = roundName(round, bracket.rounds.length);
  return bracket.rounds[round].length > 1 ? `${name} · ${_("Table {number}", { number: place + 1 })}` : name;
}

/** @param {BracketSeat} seat */
function total(seat) {
  return (seat.points ?? []).reduce((sum, each) => sum + each, 0);
}

/** @param {BracketTable} table */
function winnerOf({ seats, winner }) {
  return typeof winner === "number" ? seats[winner] : null;
}

/** @param {HTMLElement} element */
function keepCentred(element) {
  new ResizeObserver(() => element.scrollTo((element.scrollWidth - element.clientWidth) / 2, 0)).observe(element);
}

/**
 * A finger pans it, from its middle. It is 64 by 36 ems, so its font size scales it.
 * @param {Bracket} bracket
 * @param {((round: number, place: number) => void) | null} [pick] hears a tap on a table that is full
 */
export function mountain(bracket, pick = null) {
  const ledges = LEDGES.slice(-bracket.rounds.length);
  const champion = winnerOf(bracket.rounds[bracket.rounds.length - 1][0]);
  const ledge = (/** @type {BracketTable[]} */ tables, /** @type {number} */ round) => {
    const { y, sign } = ledges[round];
    const step = Math.min(ledges[round].step, 1400 / tables.length);
    const left = bracket.rounds[round + 1]?.flatMap((table) => table.seats).length ?? 1;
    const [current, small] = [round === bracket.current, ledges[round] === LEDGES[0]];
    const cut = _("{entered} → {left}", { entered: tables.length * tables[0].seats.length, left });
    const placed = (/** @type {BracketTable} */ table, /** @type {number} */ place) => {
      const onclick = pick && table.seats.every(Boolean) ? () => pick(round, place) : undefined;
      const lit = current && table.seats.some((seat) => seat?.mine);
      return h(
        `${onclick ? "button" : "div"}.perch`,
        {
          key: `${round} ${place}`,
          class: { small, lit },
          style: at(800 + (place - (tables.length - 1) / 2) * step, y),
          "aria-label": onclick && tableName(bracket, round, place),
          onclick,
        },
        climbers(table, small),
        h("i.perch-felt"),
        label(table, tables.length > 1 ? place : null),
      );
    };
    return [
      ...tables.map(placed),
      h(
        "span.trail-sign",
        { key: round, class: { current }, style: tables.length % 2 || small ? at(sign[0], sign[1]) : at(800, 690) },
        `${roundName(round, bracket.rounds.length)} `,
        h("b", cut),
      ),
    ];
  };
  const whole = h(
    ".mountain",
    sprite("scenes/knockout-mountain"),
    h(
      ".summit.centred",
      { class: { taken: champion }, style: at(800, 196) },
      champion && sprite(`mascots/${guiseOf(champion.face)}-happy`, ".victor"),
      sprite("icons/trophy-gold"),
    ),
    h(
      "span.trail-sign.current",
      { style: at(800, 256) },
      champion ? _("Champion · {name}", { name: nameOf(champion.face) }) : _("Champion"),
    ),
    bracket.rounds.flatMap(ledge),
  );
  return h(".scrolls.pans", { born: keepCentred }, whole);
}

/**
 * At a small table the winner is in the middle.
 * @param {BracketTable} table
 * @param {boolean} small
 */
function climbers(table, small) {
  const winner = winnerOf(table);
  const seats = table.seats.filter((seat) => !(small && winner && seat === winner));
  if (small && winner) seats.splice(Math.floor(table.seats.length / 2), 0, winner);
  const figure = (/** @type {BracketSeat | null} */ seat) => {
    if (!seat) return h("span.climber.unknown", h("b.centred", "?"));
    const through = seat === winner || table.through?.includes(table.seats.indexOf(seat));
    const beaten = seat.withdrawn || (winner && !through);
    const mood = beaten ? "sad" : winner ? "happy" : "idle";
    return h(
      "span.climber",
      { class: { beaten: beaten && !seat.mine, front: winner ? seat === winner : seat.mine } },
      small ? portrait(seat.face) : sprite(`mascots/${guiseOf(seat.face)}-${mood}`),
    );
  };
  return h("span.climbers", seats.map(figure));
}

/**
 * Who has won the table, or that it is the viewer's, or else its number.
 * @param {BracketTable} table
 * @param {number | null} place
 */
function label(table, place) {
  const [mine, winner] = [table.seats.find((seat) => seat?.mine && !seat.withdrawn), winnerOf(table)];
  if (mine && !winner) return h("span.table-label.name.own", _("My table"));
  if (mine && mine === winner) return h("span.table-label.name.own", _("Me {points}", { points: signed(total(mine)) }));
  if (winner) return h("span.table-label.name", nameOf(winner.face));
  const numbered = place !== null && table.seats.every(Boolean);
  return numbered && h("span.table-label.name", _("Table {number}", { number: place + 1 }));
}

/**
 * The winner is first, and then whoever has more points.
 * @param {BracketTable} table
 */
export function tableSheet(table) {
  const winner = winnerOf(table);
  const merit = (/** @type {BracketSeat} */ seat) =>
    seat === winner ? Infinity : seat.withdrawn ? -Infinity : total(seat);
  const seats = table.seats.filter((seat) => seat !== null).sort((one, other) => merit(other) - merit(one));
  const row = (/** @type {BracketSeat} */ seat) =>
    h(
      "li",
      { class: { own: seat.mine } },
      portrait(seat.face),
      h(
        "span.sheet-name.row",
        h("span.name", nameOf(seat.face)),
        seat === winner && sprite("icons/crown", "", { alt: _("Moves up") }),
      ),
      seat.withdrawn ? h("span.faded", _("Gave up")) : points(total(seat)),
      !seat.withdrawn &&
        h(
          "span.each-deal",
          (seat.points ?? []).map((each) => points(each)),
        ),
    );
  return h(".table-sheet", h("ol", seats.map(row)), table.tie && h("p.note", read(table.tie)));
}
