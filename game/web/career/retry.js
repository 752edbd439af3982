// 再试一次: a deal played on from its replay, which ends with both tries side by side.

/** @import { Attempt } from "protocol" */
/** @import { At, Kind } from "./kind.js" */
import { _, plural, read, signed } from "../client/language.js";
import { resultWith } from "../screens/result.js";
import { coachSays } from "../sheets/verdict.js";
import { cardsOr, playPanel } from "../sheets/verdict-plays.js";
import { h } from "../ui/dom.js";
import { button, points, woodButton } from "../ui/widgets.js";
import { conclusion } from "./parts.js";

/** @param {At} at */
function toTheReview({ career, table }) {
  if (career.trail.length) career.close();
  else career.open({ type: "open_replay", deal: table.opened.number });
}

/**
 * @param {string} title
 * @param {Attempt} attempt
 * @param {Attempt} other
 */
function tryPanel(title, { choice, cards = [], ending, points: won }, other) {
  return playPanel(won > other.points ? "right" : "plain", title, [
    choice && cardsOr(cards, read(choice), 136, 56),
    h("p", read(ending)),
    points(won, plural("{points} pt", "{points} pts", { points: signed(won) })),
  ]);
}

/** @param {At} at */
function ending(at) {
  const { table, state } = at;
  const { before, after, change } = table.heard.retry_status ?? {};
  const buttons = [
    button("blue", _("Once more"), () => table.send({ type: "start_again" })),
    button("gold", _("To the review"), () => toTheReview(at)),
  ];
  if (!before || !after || !change) return resultWith(state, [], [], h("footer", h(".buttons.ways-on", buttons)));
  const gain = after.points - before.points;
  const title = gain > 0 ? _("Better this time!") : gain < 0 ? _("Not better yet") : _("The same result");
  const both = h(
    ".judged-board.column.both-tries",
    coachSays([read(change)], read(change).length),
    h(".two-plays", tryPanel(_("Last time"), before, after), tryPanel(_("This time"), after, before)),
  );
  return conclusion({ face: state.players[state.seat], won: gain > 0 || after.won, title }, [both], buttons);
}

/** @type {Kind} */
export const retry = {
  caption: ({ table }) => [read(table.opened.title), _("Practice")],
  bar: (at) => [woodButton(_("To the review"), () => toTheReview(at))],
  ending,
  leave: toTheReview,
};
