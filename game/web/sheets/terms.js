// The host's choice of rules, deals, format, stake, clock and aids, in a room or before opening one.

/** @import { Arrange, Shelved, Terms } from "protocol" */
/** @import { Session } from "../client/session.js" */
import { CLOCKS, DEAL_COUNTS, DEFAULT_DEALS, FORMAT_LINES, FORMATS, STAKES } from "../catalogue.js";
import { _, read } from "../client/language.js";
import { memory, remember } from "../client/memory.js";
import { h } from "../ui/dom.js";
import { lazy } from "../ui/lazy.js";
import { closing, openOver, sheet } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { stepper } from "../ui/stepper.js";
import { button, heading, toggle, woodButton } from "../ui/widgets.js";

/** @typedef {Arrange["format"]} Format */

const ALL_FORMATS = /** @type {Format[]} */ (Object.keys(FORMATS));
const HOUSE_RULES_KEPT = 3;
const houseRulesPart = lazy(() => import("./house-rules.js"), "frame", "house-rules");

/**
 * Nothing is sent before Done, since each change of the terms has everyone get ready again.
 * @param {Session} session
 * @param {Terms} draft
 */
export function termsSheet(session, draft) {
  const { room, shelf } = session;
  if (!room || room.playing) return null;
  const done = closing(() => {
    session.send({ type: "configure", terms: draft });
    remember({ lastSetUp: { terms: draft, format: room.format ?? "fixed" } });
  });
  const choice = (/** @type {Shelved} */ rules) =>
    h("button.chip.shelved", picks(draft, rules), h("span.name", read(rules.name)), h("small", read(rules.line)));
  const offered = shelf && withOwn(shelf.rules);
  return sheet(
    _("Room rules"),
    [
      h(".steppers", dealsStepper(draft), stakeAndClock(draft)),
      heading(_("Rules")),
      offered && [h(".own-rules.centred", houseRulesButton(draft, offered)), h(".shelf", offered.map(choice))],
      aids(draft),
    ],
    [button("gold", _("Done"), done)],
  );
}

/** @type {(one: Terms | Shelved, other: Terms | Shelved) => boolean} */
export const sameRules = (one, other) =>
  one.preset === other.preset && JSON.stringify(one.options) === JSON.stringify(other.options);

/**
 * After the house rules that were made on this phone.
 * @param {Shelved[]} shelf
 */
export function withOwn(shelf) {
  const own = (memory.houseRules ?? []).filter((rules) => !shelf.some((each) => sameRules(each, rules)));
  return [...own, ...shelf];
}

/**
 * What makes a button choose those rules.
 * @param {Terms} draft is changed in place, here and below
 * @param {Shelved} rules
 */
export function picks(draft, rules) {
  const { preset, options } = rules;
  return { "aria-pressed": sameRules(draft, rules), onclick: () => Object.assign(draft, { preset, options }) };
}

/**
 * @param {Terms} draft
 * @param {Shelved[]} offered
 * @param {(rules: Pick<Terms, "preset" | "options">) => unknown} [take]
 */
export function houseRulesButton(draft, offered, take = (rules) => Object.assign(draft, rules)) {
  const use = (/** @type {Shelved} */ rules) => {
    take({ preset: rules.preset, options: rules.options });
    if (offered.some((each) => sameRules(each, rules))) return;
    remember({ houseRules: [rules, ...(memory.houseRules ?? [])].slice(0, HOUSE_RULES_KEPT) });
  };
  const open = () => {
    /** @type {import("./house-rules.js").HouseRulesPage | undefined} */
    let page;
    openOver(() => {
      const part = houseRulesPart();
      if (part) page ??= new part.HouseRulesPage(draft, use);
      return page?.view();
    });
  };
  return woodButton(_("House rules"), open, "pencil");
}

/** @param {Terms} draft */
export function dealsStepper(draft) {
  return stepper(_("Deals"), DEAL_COUNTS, draft.deals ?? DEFAULT_DEALS, (deals) => Object.assign(draft, { deals }));
}

/** @param {Terms} draft */
export function stakeAndClock(draft) {
  const { stake = 1, clock = 0 } = draft;
  const seconds = clock ? _("{seconds} s", { seconds: clock }) : _("None");
  return [
    stepper(_("Stake"), STAKES, stake, (stake) => Object.assign(draft, { stake })),
    stepper(_("Clock"), CLOCKS, clock, (clock) => Object.assign(draft, { clock }), seconds),
  ];
}

/** @param {Terms} draft */
export function aids(draft) {
  const change = (/** @type {Partial<Terms>} */ changes) => Object.assign(draft, changes);
  const { counts = true, counter = true, hints = true, master_hints: master = false, face_down = false } = draft;
  return [
    toggle(_("Face down at first"), face_down, () => change({ face_down: !face_down })),
    h("p.note", _("Each hand stays face down until its first turn")),
    toggle(_("Card counts"), counts, () => change({ counts: !counts })),
    toggle(_("Card counter"), counter, () => change({ counter: !counter })),
    toggle(_("Hints"), hints, () => change({ hints: !hints })),
    hints && toggle(_("Master's hints"), master, () => change({ master_hints: !master })),
  ];
}

/**
 * @param {Format} chosen
 * @param {(format: Format) => void} choose
 */
export function formatTiles(chosen, choose) {
  const tile = (/** @type {Format} */ format) =>
    h(
      `button.format-tile.${format}`,
      { "aria-pressed": format === chosen, onclick: () => choose(format) },
      sprite(`icons/format-${format}`),
      h("span.call", _(FORMATS[format])),
    );
  return [h(".format-tiles", ALL_FORMATS.map(tile)), h("p.prose", _(FORMAT_LINES[chosen]))];
}
