// A finished deal, itemised, above the standings.

/** @import { Outcome, RoomState } from "protocol" */
/** @import { TableState } from "../client/table-state.js" */
/** @import { App } from "../app.js" */
import { TROUBLES } from "../catalogue.js";
import { highFirst } from "../client/cards.js";
import { _, nameOf, read, signed } from "../client/language.js";
import { meIn, nextSeatText, waitingText } from "../client/party.js";
import { lineOf } from "../client/reviews.js";
import { bidderOf, hasWon, isMine } from "../client/table-state.js";
import { dealAnyway, prospect, queueButton } from "../sheets/bench.js";
import { openChat } from "../sheets/chat.js";
import { openMenu } from "../sheets/menu.js";
import { reviewPart } from "../sheets/parts.js";
import { standingsPanel } from "../sheets/standings.js";
import { winnerWord } from "../table/ending.js";
import { h } from "../ui/dom.js";
import { openSheet, sheet } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { viewport } from "../ui/viewport.js";
import { bidMark, button, fan, iconButton, points, portrait, woodButton } from "../ui/widgets.js";
import { sameHand } from "./same-hand.js";
import { nextTableButton } from "./watching.js";

/** Widths in a row of the account. */
const [CARDS_AND_POINTS, DIGIT, NARROWEST_CARD] = [260, 16.5, 13];

/**
 * @param {App} app
 * @param {RoomState} room
 * @param {TableState} tableState
 */
export function resultScreen(app, room, tableState) {
  const { outcome, players, seat } = tableState;
  const hero = bidderOf(tableState) ?? outcome?.winner ?? seat;
  const won = isMine(tableState, hero) && hasWon(tableState, hero);
  const seats = players.map((_player, each) => each);
  return h(
    "main.screen.result",
    { class: { won, itemised: outcome && isCrowded(outcome) } },
    !app.session.closed &&
      h(
        ".corner",
        {},
        iconButton("menu", _("Menu"), () => openMenu(app)),
      ),
    !tableState.seated && !app.session.closed && h(".corner.far", {}, nextTableButton(app, room, tableState)),
    h(
      ".sheets.scrolls",
      {},
      h(
        "header.cheer",
        {},
        won && [sprite("effects/firework", ".firework"), sprite("effects/firework", ".firework.second")],
        sprite(`mascots/${players[hero].mascot}-${outcome && !hasWon(tableState, hero) ? "sad" : "happy"}`, ".figure"),
        h("h1.ribbon", {}, h("span.name", {}, headline(tableState))),
      ),
      outcome &&
        h(
          ".panel.accounts",
          { class: { snug: isSnug(outcome) } },
          seats.sort((a, b) => outcome.points[b] - outcome.points[a]).map((each) => account(tableState, outcome, each)),
        ),
      h(
        ".afterwards",
        {},
        sameHand(app.session, tableState),
        reviewButton(app, tableState),
        standingsPanel(app.session, room),
      ),
    ),
    footer(app, room, tableState),
  );
}

/** @param {TableState} tableState */
function headline(tableState) {
  if (!tableState.outcome) return _("Final scores");
  const [{ winner }, bidder] = [tableState.outcome, bidderOf(tableState)];
  const [mine, name] = [isMine(tableState, bidder ?? winner), nameOf(tableState.players[bidder ?? winner])];
  if (bidder === null) return mine ? _("You win!") : _("{name} wins", { name });
  if (bidder === winner) return mine ? _("You made your bid!") : _("{name} made the bid", { name });
  return mine ? _("Your bid failed") : _("{name}'s bid failed", { name });
}

/**
 * @param {App} app
 * @param {TableState} tableState
 */
function reviewButton({ session }, tableState) {
  const { night, reviews } = session;
  const line = night && lineOf(night, tableState);
  if (!night || !line) return null;
  const review = reviews.of(night, line);
  if (review ? review.failed : session.closed) return null;
  reviewPart();
  const label = review ? _("Mistakes: {count} · see why", { count: review.mistakes.length }) : _("Reviewing…");
  const open = () => openSheet(() => reviewPart()?.reviewSheet(reviews.of(night, line)));
  return woodButton(review?.mistakes.length === 0 ? _("No mistakes · see the review") : label, open, "bulb");
}

/**
 * @param {TableState} tableState
 * @param {Outcome} outcome
 * @param {number} seat
 */
function account(tableState, outcome, seat) {
  const player = tableState.players[seat];
  const first = seat === outcome.winner;
  const sums = () =>
    sheet(_("Settlement"), [
      tableState.players.map((each, at) =>
        h(".entry", {}, h("h3", {}, nameOf(each), " ", points(outcome.points[at])), h("p", {}, read(outcome.sums[at]))),
      ),
    ]);
  return h(
    "button.account",
    { type: "button", key: seat, class: { first }, onclick: () => openSheet(sums) },
    portrait(player),
    h(
      "span.left",
      {},
      first
        ? [
            sprite("icons/crown", ".crown"),
            h("span.call", { class: { long: bidderOf(tableState) !== null } }, winnerWord(tableState)),
          ]
        : leftovers(outcome, seat),
    ),
    points(outcome.points[seat]),
    h("span.name", {}, nameOf(player)),
    h(
      "span.items",
      {},
      seat === bidderOf(tableState) && bidMark(),
      outcome.items[seat].map((item) =>
        h(`span.item.for-${item.kind ?? "cards"}`, {}, read(item.label), points(item.points)),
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

/**
 * @param {App} app
 * @param {RoomState} room
 * @param {TableState} tableState
 */
function footer(app, room, tableState) {
  const { session, finale } = app;
  const over = session.closed || session.night?.finished;
  const asked = tableState.seated && !tableState.finished && tableState.awaited?.includes(tableState.seat);
  const move = !over && nextSeatText(room, meIn(room));
  const goOn = () => session.send({ type: "ready", step: tableState.step });
  const main = over
    ? button("gold", _("Final scores"), () => finale.show(session.night))
    : asked
      ? button("gold", _("Next deal"), goOn)
      : dealAnyway(session, room) || (!tableState.seated && queueButton(session, room));
  const waiting = !over && !asked && h("p.waiting", { role: "status" }, waitingText(room, tableState.table));
  return h(
    "footer",
    {},
    session.closed && session.trouble && h("p.waiting", { role: "status" }, _(TROUBLES[session.trouble])),
    tableState.seated
      ? move && h("p.next-seat", {}, _("Next deal: {move}", { move }))
      : !over && h("p.next-seat", {}, prospect(room)),
    main && waiting,
    h(".buttons", {}, !session.closed && woodButton(_("Talk"), () => openChat(app), "chat"), main || waiting),
  );
}
