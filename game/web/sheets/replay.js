// The night's deals: a list of them, and one of them a play at a time.

/** @import { DealLine, Finished, NightState } from "protocol" */
/** @import { Session } from "../client/session.js" */
import { highFirst } from "../client/cards.js";
import { _ } from "../client/language.js";
import { standingOf, tableName, tenths } from "../client/people.js";
import { h } from "../ui/dom.js";
import { openOver, openSheet, sheet } from "../ui/overlays.js";
import { viewport } from "../ui/viewport.js";
import {
  bidMark,
  button,
  fan,
  heading,
  iconButton,
  named,
  nameTag,
  points,
  portrait,
  woodButton,
} from "../ui/widgets.js";
import { reviewSheet } from "./review.js";

/**
 * The newest round is at the top. Under duplicate, each column is one hand, so its holders stand one above another.
 * @param {Session} session
 * @param {NightState} night
 */
export function dealsSheet(session, night) {
  const { deals = [] } = night;
  const rounds = [...new Set(deals.map((line) => line.round))].sort((a, b) => b - a);
  const holder = (/** @type {DealLine} */ line, /** @type {number} */ seat) => {
    const person = standingOf(night, line.members[seat]);
    const edge = line.edges && h("small", `${_("Edge")} ${tenths(line.edges[seat])}`);
    return h("span.lines", person && [portrait(person), nameTag(person)], points(line.points[seat]), edge);
  };
  const row = (/** @type {DealLine} */ line) =>
    h(
      "button.deal.entry",
      { key: line.number, disabled: line.recorded === false, onclick: () => openReplay(session, night, line) },
      h("small.where.faded", tableName(line.table)),
      line.members.map((_member, seat) => holder(line, seat)),
    );
  return sheet(_("Replays"), [
    deals.some((line) => line.edges) && h("p.note", _("In each deal, those in one column held the same hand.")),
    rounds.flatMap((number) => [
      heading(_("Deal {number}", { number })),
      ...deals.filter((line) => line.round === number).map(row),
    ]),
  ]);
}

/**
 * @param {Session} session
 * @param {NightState} night
 * @param {DealLine} line
 */
export function openReplay(session, night, line) {
  const found = () =>
    session.deal?.night === night.night && session.deal.number === line.number ? session.deal : null;
  if (!found()) session.send({ type: "ask_deals", first: line.number });
  const at = { play: 0 };
  const back = button("blue", _("Back"), () => openSheet(() => dealsSheet(session, night)));
  const mine = line.members.some((member) => member === session.room?.you);
  openSheet(() => {
    const deal = found();
    const title = _("Deal {number}", { number: line.round });
    if (deal?.type !== "finished") {
      const why = deal ? _("The record of deal {number} is damaged", { number: line.round }) : _("Connecting");
      return sheet(title, [h("p.prose", why)], [back]);
    }
    const plays = deal.board.history.length;
    const step = (/** @type {number} */ by) => () => Object.assign(at, { play: at.play + by });
    const buttons = [
      back,
      iconButton("previous", _("Previous play"), step(-1), { disabled: at.play === 0, class: { repeats: true } }),
      button("gold", _("Next play"), step(1), { disabled: at.play === plays, class: { repeats: true } }),
    ];
    const holders = deal.players.map((_player, seat) => holding(deal, line, seat, at.play));
    const onAuto = at.play > 0 && deal.board.auto?.some((numbers) => numbers.includes(at.play));
    const turn = _("Play {number} of {plays}", { number: at.play, plays });
    const progress = h("p.note", { role: "status" }, onAuto ? `${turn} · ${_("Auto took this turn.")}` : turn);
    const review = () => openOver(() => reviewSheet(session.reviews.of(night, line), deal));
    const myReview = mine && woodButton(_("Coach's review"), review, "bulb");
    return sheet(title, [progress, h(".holders", holders), myReview], buttons);
  });
}

/**
 * One seat after that many plays: its last play, and what it still holds.
 * @param {Finished} deal
 * @param {DealLine} line
 * @param {number} seat
 * @param {number} play
 */
function holding({ board, hands, players }, line, seat, play) {
  const { history, bidder, declined } = board;
  const toCome = history.slice(play).flatMap((turn) => (turn.seat === seat && turn.cards) || []);
  const hand = highFirst([...hands[seat], ...toCome]);
  const [last] = history
    .slice(Math.max(0, play - players.length), play)
    .filter((turn) => turn.seat === seat)
    .slice(-1);
  return h(
    ".holder.turn",
    { key: seat, class: { lit: history[play - 1]?.seat === seat } },
    h(
      "header.row",
      named(players[seat], play === history.length && points(line.points[seat])),
      seat === bidder && bidMark(),
      !last && declined?.includes(seat) && h("b", _("No bid")),
      last && (last.cards ? fan(last.cards, { width: 190, height: 50 }) : h("b", _("Pass"))),
    ),
    h(".held.centred", hand.length ? fan(hand, { width: viewport.wide ? 260 : 320, height: 58 }) : _("First out")),
  );
}
