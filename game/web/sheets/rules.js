// This room's rules, as the host writes them.

/** @import { Entry } from "protocol" */
/** @import { Session } from "../client/session.js" */
import { _, read } from "../client/language.js";
import { h } from "../ui/dom.js";
import { openSheet, sheet } from "../ui/overlays.js";
import { fan, heading } from "../ui/widgets.js";

/** @param {Pick<Session, "send" | "room" | "rulebook">} session */
export function openRules(session) {
  session.send({ type: "ask_rules" });
  openSheet(() =>
    sheet(_("Rules"), [
      (session.room?.about.lines ?? []).map((line) => h("p.note", read(line))),
      (session.rulebook?.chapters ?? []).flatMap(({ title, entries }) => [heading(read(title)), ...entries.map(entry)]),
    ]),
  );
}

/** @param {Entry} entry */
function entry({ title, text, cards }) {
  return h(".entry", h("h3", read(title)), h("p", read(text)), cards && fan(cards, { width: 280, height: 56 }));
}
