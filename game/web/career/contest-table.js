// A table of 今日同牌, the league or the knockout. Leaving asks nothing, since it only waits.

/** @import { Holder } from "protocol" */
/** @import { At, Kind } from "./kind.js" */
import { _, grouped, read } from "../client/language.js";
import { resultWith } from "../screens/result.js";
import { h } from "../ui/dom.js";
import { button, iconButton, points, portrait, woodButton } from "../ui/widgets.js";
import { coachOn, dealText, nextDealButton, scoresButton, totals } from "./match.js";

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
    [holders.length ? h("ul.plaque.same-hand", holders.map(row)) : totals(state), coach.strip],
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
  bar: (at) => [scoresButton(at)],
  ending: result,
};
