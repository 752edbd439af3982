// The menu, and the sheets that only it leads to.

/** @import { App } from "../main.js" */
/** @import { Sight } from "../client/sight.js" */
import { memory, remember } from "../client/memory.js";
import { passWord } from "../table/seats.js";
import { h } from "../ui/dom.js";
import { _, kindName, nameOf, otherLanguage, switchLanguage } from "../ui/language.js";
import { closeSheet, openSheet, sheet } from "../ui/overlays.js";
import { button, fan, portrait } from "../ui/widgets.js";
import { openRules } from "./rules.js";

/** @param {App} app */
export function openMenu(app) {
  const { session, director } = app;
  openSheet(() => {
    const sight = director.state?.private ? director.state : null;
    const playing = sight !== null && !sight.finished;
    const vote = () =>
      ask(_("End early"), _("Ask everyone to vote on ending the match now?"), _("Call a vote"), () =>
        session.send({ type: "vote", yes: true }),
      );
    const warning = playing ? _("The match is not over. If you leave, you give up your seat.") : _("Leave this room?");
    const leave = () => ask(_("Leave the room"), warning, _("Leave now"), () => session.leave());
    return sheet(_("Menu"), [
      toggle(_("Sound"), !memory.muted, () => remember({ muted: !memory.muted })),
      toggle(_("Large cards"), Boolean(memory.largeCards), () => remember({ largeCards: !memory.largeCards })),
      h(
        ".choices",
        {},
        button("blue", _("Rules"), () => openRules(session)),
        button("blue", otherLanguage(), switchLanguage),
        sight?.board && button("green", _("Plays so far"), () => openSheet(() => plays(director.state))),
        playing && button("red", _("End early"), vote),
        button("red", _("Leave the room"), leave),
      ),
    ]);
  });
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {() => void} onclick
 */
function toggle(label, on, onclick) {
  return h("button.toggle", { type: "button", role: "switch", "aria-checked": on, onclick }, label, h("i"));
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 * @param {() => void} act
 */
function ask(title, text, yes, act) {
  const agree = () => {
    closeSheet();
    act();
  };
  const buttons = [button("blue", _("Cancel"), closeSheet), button("red", yes, agree)];
  openSheet(() => sheet(title, [h("p.prose", {}, text)], { buttons }));
}

/**
 * The newest play is at the top.
 * @param {Sight | null} sight
 */
function plays(sight) {
  if (!sight) return null;
  const rows = (sight.board?.history ?? []).map(({ seat, cards, kind }, number) =>
    h(
      ".turn",
      { key: number, class: { lit: number === sight.board?.beat } },
      portrait(sight.players[seat]),
      h("span.lines", {}, h("span.name", {}, nameOf(sight.players[seat])), cards && h("small", {}, kindName(kind))),
      cards ? fan(cards, { width: 180, height: cards.length > 10 ? 76 : 52 }) : passWord(sight),
    ),
  );
  return sheet(_("Plays so far"), [rows.length ? rows.reverse() : h("p.prose", {}, _("Nobody has played yet"))]);
}
