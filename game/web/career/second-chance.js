// 陪练's warning, while a mistake can still be taken back.

/** @import { At } from "./kind.js" */
import { _, read } from "../client/language.js";
import { verdictScreen } from "../sheets/verdict.js";
import { BID } from "../sheets/verdict-plays.js";
import { h } from "../ui/dom.js";
import { waitingSign } from "../ui/overlays.js";
import { button } from "../ui/widgets.js";

/** @param {At} at */
export function secondChance({ table, state }) {
  const { mistake, pondering } = table.heard.sparring_status ?? {};
  if (pondering)
    return h(".short-cut.centred", { onback: () => {} }, waitingSign(_("The coach is looking at your play…")));
  if (!mistake) return null;
  const answered = mistake.number === BID;
  // Back must not be what makes a mistake final.
  const onback = () => table.send({ type: "take_back" });
  const buttons = [
    button("blue", answered ? _("Stand by it") : _("Keep it"), () => table.send({ type: "let_stand" })),
    button("green", answered ? _("Answer again") : _("Take it back"), onback),
  ];
  const detail = mistake.label ? read(mistake.label) : "";
  return verdictScreen(mistake, { title: _("Coaching"), detail, table: state, onback, buttons });
}
