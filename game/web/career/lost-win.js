// The coach at the play where open hands were lost: the position, what was played, and the line that wins.

/** @import { LostWin, Step } from "protocol" */
/** @import { TableState } from "../client/table-state.js" */
import { highFirst } from "../client/cards.js";
import { _, language, nameOf, read } from "../client/language.js";
import { h } from "../ui/dom.js";
import { closeSheet, closing, openSheet, sheet } from "../ui/overlays.js";
import { button, fan } from "../ui/widgets.js";
import { speaker } from "./parts.js";

/**
 * @param {string} name
 * @param {string[]} cards
 * @param {number} width
 */
function held(name, cards, width) {
  return h(".lost-hand.column", h("small.name", name), fan(cards, { width, height: 42 }));
}

/**
 * @param {Step} step
 * @param {number} [number]
 */
function stepView({ cards, note }, number) {
  const width = Math.min(150, 12 + 24 * cards.length);
  return h(
    "li.column",
    cards.length ? fan(cards, { width, height: 48 }) : h("b.centred", _("Pass")),
    h("small.row", number !== undefined && h("i.centred", String(number)), read(note)),
  );
}

/**
 * @param {TableState} state
 * @param {LostWin} lost
 * @param {() => string} wayOn its label
 * @param {() => void} goOn
 */
export function showLostWin({ players }, { number, hands, over, why, played, line }, wayOn, goOn) {
  const body = () => [
    speaker(
      "lion-think",
      why[language()].map(([text, tone]) => h(`span.${tone}`, text)),
    ),
    h(
      ".lost-position",
      h(
        ".row",
        held(_("Your hand at play {number}", { number }), highFirst(hands[0]), 190),
        over.length > 0 && held(_("To beat"), over, 80),
      ),
      h(
        ".row",
        hands.slice(1).map((hand, at) => held(nameOf(players[at + 1]), highFirst(hand), 120)),
      ),
    ),
    h("section.lost-side.row", h("h3", _("You played")), h("ol", stepView(played))),
    h(
      "section.lost-side.good",
      h("h3", _("The way to win")),
      h(
        "ol",
        line.map((step, at) => stepView(step, at + 1)),
      ),
    ),
  ];
  openSheet(() =>
    sheet(_("Where it was lost"), body(), [
      button("blue", _("Back"), closeSheet),
      button("gold", wayOn(), closing(goOn)),
    ]),
  );
}
