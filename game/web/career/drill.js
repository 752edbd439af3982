// The table of a mistake from the 错题本.

/** @import { At, Kind } from "./kind.js" */
import { RIGHTS_TO_LEARN } from "../career-catalogue.js";
import { _, read } from "../client/language.js";
import { sortButton } from "../screens/table.js";
import { plays } from "../sheets/menu.js";
import { verdictScreen } from "../sheets/verdict.js";
import { cardsOr, playPanel } from "../sheets/verdict-plays.js";
import { h } from "../ui/dom.js";
import { openSheet, toast, waitingSign } from "../ui/overlays.js";
import { button, iconButton } from "../ui/widgets.js";
import { stars } from "./parts.js";

/** @param {At} at */
function drillVerdict({ career, table, state }) {
  const status = table.heard.drill_status;
  const onback = () => career.close();
  if (!status?.answered) return null;
  if (!status.verdict) return h(".short-cut.centred", { onback }, waitingSign(_("The coach is thinking…")));
  const { verdict, original, habit, rights, days_to_wait: days, first_right } = status;
  const { drills, rights: before } = career.sitting;
  const next = drills[before.length + 1];
  const goOn = () => {
    if (career.opening) return;
    const all = [...before, Boolean(first_right)];
    career.sitting = { drills, rights: all };
    if (next) {
      career.open(next);
      return;
    }
    career.close();
    toast(_("{right} of {puzzles} right the first time", { right: all.filter(Boolean).length, puzzles: all.length }));
  };
  const schedule =
    days === null
      ? _("Learnt! This one will not come back.")
      : days > 1
        ? _("This one comes back in {days} days.", { days })
        : _("This one comes back tomorrow.");
  return verdictScreen(verdict, {
    title: verdict.mistake ? _("Not the best yet") : _("Right!"),
    detail: habit ? read(habit) : "",
    table: state,
    onback,
    beside: (width, height) => playPanel("wrong", _("Last time"), [cardsOr(original, _("Pass"), width, height)]),
    note: h(".schedule.centred", h("small", schedule), stars(rights, RIGHTS_TO_LEARN)),
    buttons: [
      verdict.mistake && button("blue", _("Try again"), () => table.send({ type: "start_again" })),
      button("green", next ? _("Next puzzle") : _("Done"), goOn),
    ],
  });
}

/** @type {Kind} */
export const drill = {
  caption({ career: { sitting }, table }) {
    const figures = { number: sitting.rights.length + 1, puzzles: sitting.drills.length };
    const title = figures.puzzles ? _("Mistake book {number}/{puzzles}", figures) : _("Mistake book");
    return [`${title} · ${table.room ? read(table.room.about.name) : ""}`, _("What would you play now?")];
  },
  tools: ({ state }) => [
    sortButton(state),
    iconButton("plays", _("Plays so far"), () => openSheet(() => plays(state))),
  ],
  sheet: drillVerdict,
};
