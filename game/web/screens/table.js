// The table, put together.

/** @import { AppAtTable } from "../app.js" */
/** @import { TableState } from "../client/table-state.js" */
/** @import { Director } from "../table/director.js" */
/** @import { Child } from "../ui/dom.js" */
import { DECK_RANKS, DEFAULT_DEALS, RANKS } from "../catalogue.js";
import { rankName } from "../client/cards.js";
import { _, read } from "../client/language.js";
import { memory, remember } from "../client/memory.js";
import { fewNames, meIn, peopleOf, restText, tableName } from "../client/people.js";
import { hasHands } from "../client/table-state.js";
import { openChat } from "../sheets/chat.js";
import { menuButton } from "../sheets/menu.js";
import { knockoutIn } from "../sheets/parts.js";
import { openScores } from "../sheets/standings.js";
import { controls } from "../table/controls.js";
import { hasCounter, layoutOf } from "../table/layout.js";
import { figure, laid, plate, sittersAt } from "../table/seats.js";
import { h } from "../ui/dom.js";
import { placed, rem, viewport } from "../ui/viewport.js";
import { caption, iconButton, woodButton } from "../ui/widgets.js";
import { nextTableButton, watching } from "./watching.js";

/** @param {AppAtTable} app */
export function tableScreen(app) {
  const { director, talk, state } = app;
  const layout = layoutOf(state);
  const tools = [
    !state.seated && nextTableButton(app),
    sortButton(state),
    iconButton("chat", _("Talk"), () => openChat(app)),
  ];
  return tableWith(director, state, topBar(app), tools, [
    ...(state.seated
      ? [director.hand.view(state, layout.hand), ...controls(app, state, layout)]
      : [watching(app, layout)].flat()),
    ...sittersAt(director, state, layout).map((sitter) => talk.bubble(sitter)),
  ]);
}

/**
 * The felt and the players, which every table has.
 * @param {Director} director
 * @param {TableState} state
 * @param {Child} bar
 * @param {Child[]} tools
 * @param {Child[]} above
 * @param {Record<string, unknown>} [classes]
 */
export function tableWith(director, state, bar, tools, above, classes) {
  const layout = layoutOf(state);
  const sitters = sittersAt(director, state, layout);
  return h(
    "main.screen.table",
    {
      "data-step": state.step,
      class: { dealing: director.dealing, ...classes },
      style: { "--top": rem(layout.top), "--felt": rem(layout.felt) },
    },
    h(".room"),
    sitters.map(figure),
    h(".felt"),
    bar,
    sitters.map(plate),
    sitters.map(laid),
    h(".tools.row", { style: placed(layout.tools) }, tools),
    // A tap on the table lowers the cards, but not one that has only just missed a button.
    h(".lower", {
      style: { top: rem(layout.top), height: rem(layout.tools.y - layout.top - 12) },
      onclick: () => director.hand.select([]),
    }),
    h(".my-turn", { class: { blinks: director.myBid || director.myMove?.offers.length } }),
    above,
  );
}

/** @param {TableState} state */
export function sortButton(state) {
  const sort = () => remember({ grouped: !memory.grouped });
  return state.seated && hasHands(state) && !state.private?.covered && woodButton(_("Sort"), sort);
}

/**
 * Clear of the counter, the hand and the buttons.
 * @param {TableState} state
 * @returns {Record<string, string>}
 */
export function toastPlace(state) {
  const { top, tools } = layoutOf(state);
  if (viewport.wide) return { top: rem(top), left: "22%", right: "22%" };
  return { top: "auto", bottom: rem(viewport.height - tools.y - tools.height) };
}

/** @param {AppAtTable} app */
function topBar(app) {
  const { session, director, room, state } = app;
  const auto = Boolean(director.latest?.players[state.seat].auto);
  const deals = state.terms.deals ?? DEFAULT_DEALS;
  const watchers = room.showing?.map(([watcher, player]) => (player === room.you ? watcher : null));
  const onlookers = peopleOf(room, watchers);
  const title =
    (onlookers.length > 0 && _("{names} can see your hand", { names: fewNames(onlookers) })) ||
    (state.seated && meIn(room).resting && restText(meIn(room))) ||
    (room.tables.length > 1 ? `${tableName(state.table)} · ` : "") + read(room.about.name);
  return h(
    "header.bar.row",
    menuButton(app),
    (!onlookers.length && knockoutIn(room)?.heatCaption(app)) ||
      caption(title, read(room.about.passing), _("Deal {number}/{deals}", { number: state.number, deals })),
    iconButton("trophy", _("Scores"), () => (knockoutIn(room)?.openBracket ?? openScores)(app)),
    state.seated &&
      iconButton("robot", _("Auto"), () => session.send({ type: "auto", on: !auto }), { "aria-pressed": auto }),
    hasCounter(state) && counter(state),
  );
}

/** @param {TableState} state */
export function counter({ private: mine, terms }) {
  const columns = [...DECK_RANKS[Number(terms.options.deck)]].map((rank) => {
    const unseen = mine?.unseen?.[RANKS.indexOf(rank)];
    return h("li", { class: { none: !unseen } }, h("span", rankName(rank)), h("b", String(unseen ?? "–")));
  });
  return h("section.counter", { "aria-label": _("Card counter") }, h("h2", _("Unseen")), h("ol", columns.reverse()));
}
