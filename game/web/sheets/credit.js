// Credit for good play: the 妙手 stamp, a flawless deal, and the share of best plays.

/** @import { Reviewed } from "protocol" */
import { _ } from "../client/language.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/pictures.js";
import { stamp } from "../ui/stamp.js";

/** @param {Reviewed} review */
export function bestPlays({ best_plays = 0, own_choices = 0 }) {
  return own_choices > 0 && h("p.row", sprite("icons/star"), _("Best plays"), h("b", `${best_plays}/${own_choices}`));
}

/**
 * For a result's headline.
 * @param {Reviewed | null} review
 * @param {(number: number) => void} show is given the first 妙手
 */
export function creditMarks(review, show) {
  const [brilliants, streak] = [review?.brilliants ?? [], review?.rated?.streak ?? 0];
  return [
    review?.flawless &&
      h(
        "span.flawless.column",
        { key: "flawless" },
        h("b", _("Flawless")),
        streak > 1 && h("small", _("{streak} in a row", { streak })),
      ),
    brilliants.length > 0 &&
      h(
        "button.stamped",
        { key: "stamp", "aria-label": _("Brilliant"), onclick: () => show(brilliants[0].number) },
        stamp(),
        brilliants.length > 1 && h("i", `×${brilliants.length}`),
      ),
  ];
}
