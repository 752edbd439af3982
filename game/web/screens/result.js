// A finished deal, itemised, above the standings.

/** @import { Outcome } from "protocol" */
/** @import { AppAtTable } from "../app.js" */
/** @import { TableState } from "../client/table-state.js" */
/** @import { Child } from "../ui/dom.js" */
import { highFirst } from "../client/cards.js";
import { _, guiseOf, nameOf, read, signed } from "../client/language.js";
import { meIn, nextSeatText, waitingText } from "../client/people.js";
import { reasonText } from "../client/reasons.js";
import { lineOf } from "../client/reviews.js";
import { bidderOf, hasWon, isMine } from "../client/table-state.js";
import { dealAnyway, queueButton, queueStatus } from "../sheets/bench.js";
import { openChat } from "../sheets/chat.js";
import { menuButton } from "../sheets/menu.js";
import { creditPart, knockoutIn, reviewPart } from "../sheets/parts.js";
import { standingsPanel } from "../sheets/standings.js";
import { winnerWord } from "../table/ending.js";
import { h } from "../ui/dom.js";
import { lazy } from "../ui/lazy.js";
import { openSheet, sheet } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { viewport } from "../ui/viewport.js";
import { bidMark, button, fan, nameTag, points, portrait, woodButton } from "../ui/widgets.js";
import { nextTableButton } from "./watching.js";

const sameHandPart = lazy(() => import("./same-hand.js"));
/** Widths in a row of the account. */
const [CARDS_AND_POINTS, DIGIT, NARROWEST_CARD] = [260, 16.5, 13];

/** @param {AppAtTable} app */
export function resultScreen(app) {
  const { session, state } = app;
  const corners = session.closed
    ? []
    : [h(".corner", menuButton(app)), !state.seated && h(".corner.far", nextTableButton(app))];
  const { opener, marks } = reviewOf(app);
  const sameHand = session.night?.format === "duplicate" && sameHandPart()?.sameHand(app);
  const standings = knockoutIn(app.room)?.heatPanel(app) ?? standingsPanel(app);
  return resultWith(state, corners, [sameHand, opener, standings], footer(app), marks);
}

/**
 * The winner and the account, which every result has.
 * @param {TableState} state
 * @param {Child[]} corners
 * @param {Child[]} afterwards
 * @param {Child} foot
 * @param {Child[]} [marks] on the headline
 */
export function resultWith(state, corners, afterwards, foot, marks = []) {
  const { outcome, players, seat } = state;
  const hero = bidderOf(state) ?? outcome?.winner ?? seat;
  const won = isMine(state, hero) && hasWon(state, hero);
  const seats = players.map((_player, each) => each);
  return h(
    "main.screen.result",
    { class: { itemised: outcome && isCrowded(outcome) } },
    corners,
    h(
      ".result-body.scrolls.column",
      h(
        "header.headline",
        won && [sprite("effects/firework", ".firework"), sprite("effects/firework", ".firework.second")],
        sprite(`mascots/${guiseOf(players[hero])}-${outcome && !hasWon(state, hero) ? "sad" : "happy"}`, ".figure"),
        h("h1.ribbon", h("span.name", headline(state))),
        marks,
      ),
      outcome &&
        h(
          ".panel.accounts",
          { class: { snug: isSnug(outcome) } },
          seats.sort((a, b) => outcome.points[b] - outcome.points[a]).map((each) => account(state, outcome, each)),
        ),
      h(".afterwards", afterwards),
    ),
    foot,
  );
}

/** @param {TableState} state */
function headline(state) {
  if (!state.outcome) return _("Final scores");
  const [{ winner }, bidder] = [state.outcome, bidderOf(state)];
  const [mine, name] = [isMine(state, bidder ?? winner), nameOf(state.players[bidder ?? winner])];
  if (bidder === null) return mine ? _("You win!") : _("{name} wins", { name });
  if (bidder === winner) return mine ? _("You made your bid!") : _("{name} made the bid", { name });
  return mine ? _("Your bid failed") : _("{name}'s bid failed", { name });
}

