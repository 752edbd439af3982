// The question of 抢关, for the player who is asked.

/** @import { TableState } from "../client/table-state.js" */
/** @import { Director } from "./director.js" */
/** @import { Layout } from "./layout.js" */
import { _, read } from "../client/language.js";
import { h, redraw } from "../ui/dom.js";
import { closeSheet, closing, openSheet, sheet } from "../ui/overlays.js";
import { placed } from "../ui/viewport.js";
import { button } from "../ui/widgets.js";
import { clockFace, prompt } from "./seats.js";

/** Longer than the slowest double tap. */
const ARMS_AFTER = 800;

/**
 * In clauses, so that a line breaks between winning and losing, and not within either.
 * @param {TableState} state
 */
function stakes({ bid_stakes }) {
  const clauses = (bid_stakes && read(bid_stakes).match(/[^.；。]+.?/g)) ?? [];
  return clauses.flatMap((clause) => [h("span.clause", clause.trim()), " "]);
}

/**
 * @param {Director} director
 * @param {TableState} state
 * @param {Layout} layout
 */
export function bidding(director, state, layout) {
  return [
    prompt(_("Bid for a shut-out?"), director.clock, layout),
    h(".on-hand.centred", { style: placed(layout.hand) }, h("p.tag", stakes(state))),
    h(
      ".controls.centred",
      { style: placed(layout.controls) },
      button("green", _("No bid"), () => director.answer({ type: "bid", step: state.step, yes: false })),
      button("red", _("Bid"), () => confirmBid(director, state)),
    ),
  ];
}

/**
 * A bid costs more than any play, so it is asked for twice, by a button that is dead at first.
 * @param {Director} director
 * @param {TableState} state
 */
function confirmBid(director, state) {
  let disabled = true;
  setTimeout(() => {
    disabled = false;
    redraw();
  }, ARMS_AFTER);
  const bid = closing(() => director.answer({ type: "bid", step: state.step, yes: true }));
  openSheet(() => {
    const { clock } = director;
    const body = h(".question.centred", clock !== null && clockFace(clock), h("p.prose", stakes(state)));
    const buttons = [button("blue", _("Think again"), closeSheet), button("red", _("Yes, bid"), bid, { disabled })];
    return director.seat.mayBid(state) && sheet(_("Bid for a shut-out?"), [body], buttons);
  });
}
