// What the player can do at the table: playing, passing, hints, betting and 托管.

/** @import { Bet, Choices, Play } from "protocol" */
/** @import { Sight } from "../client/sight.js" */
/** @import { App } from "../main.js" */
/** @import { Director } from "./director.js" */
/** @import { Layout } from "./layout.js" */
import { cardName, lowFirst } from "../client/cards.js";
import { isRisky } from "../client/picking.js";
import { toBeat } from "../client/sight.js";
import { h } from "../ui/dom.js";
import { _, nameOf, namesOf } from "../ui/language.js";
import { closeSheet, openSheet, sheet, toast } from "../ui/overlays.js";
import { placed, viewport } from "../ui/viewport.js";
import { button } from "../ui/widgets.js";
import { clockFace } from "./seats.js";

/**
 * @param {App} app
 * @param {Sight} sight
 * @param {Layout} layout
 */
export function controls({ session, director }, sight, layout) {
  if (sight.phase === "betting") return [betting(director, sight, layout)];
  const choices = director.myMove;
  const row = (/** @type {import("../ui/dom.js").Child[]} */ children) =>
    h(".controls", { style: placed(layout.controls) }, children);
  if (sight.phase === "playing" && director.latest?.players[sight.seat].auto) {
    return [row([button("red", _("Take over"), () => session.send({ type: "auto", on: false }))])];
  }
  if (!choices) {
    const turn = sight.board?.turn;
    const other = typeof turn === "number" && turn !== sight.seat && !director.dealing && sight.players[turn];
    return [row([other && h("p.whose", {}, h("span.name", {}, _("Waiting for {names}", { names: nameOf(other) })))])];
  }
  const stuck = !choices.offers.length;
  const { hand, clock } = director;
  const opening = !sight.board?.history?.length && sight.board?.opening;
  const lead = opening ? _("Lead with {card}", { card: cardName(opening) }) : _("Your lead");
  const prompt = stuck ? _("Nothing in your hand beats it") : toBeat(sight) ? _("Your turn") : lead;
  const play = () =>
    hand.selected.length ? attempt(director, sight, choices, hand.selected) : toast(_("Pick the cards to play first"));
  return [
    h(
      ".prompt",
      {
        class: { stuck, tall: layout.call.height > 100, snug: viewport.wide && layout.call.width < 190 },
        style: placed(layout.call),
        role: "status",
      },
      clock !== null && clockFace(clock),
      h("p.call", {}, prompt),
    ),
    row([
      (stuck || choices.may_pass) && button("green", _("Pass"), () => attempt(director, sight, choices, [])),
      !stuck &&
        sight.terms.hints !== false &&
        button("blue", _("Hint"), () => hand.hint(), { class: { repeats: true } }),
      !stuck && button("gold", _("Play"), play),
    ]),
  ];
}

/**
 * @param {Director} director
 * @param {Sight} sight
 * @param {Layout} layout
 */
function betting(director, sight, layout) {
  const bets = director.seat.bets(sight);
  const names = namesOf((sight.awaited ?? []).map((seat) => sight.players[seat]));
  const prompt = bets.length ? _("Place a side bet before you see your cards") : _("Waiting for {names}", { names });
  const { clock } = director;
  const bet = (/** @type {number} */ amount) =>
    button(amount ? "gold" : "blue", amount ? _("Bet {amount}", { amount }) : _("No bet"), () =>
      answer(director, { type: "bet", step: sight.step, amount }),
    );
  return h(
    ".betting",
    { style: { top: placed(layout.hand).top } },
    h(".question", {}, bets.length > 0 && clock !== null && clockFace(clock), names && h("p.tag", {}, prompt)),
    h(".bets", {}, bets.map(bet)),
  );
}

/**
 * @param {Director} director
 * @param {Sight} sight
 * @param {Choices} choices
 * @param {string[]} cards none to pass
 */
function attempt(director, sight, choices, cards) {
  const send = () => {
    answer(director, { type: "play", step: sight.step, cards: lowFirst(cards) });
    closeSheet();
    if (!cards.length) director.hand.select([]);
  };
  if (!isRisky(choices, cards)) {
    send();
    return;
  }
  const text = cards.length
    ? _(
        "The next player has one card, and this is not your highest single. If they go out on it, you pay for everyone.",
      )
    : _("The next player has one card, and you could beat this single. If they go out on it, you pay for everyone.");
  const buttons = [
    button("blue", _("Think again"), closeSheet),
    button("red", cards.length ? _("Play anyway") : _("Pass anyway"), send),
  ];
  openSheet(
    () =>
      director.latest?.step === sight.step && sheet(_("You may pay for all"), [h("p.prose", {}, text)], { buttons }),
  );
}

/**
 * @param {Director} director
 * @param {Play | Bet} action
 */
function answer(director, action) {
  // First, so that it leaves before the page is drawn again.
  director.seat.answer(action);
  toast("");
  director.hurry();
}
