// The table, put together.

/** @import { RoomState } from "protocol" */
/** @import { Sight } from "../client/sight.js" */
/** @import { App } from "../main.js" */
import { DECK_RANKS, DEFAULT_DEALS, RANKS } from "../catalogue.js";
import { rankName } from "../client/cards.js";
import { memory, remember } from "../client/memory.js";
import { fewNames, meIn, peopleOf, restText, tableName } from "../client/party.js";
import { hasHands, placeOf } from "../client/sight.js";
import { openChat } from "../screens/chat.js";
import { openMenu } from "../screens/menu.js";
import { openScores } from "../screens/standings.js";
import { h } from "../ui/dom.js";
import { _, read } from "../ui/language.js";
import { placed, rem, viewport } from "../ui/viewport.js";
import { iconButton, woodButton } from "../ui/widgets.js";
import { controls } from "./controls.js";
import { hasCounter, layoutOf } from "./layout.js";
import { figure, laid, plate } from "./seats.js";
import { nextTableButton, watching } from "./watching.js";

/**
 * @param {App} app
 * @param {RoomState} room
 * @param {Sight} sight
 */
export function tableScreen(app, room, sight) {
  const { director, talk } = app;
  const layout = layoutOf(sight);
  const sitters = sight.players.map((_player, seat) => ({
    director,
    sight,
    seat,
    spot: layout.spots[placeOf(sight, seat)],
  }));
  return h(
    "main.screen.table",
    {
      "data-step": sight.step,
      class: { dealing: director.dealing },
      style: { "--top": rem(layout.top), "--felt": rem(layout.felt) },
    },
    h(".room"),
    sitters.map(figure),
    h(".felt"),
    topBar(app, room, sight),
    sitters.map(plate),
    sitters.map(laid),
    h(
      ".tools",
      { style: placed(layout.tools) },
      !sight.seated && nextTableButton(app, room, sight),
      sight.seated &&
        hasHands(sight) &&
        !sight.private?.covered &&
        woodButton(_("Sort"), () => remember({ grouped: !memory.grouped })),
      iconButton("chat", _("Talk"), () => openChat(app)),
    ),
    // A tap on the table lowers the cards, but not one that has only just missed a button.
    h(".lower", {
      style: { top: rem(layout.top), height: rem(layout.tools.y - layout.top - 12) },
      onclick: () => director.hand.select([]),
    }),
    sight.seated
      ? [director.hand.view(sight, layout.hand), ...controls(app, sight, layout)]
      : watching(app, room, sight, layout),
    h(".my-turn", { class: { blinks: director.myBid || director.myMove?.offers.length } }),
    sitters.map(({ seat, spot }) => talk.bubble(sight.players[seat].member, spot)),
  );
}

/**
 * Clear of the counter, the hand and the buttons.
 * @param {Sight} sight
 * @returns {Record<string, string>}
 */
export function toastPlace(sight) {
  const { top, tools } = layoutOf(sight);
  if (viewport.wide) return { top: rem(top), left: "22%", right: "22%" };
  return { top: "auto", bottom: rem(viewport.height - tools.y - tools.height) };
}

/**
 * @param {App} app
 * @param {RoomState} room
 * @param {Sight} sight
 */
function topBar(app, room, sight) {
  const { session, director } = app;
  const auto = Boolean(director.latest?.players[sight.seat].auto);
  const deals = sight.terms.deals ?? DEFAULT_DEALS;
  const onlookers = peopleOf(
    room,
    room.showing?.map(([watcher, player]) => (player === room.you ? watcher : null)),
  );
  const title =
    (onlookers.length > 0 && _("{names} can see your hand", { names: fewNames(onlookers) })) ||
    (sight.seated && meIn(room).resting && restText(meIn(room))) ||
    (room.tables.length > 1 ? `${tableName(sight.table)} · ` : "") + read(room.about.name);
  return h(
    "header.bar",
    {},
    iconButton("menu", _("Menu"), () => openMenu(app)),
    h(
      "h1.caption",
      {},
      h("span.name", {}, title),
      h(
        "small.name",
        {},
        `${read(room.about.passing)} · `,
        h("b", {}, _("Deal {number}/{deals}", { number: sight.number, deals })),
      ),
    ),
    iconButton("trophy", _("Scores"), () => openScores(app)),
    sight.seated &&
      iconButton("robot", _("Auto"), () => session.send({ type: "auto", on: !auto }), { "aria-pressed": auto }),
    hasCounter(sight) && counter(sight),
  );
}

/** @param {Sight} sight */
function counter({ private: mine, terms }) {
  const columns = [...DECK_RANKS[Number(terms.options.deck)]].map((rank) => {
    const unseen = mine?.unseen?.[RANKS.indexOf(rank)];
    return h("li", { class: { none: !unseen } }, h("span", {}, rankName(rank)), h("b", {}, String(unseen ?? "–")));
  });
  return h(
    "section.counter",
    { "aria-label": _("Card counter") },
    h("h2", {}, _("Unseen")),
    h("ol", {}, columns.reverse()),
  );
}