/** @param {AppAtTable} app */
function reviewOf({ session, state }) {
  const { night, reviews } = session;
  const line = night && lineOf(night, state);
  if (!night || !line) return {};
  const review = reviews.of(night, line);
  if (review ? review.failed : session.closed) return {};
  reviewPart();
  const label = review ? _("Mistakes: {count} · see why", { count: review.mistakes.length }) : _("Reviewing…");
  const open = () => openSheet(() => reviewPart()?.reviewSheet(reviews.of(night, line), state));
  const opener = woodButton(review?.mistakes.length === 0 ? _("No mistakes · see the review") : label, open, "bulb");
  return { opener, marks: creditPart()?.creditMarks(review, open) };
}

/**
 * @param {TableState} state
 * @param {Outcome} outcome
 * @param {number} seat
 */
function account(state, outcome, seat) {
  const player = state.players[seat];
  const first = seat === outcome.winner;
  const sums = () =>
    sheet(_("Settlement"), [
      state.players.map((each, at) =>
        h(".entry", h("h3", nameOf(each), " ", points(outcome.points[at])), h("p", read(outcome.sums[at]))),
      ),
    ]);
  const word = h("span.call", { class: { long: bidderOf(state) !== null } }, winnerWord(state));
  return h(
    "button.account",
    { key: seat, class: { first }, onclick: () => openSheet(sums) },
    portrait(player),
    h("span.left.row", first ? [sprite("icons/crown", ".crown"), word] : leftovers(outcome, seat)),
    points(outcome.points[seat]),
    nameTag(player),
    h(
      "span.items",
      seat === bidderOf(state) && bidMark(),
      outcome.items[seat].map((item) =>
        h(`span.item.for-${item.kind ?? "cards"}`, read(item.label), points(item.points)),
      ),
    ),
  );
}

/**
 * Whether the rows must be made lower for all of them to show.
 * @param {Outcome} outcome
 */
function isSnug(outcome) {
  return outcome.hands.length > (viewport.wide ? 2 : 3) || isCrowded(outcome);
}

/**
 * Whether the items need all the room that the rest of the screen can spare.
 * @param {Outcome} outcome
 */
function isCrowded({ items }) {
  return items.length * Math.max(...items.map((each) => each.length)) > 8;
}

/**
 * They have what the points leave of the row.
 * @param {Outcome} outcome
 * @param {number} seat
 */
function leftovers(outcome, seat) {
  const { hands, points } = outcome;
  const width = Math.min(196, CARDS_AND_POINTS - DIGIT * signed(points[seat]).length);
  const tallest = hands[seat].length * NARROWEST_CARD > width ? 62 : 46;
  return fan(highFirst(hands[seat]), { width, height: isSnug(outcome) ? 36 : tallest });
}

/** @param {AppAtTable} app */
function footer(app) {
  const { session, finale, room, state } = app;
  const over = session.closed || session.night?.finished;
  const asked = state.seated && !state.finished && state.awaited?.includes(state.seat) && !session.seat.answered;
  const move = !over && nextSeatText(room, meIn(room));
  const goOn = () => session.seat.answer({ type: "ready", step: state.step });
  const main = over
    ? button("gold", _("Final scores"), () => finale.show(session.night))
    : asked
      ? button("gold", _("Next deal"), goOn)
      : dealAnyway(app) || (!state.seated && queueButton(app));
  const waiting = !over && !asked && h("p.waiting", { role: "status" }, waitingText(room, state.table));
  return h(
    "footer",
    session.closed && session.trouble && h("p.waiting", { role: "status" }, reasonText(session.trouble)),
    state.seated
      ? move && h("p.next-seat", _("Next deal: {move}", { move }))
      : !over && h("p.next-seat", queueStatus(room)),
    main && waiting,
    h(".buttons", !session.closed && woodButton(_("Talk"), () => openChat(app), "chat"), main || waiting),
  );
}
