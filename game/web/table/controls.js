// What the player can do at the table: playing, passing, hints, betting and 托管.

/** @import { Choices } from "protocol" */
/** @import { TableState } from "../client/table-state.js" */
/** @import { Session } from "../client/session.js" */
/** @import { Director } from "./director.js" */
/** @import { Layout } from "./layout.js" */
import { cardName, lowFirst } from "../client/cards.js";
import { _, nameOf, namesOf } from "../client/language.js";
import { isRisky } from "../client/picking.js";
import { hasHands, toBeat } from "../client/table-state.js";
import { h } from "../ui/dom.js";
import { closeSheet, openSheet, sheet, toast } from "../ui/overlays.js";
import { placed } from "../ui/viewport.js";
import { button } from "../ui/widgets.js";
import { bidding } from "./bidding.js";
import { biddingText, clockFace, prompt } from "./seats.js";

/**
 * @param {{session: Pick<Session, "send">, director: Director}} app
 * @param {TableState} state
 * @param {Layout} layout
 */
export function controls({ session, director }, state, layout, hint = () => director.hand.hint()) {
  if (state.phase === "betting") return [betting(director, state, layout)];
  const choices = director.myMove;
  const row = (/** @type {import("../ui/dom.js").Child[]} */ children) =>
    h(".controls.centred", { style: placed(layout.controls) }, children);
  if (hasHands(state) && director.latest?.players[state.seat].auto) {
    return [row([button("red", _("Take over"), () => session.send({ type: "auto", on: false }))])];
  }
  if (director.myBid) return bidding(director, state, layout);
  if (!choices) {
    const turn = state.board?.turn;
    const other = typeof turn === "number" && turn !== state.seat && !director.dealing && state.players[turn];
    const whose = other && (biddingText(state) || _("Waiting for {names}", { names: nameOf(other) }));
    return [row([whose && h("p.whose", h("span.name", whose))])];
  }
  const stuck = !choices.offers.length;
  const { hand, clock } = director;
  const opening = !state.board?.history?.length && state.board?.opening;
  const lead = opening ? _("Lead with {card}", { card: cardName(opening) }) : _("Your lead");
  const call = stuck ? _("Nothing in your hand beats it") : toBeat(state) ? _("Your turn") : lead;
  const play = () =>
    hand.selected.length ? attempt(director, state, choices, hand.selected) : toast(_("Pick the cards to play first"));
  return [
    prompt(call, clock, layout, stuck),
    row([
      (stuck || choices.may_pass) && button("green", _("Pass"), () => attempt(director, state, choices, [])),
      !stuck && state.terms.hints !== false && button("blue", _("Hint"), hint, { class: { repeats: true } }),
      !stuck && button("gold", _("Play"), play),
    ]),
  ];
}

/**
 * @param {Director} director
 * @param {TableState} state
 * @param {Layout} layout
 */
function betting(director, state, layout) {
  const bets = director.seat.bets(state);
  const names = namesOf((state.awaited ?? []).map((seat) => state.players[seat]));
  const call = bets.length ? _("Place a side bet before you see your cards") : _("Waiting for {names}", { names });
  const { clock } = director;
  const bet = (/** @type {number} */ amount) =>
    button(amount ? "gold" : "blue", amount ? _("Bet {amount}", { amount }) : _("No bet"), () =>
      director.answer({ type: "bet", step: state.step, amount }),
    );
  return h(
    ".betting.centred",
    { style: { top: placed(layout.hand).top } },
    h(".question.centred", bets.length > 0 && clock !== null && clockFace(clock), names && h("p.tag", call)),
    h(".bets.centred", bets.map(bet)),
  );
}

/**
 * @param {Director} director
 * @param {TableState} state
 * @param {Choices} choices
 * @param {string[]} cards none to pass
 */
function attempt(director, state, choices, cards) {
  const send = () => {
    director.answer({ type: "play", step: state.step, cards: lowFirst(cards) });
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
    () => director.latest?.step === state.step && sheet(_("You may pay for all"), [h("p.prose", text)], buttons),
  );
}
