// 淘汰赛: the mountain, which a finger pans, the next table or the entry under it, and the end of each round.

/** @import { Bracket, KnockoutPage, KnockoutRun, KnockoutTier, RoundEnd } from "protocol" */
/** @import { Career } from "./career.js" */
import { _, guiseOf, nameOf, plural, read } from "../client/language.js";
import { h } from "../ui/dom.js";
import { board } from "../ui/frame.js";
import { mountain, tableName, tableSheet } from "../ui/mountain.js";
import { ask, closeSheet, openSheet, sheet, toast } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { sound } from "../ui/sound.js";
import { button, iconButton, portrait, woodButton } from "../ui/widgets.js";
import { coins, conclusion, page, speaker } from "./parts.js";

/**
 * A knockout that ends while the page is open stays in view, until another is asked for. That was at the time `since`.
 * @typedef {{level: KnockoutTier["level"] | null, lookingBack: boolean, since: number}} Choice
 */

/** 报名 takes the place of 再来一届, and a double tap must not pay an entry. */
const DEAD_FOR = 600;
const PETALS = 14;

/**
 * Null until the server has sent it.
 * @param {Career} career
 * @param {Choice} choice
 */
export function knockoutScreen(career, choice) {
  const all = career.heard.knockout_page;
  if (!all) return null;
  choice.lookingBack ||= Boolean(all.run && !all.run.closed);
  const run = choice.lookingBack ? all.run : null;
  const level = run?.level ?? choice.level ?? all.suggested;
  const tier = all.tiers.find((each) => each.level === level) ?? all.tiers[0];
  if (run?.news) return roundEnd(career, run, run.news, tier);
  const body = [
    !run && entry(all, tier, choice),
    slope(run?.bracket ?? tier.field, read((run ?? all).headline), Boolean(run)),
    run && standing(run),
    prizes(tier, run?.won ?? 0),
  ];
  const ways = run ? waysOn(career, run, choice) : waysIn(career, all, tier, choice);
  const tool = iconButton("bulb", _("The format"), () => explain(all));
  return page(career, "knockout", _("Knockout"), body, { tool, foot: [h(".buttons", ways)] });
}

/** @param {KnockoutPage} all */
function explain({ rules }) {
  const lines = () => rules.map((rule) => h("p.prose.knockout-rule", read(rule)));
  openSheet(() => sheet(_("The format"), lines(), [button("gold", _("OK"), closeSheet)]));
}

/**
 * @param {Bracket} bracket
 * @param {string} headline
 * @param {boolean} drawn its tables have score sheets
 */
function slope(bracket, headline, drawn) {
  const pick = (/** @type {number} */ round, /** @type {number} */ place) =>
    openSheet(() => sheet(tableName(bracket, round, place), [tableSheet(bracket.rounds[round][place])]));
  return h(".slope", h("p.slope-headline", headline), mountain(bracket, drawn ? pick : null));
}

/** @param {KnockoutRun} run */
function standing(run) {
  const rivals = run.rivals.map(({ face, line }) =>
    h("span.row", portrait(face), h("span.lines", h("span.name", nameOf(face)), h("small.faded", read(line)))),
  );
  const body = rivals.length ? h(".next-rivals", rivals) : h("p.prose", read(run.line));
  const colour = !run.ended ? "orange" : run.won === run.bracket.rounds.length ? "cherry" : "sky";
  return board(colour, read(run.title), [body], h("span.call.board-note", read(run.note)));
}

/**
 * @param {KnockoutPage} all
 * @param {KnockoutTier} chosen
 * @param {Choice} choice
 */
function entry(all, chosen, choice) {
  const chip = (/** @type {KnockoutTier} */ tier) =>
    h(
      "button.chip.column",
      {
        "aria-label": read(tier.title),
        "aria-pressed": tier === chosen,
        class: { short: tier.shortfall },
        onclick: () => Object.assign(choice, { level: tier.level }),
      },
      read(tier.name),
      coins(tier.fee),
    );
  return board("orange", _("Choose a cup"), [h(".cups", all.tiers.map(chip))], h("span.call.board-note", _("Entry")));
}

