// Credit for good play: the 妙手 stamp, and a flawless deal.

/** @import { Reviewed } from "protocol" */
import { _ } from "../client/language.js";
import { h } from "../ui/dom.js";
import { stamp } from "../ui/stamp.js";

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
