// Each player at the table: the mascot, the plate, and what lies before them.

/** @import { Player } from "protocol" */
/** @import { TableState } from "../client/table-state.js" */
/** @import { Director } from "./director.js" */
/** @import { Layout, Spot } from "./layout.js" */
import { _, guiseOf, kindName, nameOf, signed, plural } from "../client/language.js";
import { bidderOf, countOf, hasDeclined, isMine, placeOf, toBeat } from "../client/table-state.js";
import { h } from "../ui/dom.js";
import { cardBack, sprite } from "../ui/pictures.js";
import { placed, viewport } from "../ui/viewport.js";
import { bidMark, fan, nameTag, points, portrait } from "../ui/widgets.js";
import { flyIn } from "./effects.js";

const URGENT = 5;

/** @typedef {{director: Director, state: TableState, seat: number, spot: Spot}} Sitter */

/**
 * Where passing is free, the word must not tell whether the seat had a choice.
 * @param {TableState} state
 */
export function passWord(state) {
  return state.terms.options.must_play ? _("Can't beat") : _("I pass");
}

/** @param {number} seconds */
export function clockFace(seconds) {
  const urgent = seconds <= URGENT;
  return h("span.clock", { role: "timer", class: { urgent } }, sprite("icons/clock"), h("b.centred", String(seconds)));
}

/**
 * What the table asks of the player.
 * @param {string} text
 * @param {number | null} clock
 * @param {Layout} layout
 */
export function prompt(text, clock, { call }, stuck = false) {
  return h(
    ".prompt.centred",
    {
      class: { stuck, tall: call.height > 100, snug: viewport.wide && call.width < 190 },
      style: placed(call),
      role: "status",
    },
    clock !== null && clockFace(clock),
    h("p.call", text),
  );
}

/**
 * Who is asked for a bid, if anybody is.
 * @param {TableState} state
 */
export function biddingText({ phase, board, players }) {
  const asked = phase === "bidding" && typeof board?.turn === "number" && players[board.turn];
  return asked ? _("Will {name} bid?", { name: nameOf(asked) }) : "";
}

/** @type {(director: Director, state: TableState, layout: Layout) => Sitter[]} */
export const sittersAt = (director, state, { spots }) =>
  spots.map((_spot, seat) => ({ director, state, seat, spot: spots[placeOf(state, seat)] }));

/** @param {Sitter} sitter */
function inTurn({ director, state, seat }) {
  return state.board?.turn === seat && !director.dealing;
}

/** @param {Sitter} sitter */
export function figure(sitter) {
  const { director, state, seat, spot } = sitter;
  const player = state.players[seat];
  const mood = director.moods.get(seat)?.mood ?? (inTurn(sitter) ? "think" : "idle");
  return (
    spot.figure &&
    sprite(`mascots/${guiseOf(player)}-${mood}`, ".figure", {
      key: seat,
      class: { away: player.online === false, mine: seat === state.seat && !state.shared },
      style: placed(spot.figure),
    })
  );
}

/** @param {Player} player */
export function marks(player) {
  if (player.level) return _("Bot");
  if (player.stand_in) return _("Bot stands in");
  return player.online === false ? _("Offline") : player.auto ? _("Auto") : "";
}

/** @param {Sitter} sitter */
export function plate(sitter) {
  const { director, state, seat, spot } = sitter;
  const player = state.players[seat];
  const mine = seat === state.seat && !state.shared;
  const count = isMine(state, seat) || state.outcome ? 0 : countOf(state, seat);
  const bet = state.board?.side_bets[seat];
  const total = state.totals[seat];
  const away = marks(player);
  const bidder = bidderOf(state) === seat;
  const narrow = spot.plate.width < 135;
  const roomForFace = !spot.figure && signed(total).length <= (narrow ? 3 : 6);
  const score =
    narrow || Math.abs(total) > 999 ? signed(total) : plural("{points} pt", "{points} pts", { points: signed(total) });
  return h(
    `.seat.${spot.side}`,
    { key: seat, class: { mine, bare: !spot.figure, narrow }, style: placed(spot.plate) },
    h(
      ".seat-parts.row",
      h(
        ".plaque.row",
        { class: { lit: inTurn(sitter), bidder } },
        roomForFace && portrait(player),
        h("span.lines", nameTag(player), points(total, score)),
      ),
      count === null && h("span.count", sprite(cardBack())),
      count !== null &&
        count > 0 &&
        h(
          "span.count",
          { role: "img", "aria-label": _("{cards} left", { cards: count }), class: { last: count === 1 } },
          sprite(cardBack()),
          !director.dealing && h("b.centred", String(count)),
        ),
      h(
        ".badges",
        bidder && bidMark(),
        away && h("span.badge", away),
        bet ? h("span.badge.bet", _("Bet {amount}", { amount: bet })) : null,
        count === 1 && h("span.alarm", sprite("icons/siren", ".blinks"), _("1 left")),
      ),
    ),
  );
}

/** @param {Sitter} sitter */
export function laid(sitter) {
  const { director, state, seat, spot } = sitter;
  const play = (isMine(state, seat) && director.onItsWay) || director.laid.get(seat);
  const { clock } = director;
  const top = toBeat(state)?.seat === seat && !state.outcome;
  const kind = top && play?.kind && play.kind !== "single" && kindName(play.kind);
  const thinking = inTurn(sitter) && !isMine(state, seat);
  const born = (/** @type {HTMLElement} */ element) => play?.flies && flyIn(element, spot, isMine(state, seat));
  return h(
    `.laid.centred.${spot.side}`,
    { key: seat, style: placed(spot.play) },
    play?.cards.length
      ? h(".play", { key: play.key, class: { top }, born }, fan(play.cards, spot.play), kind && h("span.tag", kind))
      : play && h("p.call.cool.pass", { key: play.key }, passWord(state)),
    hasDeclined(state, seat) && h("p.call.cool.pass", _("No bid")),
    thinking && !play && (clock === null ? h("span.thinking", h("i"), h("i"), h("i.blinks")) : clockFace(clock)),
  );
}
