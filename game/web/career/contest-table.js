// A table of 今日同牌, the league or the knockout. Leaving asks nothing, since it only waits.

/** @import { Holder, Racer } from "protocol" */
/** @import { At, Kind } from "./kind.js" */
import { _, grouped, nameOf, read } from "../client/language.js";
import { resultWith } from "../screens/result.js";
import { layoutOf } from "../table/layout.js";
import { h } from "../ui/dom.js";
import { openSheet, sheet } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { rem } from "../ui/viewport.js";
import { button, iconButton, named, place, points, portrait, woodButton } from "../ui/widgets.js";
import { coachOn, dealText, nextDealButton, totals } from "./match.js";

/**
 * The totals of all who hold the player's hands. Where there are none, those of the table.
 * @param {At} at
 */
function race({ career, table, state }) {
  const racers = table.heard.contest_status?.race ?? [];
  if (!racers.length || !career.me) return totals(table.director.state ?? state);
  const me = career.me.face;
  const known = racers.every(({ total }) => total !== null);
  const row = (/** @type {Racer} */ { face, total }) =>
    h(
      "li.row",
      { class: { mine: !face } },
      place(known ? 1 + racers.filter((other) => (other.total ?? 0) > (total ?? 0)).length : 0),
      named(face ?? me),
      total === null ? h("span.points", "…") : points(total),
    );
  return h(
    "section.standings",
    h("header.row", sprite("icons/trophy"), h("h2", _("With the same hands"))),
    h("ol", [...racers].sort((a, b) => (b.total ?? 0) - (a.total ?? 0)).map(row)),
  );
}

/** @param {At} at */
function calling({ table, state }) {
  const begun = state.board?.history.some((turn) => turn.seat === state.seat && turn.cards?.length);
  const remarks = (table.heard.contest_status?.race ?? []).flatMap(({ face, says }) =>
    face && says ? [h("p.row", { "aria-label": nameOf(face) }, portrait(face), h("span.lines", read(says)))] : [],
  );
  const { top, spots } = layoutOf(state);
  // Without the mascots, the players' plates are where it would hang.
  return !begun && remarks.length > 0 && spots[1].figure && h(".rivals-calling", { style: { top: rem(top) } }, remarks);
}

/** @param {At} at */
function result(at) {
  const { career, table, state } = at;
  const { contest: back } = table.opened;
  if (!back) return null;
  const latest = table.heard.contest_status;
  const status = latest?.finished === state.number ? latest : null;
  const coach = coachOn(at, [back]);
  const row = (/** @type {Holder} */ holder, /** @type {number} */ number) => {
    const replay = () =>
      career.open({ type: "open_beside", kind: back.kind, key: back.key, deal: state.number - 1, holder: number }, [
        back,
      ]);
    return h(
      "li.row",
      portrait(holder.face),
      h("span.lines", h("small", _("Same hand")), h("span.name", read(holder.name))),
      typeof holder.points === "number" ? points(holder.points) : h("span.points", "…"),
      holder.replayable && woodButton(_("Replay"), replay, "replay"),
    );
  };
  const holders = status?.holders ?? [];
  const paid = table.heard.earned?.coins;
  const leave = () => career.close();
  return resultWith(
    state,
    [h(".corner", iconButton("back", _("Back"), leave))],
    [
      holders.length ? h("ul.plaque.same-hand", holders.map(row)) : totals(state),
      status?.race?.length ? race(at) : null,
      coach.strip,
    ],
    h(
      "footer",
      status?.note && h("p.waiting", read(status.note)),
      paid ? h("p.waiting", _("You earn {coins} coins.", { coins: grouped(paid) })) : null,
      h(
        ".buttons.ways-on",
        coach.button,
        state.finished ? button("gold", _("Final scores"), leave) : nextDealButton(at),
      ),
    ),
    coach.marks,
  );
}

/** @type {Kind} */
export const contest = {
  caption({ table, state }) {
    const status = table.heard.contest_status;
    return [status ? read(status.title) : "", dealText(state)];
  },
  bar: (at) => [iconButton("trophy", _("Scores"), () => openSheet(() => sheet(_("Scores"), [race(at)]))), calling(at)],
  ending: result,
};