/**
 * @param {KnockoutTier} tier
 * @param {number} won
 */
function prizes(tier, won) {
  const cups = tier.prizes[tier.prizes.length - 1].times;
  const rows = tier.prizes.map((prize, number) =>
    h(
      "li.row",
      { class: { won: number < won } },
      sprite(prize.trophy, ".trophy"),
      h("span.lines", h("span", read(prize.name), prize.times > 0 && h("small.faded", ` ×${prize.times}`))),
      coins(prize.coins),
      h("span.tick", number < won && sprite("icons/ready", "", { alt: _("Claimed") })),
    ),
  );
  const note = cups ? plural("Won {count} time", "Won {count} times", { count: cups }) : _("Climb for more");
  return board("violet", read(tier.title), [h("ol.cup-prizes", rows.reverse())], h("span.call.board-note", note));
}

/**
 * @param {Career} career
 * @param {KnockoutPage} all
 * @param {KnockoutTier} tier
 * @param {Choice} choice
 */
function waysIn(career, all, { level, shortfall }, choice) {
  const enter = () => {
    const ok = () => [button("gold", _("OK"), closeSheet)];
    const asker = `${guiseOf(career.me?.face ?? { mascot: "tiger" })}-think`;
    if (Date.now() < choice.since + DEAD_FOR) return;
    if (shortfall) openSheet(() => sheet(_("Nearly there"), [speaker(asker, read(shortfall))], ok()));
    else if (career.send({ type: "enter_knockout", level })) sound("deal");
  };
  return [
    all.run && woodButton(_("Last cup"), () => Object.assign(choice, { lookingBack: true })),
    button("gold", _("Sign up"), enter, { key: "enter" }),
  ];
}

/**
 * @param {Career} career
 * @param {KnockoutRun} run
 * @param {Choice} choice
 */
function waysOn(career, { id, table, ended, closed, begun }, choice) {
  if (ended) {
    const again = () => Object.assign(choice, { lookingBack: false, level: null, since: Date.now() });
    return [button("gold", _("Enter again"), again, { disabled: !closed })];
  }
  const warning = _("The entry is not returned, though you keep your prizes. For a rest, just go back: it will wait.");
  const withdraw = () => career.send({ type: "withdraw", run: id });
  const sit = () => table && career.open({ type: "open_contest", kind: "knockout", key: table });
  return [
    woodButton(_("Withdraw"), () => ask(_("Give up this knockout?"), warning, _("Withdraw"), withdraw)),
    button("gold", begun ? _("Continue") : _("Take your seat"), sit, { disabled: !table }),
  ];
}

/**
 * @param {Career} career
 * @param {KnockoutRun} run
 * @param {RoundEnd} news
 * @param {KnockoutTier} tier
 */
function roundEnd(career, run, news, tier) {
  const [won, champion] = [news.outcome !== "out", news.outcome === "champion"];
  const seen = () => career.send({ type: "saw_rounds", run: run.id, rounds: news.rounds }) && won && sound("coins");
  const award = h(
    ".award.centred",
    won && sprite(news.trophy),
    h(
      "span.lines",
      champion && h("b.cup-name", read(tier.title)),
      h("span", read(news.line)),
      won && coins(news.coins),
    ),
  );
  const label = champion ? _("Wonderful!") : won ? _("Climb on") : _("See who won");
  const screen = conclusion(
    { face: career.me?.face ?? { mascot: "tiger" }, won, title: read(news.title) },
    [award, tableSheet(news.table)],
    [button("gold", label, seen)],
  );
  const born = () => {
    toast("");
    sound(won ? "win" : "lose");
  };
  const petal = (/** @type {unknown} */ _each, /** @type {number} */ number) =>
    sprite(number % 3 ? "effects/petal" : "effects/spark", "", {
      style: {
        left: `${(100 * number) / PETALS}%`,
        "animation-delay": `${(2.5 * ((number * 0.618) % 1)).toFixed(2)}s`,
      },
    });
  return h(
    `${screen.selector}.round-end`,
    { key: news.rounds, class: { champion }, born },
    screen.children,
    champion && h(".petals", Array.from({ length: PETALS }, petal)),
  );
}
