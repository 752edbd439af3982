// The card that leads 自己练练: what is next, and under it what comes after.

/** @import { Agenda, Proposal } from "protocol" */
import { _, read } from "../client/language.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/pictures.js";
import { portrait } from "../ui/widgets.js";

/** @typedef {Proposal["activity"]} Activity */

/** @type {Record<Activity, string>} */
const PICTURES = {
  match: "scenes/tile-solo",
  knockout: "scenes/tile-knockout",
  fixture: "scenes/tile-league",
  same_deals: "icons/format-duplicate",
  tutorial: "scenes/tile-rules",
  first_game: "scenes/tile-solo",
  mistakes: "icons/target",
  week: "icons/gift",
  week_prize: "icons/gift",
  journey: "icons/map",
};

/**
 * @param {Agenda["date"]} date
 * @param {Proposal[]} proposals
 * @param {Record<Activity, () => void>} ways
 */
export function nextUp(date, [first, ...others], ways) {
  if (!first) return null;
  const faces = first.faces ?? [];
  const then = (/** @type {Proposal} */ { activity, brief }) =>
    h(
      "button.wood",
      { key: activity, "aria-label": `${_("Then")} · ${read(brief)}`, onclick: ways[activity] },
      read(brief),
    );
  return h(
    "section.next-up",
    h("p.next-date", `${read(date)} · ${_("What is next")}`),
    h(
      "button.leader",
      { "aria-label": `${_("What is next")} · ${read(first.title)}`, onclick: ways[first.activity] },
      faces.length ? h("span.regulars.row", faces.map(portrait)) : sprite(PICTURES[first.activity], ".emblem"),
      h("b", read(first.title)),
      h("span.what", read(first.line)),
      h("span.candy.gold.centred", read(first.verb)),
    ),
    others.length > 0 && h(".then-row.row", h("span", _("Then")), others.map(then)),
  );
}
