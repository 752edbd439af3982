// A finished deal, itemised, above the standings.

/** @import { Outcome, RoomState } from "protocol" */
/** @import { Sight } from "../client/sight.js" */
/** @import { App } from "../main.js" */
import { TROUBLES } from "../catalogue.js";
import { highFirst } from "../client/cards.js";
import { meIn, nextSeatText, waitingText } from "../client/party.js";
import { lineOf } from "../client/reviews.js";
import { isMine } from "../client/sight.js";
import { nextTableButton } from "../table/watching.js";
import { h } from "../ui/dom.js";
import { _, nameOf, read, signed } from "../ui/language.js";
import { openSheet, sheet } from "../ui/overlays.js";
import { reviewPart } from "../ui/parts.js";
import { sprite } from "../ui/pictures.js";
import { viewport } from "../ui/viewport.js";
import { button, fan, iconButton, points, portrait, woodButton } from "../ui/widgets.js";
import { dealAnyway, prospect, queueButton } from "./bench.js";
import { openChat } from "./chat.js";
import { openMenu } from "./menu.js";
import { sameHand } from "./same-hand.js";
import { standingsPanel } from "./standings.js";

/** Widths in a row of the account. */
const [CARDS_AND_POINTS, DIGIT, NARROWEST_CARD] = [260, 16.5, 13];

/**
 * @param {App} app
 * @param {RoomState} room
 * @param {Sight} sight
 */
export function resultScreen(app, room, sight) {
  const { outcome, players, seat } = sight;
  const winner = outcome?.winner ?? seat;
  const won = isMine(sight, outcome?.winner ?? -1);
  const title = won ? _("You win!") : outcome ? _("{name} wins", { name: nameOf(players[winner]) }) : _("Final scores");
  const seats = players.map((_player, each) => each);
  return h(
    "main.screen.result",
    { class: { won } },
    !app.session.closed &&
      h(
        ".corner",
        {},
        iconButton("menu", _("Menu"), () => openMenu(app)),
      ),
    !sight.seated && !app.session.closed && h(".corner.far", {}, nextTableButton(app, room, sight)),
    h(
      ".sheets.scrolls",
      {},
      h(
        "header.cheer",
        {},
        won && [sprite("effects/firework", ".firework"), sprite("effects/firework", ".firework.second")],
        sprite(`mascots/${players[winner].mascot}-happy`, ".figure"),
        h("h1.ribbon", {}, h("span.name", {}, title)),
      ),
      outcome &&
        h(
          ".panel.accounts",
          { class: { snug: isSnug(seats.length) } },
          seats.sort((a, b) => outcome.points[b] - outcome.points[a]).map((each) => account(sight, outcome, each)),
        ),
      h(".afterwards", {}, sameHand(app.session, sight), reviewButton(app, sight), standingsPanel(app.session, room)),
    ),
    footer(app, room, sight),
  );
}

/**
 * @param {App} app
 * @param {Sight} sight
 */
function reviewButton({ session }, sight) {
  const { night, reviews } = session;
  const line = night && lineOf(night, sight);
  if (!night || !line) return null;
  const review = reviews.of(night, line);
  if (review ? review.failed : session.closed) return null;
  reviewPart();
  const label = review ? _("Mistakes: {count} · see why", { count: review.slips.length }) : _("Reviewing…");
  const open = () => openSheet(() => reviewPart()?.reviewSheet(reviews.of(night, line)));
  return woodButton(review?.slips.length === 0 ? _("No mistakes · see the review") : label, open, "bulb");
}

/**
 * @param {Sight} sight
 * @param {Outcome} outcome
 * @param {number} seat
 */
function account(sight, outcome, seat) {
  const player = sight.players[seat];
  const first = seat === outcome.winner;
  const sums = () =>
    sheet(_("Settlement"), [
      sight.players.map((each, at) =>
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
      first ? [sprite("icons/crown", ".crown"), h("span.call", {}, _("First out"))] : leftovers(outcome, seat),
    ),
    points(outcome.points[seat]),
    h("span.name", {}, nameOf(player)),
    h(
      "span.items",
      {},
      outcome.items[seat].map((item) => h("span.item", {}, read(item.label), points(item.points))),
    ),
  );
}

/**
 * Whether the rows must be made lower for all of them to show.
 * @param {number} seats
 */
function isSnug(seats) {
  return seats > (viewport.wide ? 2 : 3);
}

/**
 * They have what the points leave of the row.
 * @param {Outcome} outcome
 * @param {number} seat
 */
function leftovers({ hands, points }, seat) {
  const width = Math.min(196, CARDS_AND_POINTS - DIGIT * signed(points[seat]).length);
  const tallest = hands[seat].length * NARROWEST_CARD > width ? 62 : 46;
  return fan(highFirst(hands[seat]), { width, height: isSnug(hands.length) ? 36 : tallest });
}

/**
 * @param {App} app
 * @param {RoomState} room
 * @param {Sight} sight
 */
function footer(app, room, sight) {
  const { session, finale } = app;
  const over = session.closed || session.night?.finished;
  const asked = sight.seated && !sight.finished && sight.awaited?.includes(sight.seat);
  const move = !over && nextSeatText(room, meIn(room));
  const goOn = () => session.send({ type: "ready", step: sight.step });
  const main = over
    ? button("gold", _("Final scores"), () => finale.show(session.night))
    : asked
      ? button("gold", _("Next deal"), goOn)
      : dealAnyway(session, room) || (!sight.seated && queueButton(session, room));
  const waiting = !over && !asked && h("p.waiting", { role: "status" }, waitingText(room, sight.table));
  return h(
    "footer",
    {},
    session.closed && session.trouble && h("p.waiting", { role: "status" }, _(TROUBLES[session.trouble])),
    sight.seated
      ? move && h("p.next-seat", {}, _("Next deal: {move}", { move }))
      : !over && h("p.next-seat", {}, prospect(room)),
    main && waiting,
    h(".buttons", {}, !session.closed && woodButton(_("Talk"), () => openChat(app), "chat"), main || waiting),
  );
}
