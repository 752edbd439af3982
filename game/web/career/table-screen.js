// A table for one, put together from the room's table and what its kind adds.

/** @import { TableState } from "../client/table-state.js" */
/** @import { Career } from "./career.js" */
/** @import { At, Kind } from "./kind.js" */
/** @import { SoloTable } from "./solo-table.js" */
import { highFirst } from "../client/cards.js";
import { _, otherLanguage, switchLanguage } from "../client/language.js";
import { counter, sortButton, tableWith } from "../screens/table.js";
import { plays } from "../sheets/menu.js";
import { openRules } from "../sheets/parts.js";
import { controls } from "../table/controls.js";
import { hasCounter, layoutOf } from "../table/layout.js";
import { sittersAt } from "../table/seats.js";
import { h } from "../ui/dom.js";
import { closing, openSheet, sheet } from "../ui/overlays.js";
import { placed } from "../ui/viewport.js";
import { button, fan, iconButton } from "../ui/widgets.js";
import { contest } from "./contest-table.js";
import { drill } from "./drill.js";
import { puzzle, stage } from "./exercises.js";
import { OPEN_HAND } from "./layouts.js";
import { lesson } from "./lesson.js";
import { match } from "./match.js";
import { replay } from "./replay.js";
import { retry } from "./retry.js";
import { switches } from "./settings.js";

/** @type {Record<string, Kind>} */
const KINDS = { match, contest, lesson, puzzle, stage, drill, replay, retry };

/**
 * @param {Career} career
 * @param {SoloTable} table one that has something to show
 * @returns {At}
 */
function seatedAt(career, table) {
  return { career, table, state: /** @type {TableState} */ (table.director.state) };
}

/**
 * @param {Career} career
 * @param {SoloTable} table
 */
export function soloScreen(career, table) {
  const [kind, at] = [KINDS[table.opened.kind], seatedAt(career, table)];
  const { director } = table;
  const { state } = at;
  const classes = { [`for-${table.opened.kind}`]: true, unscored: !director.scoring, ...kind.prepare?.(at) };
  const ending = director.showsResult && kind.ending?.(at);
  if (ending) return ending;
  const layout = layoutOf(state);
  const [title, line] = kind.caption(at);
  const bar = h(
    "header.bar.row",
    kind.seat
      ? iconButton("back", _("Back"), () => leaveTable(career))
      : iconButton("menu", _("Menu"), () => openSheet(() => menu(career, table))),
    h("h1.caption.column", h("span.name", title), h("small.name", h("b", line))),
    kind.bar?.(at),
    !kind.seat && hasCounter(state) && counter(state),
  );
  const hint = kind.hint && (() => kind.hint?.(at));
  const seat = kind.seat?.(at) ?? [
    director.hand.view(state, layout.hand),
    ...controls({ session: table, director }, state, layout, hint),
  ];
  return tableWith(director, state, bar, kind.tools?.(at) ?? [sortButton(state)], [...openHands(at), ...seat], classes);
}

/**
 * @param {Career} career
 * @param {SoloTable} table
 */
export function soloSheet(career, table) {
  return KINDS[table.opened.kind].sheet?.(seatedAt(career, table)) ?? null;
}

/** @param {Career} career */
export function leaveTable(career) {
  const { table } = career;
  const leave = table?.director.state && KINDS[table.opened.kind].leave;
  if (table && leave) leave(seatedAt(career, table));
  else career.close();
}

/**
 * What the others hold, above their plates, where every hand is known.
 * @param {At} at
 */
function openHands({ table, state }) {
  const { director, heard } = table;
  const played = state.board?.history.flatMap(({ cards }) => cards ?? []) ?? [];
  const hands = heard.replay_status?.hands ?? table.dealt;
  const layout = layoutOf(state);
  return sittersAt(director, state, layout).map(({ seat, spot: { plate } }) => {
    const held = highFirst((hands[seat] ?? []).filter((card) => !played.includes(card)));
    // At the end the hands are laid on the felt instead.
    if (seat === state.seat || !held.length || director.laid.get(seat)?.key === "left") return null;
    const height = Math.max(34, Math.min(OPEN_HAND + (held.length > 8 ? 16 : 0), plate.y - layout.top - 6));
    const room = { ...plate, y: plate.y - height - 3, height };
    return h(".open-hand.centred", { key: seat, style: placed(room) }, fan(held, room));
  });
}

/**
 * @param {Career} career
 * @param {SoloTable} table
 */
function menu(career, table) {
  const { director } = table;
  return sheet(_("Menu"), [
    h(".switches", switches()),
    h(
      ".choices",
      button("blue", _("Rules"), () => openRules(table)),
      button("blue", otherLanguage(), switchLanguage),
      button("green", _("Plays so far"), () => openSheet(() => director.state && plays(director.state))),
      button(
        "red",
        _("Leave the table"),
        closing(() => leaveTable(career)),
      ),
    ),
  ]);
}
