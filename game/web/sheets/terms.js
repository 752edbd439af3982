// The host's choice of rules, deals, stake, clock and aids.

/** @import { Shelved, Terms } from "protocol" */
/** @import { Session } from "../client/session.js" */
import { CLOCKS, DEAL_COUNTS, DEFAULT_DEALS, STAKES } from "../catalogue.js";
import { _, read } from "../client/language.js";
import { h } from "../ui/dom.js";
import { sending, sheet } from "../ui/overlays.js";
import { button, heading, toggle } from "../ui/widgets.js";

/**
 * Nothing is sent before Done, since each change of the terms has everyone get ready again.
 * @param {Session} session
 * @param {Terms} draft
 */
export function termsSheet(session, draft) {
  const { room, shelf } = session;
  if (!room || room.playing) return null;
  const change = (/** @type {object} */ changes) => Object.assign(draft, changes);
  const choice = (/** @type {Shelved} */ { name, line, preset, options }) =>
    h(
      "button.chip.shelved",
      {
        "aria-pressed": preset === draft.preset && JSON.stringify(options) === JSON.stringify(draft.options),
        onclick: () => change({ preset, options }),
      },
      h("span.name", read(name)),
      h("small", read(line)),
    );
  const { deals = DEFAULT_DEALS, stake = 1, clock = 0 } = draft;
  const { counts = true, counter = true, hints = true, master_hints: master = false, face_down = false } = draft;
  const seconds = clock ? _("{seconds} s", { seconds: clock }) : _("None");
  return sheet(
    _("Room rules"),
    [
      h(
        ".steppers",
        stepper(_("Deals"), DEAL_COUNTS, deals, (deals) => change({ deals })),
        stepper(_("Stake"), STAKES, stake, (stake) => change({ stake })),
        stepper(_("Clock"), CLOCKS, clock, (clock) => change({ clock }), seconds),
      ),
      heading(_("Rules")),
      h(".shelf", shelf?.rules.map(choice)),
      toggle(_("Face down at first"), face_down, () => change({ face_down: !face_down })),
      h("p.note", _("Each hand stays face down until its first turn")),
      toggle(_("Card counts"), counts, () => change({ counts: !counts })),
      toggle(_("Card counter"), counter, () => change({ counter: !counter })),
      toggle(_("Hints"), hints, () => change({ hints: !hints })),
      hints && toggle(_("Master's hints"), master, () => change({ master_hints: !master })),
    ],
    [button("gold", _("Done"), sending(session, { type: "configure", terms: draft }))],
  );
}

/**
 * @param {string} label
 * @param {number[]} values rising
 * @param {number} value which need not be among them
 * @param {(value: number) => void} change
 */
function stepper(label, values, value, change, text = String(value)) {
  const step = (/** @type {string} */ sign, /** @type {number | undefined} */ to) =>
    h(
      "button.wood.round.repeats",
      { "aria-label": `${label} ${sign}`, disabled: to === undefined, onclick: () => change(to ?? value) },
      sign,
    );
  const [less, more] = [values.filter((each) => each < value).pop(), values.find((each) => each > value)];
  return h(".stepper.row", h("span.name", label), step("−", less), h("output", text), step("+", more));
}
