// What follows a fixture of the league, and a season.

/** @import { Contestant, Face, LeagueFixture, LeaguePage, SeasonEnding } from "protocol" */
import { _, guiseOf, nameOf, read } from "../client/language.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/pictures.js";
import { sound } from "../ui/sound.js";
import { button, place, points, portrait } from "../ui/widgets.js";
import { conclusion, earnings } from "./parts.js";

/** @param {Face | null} face */
export function nameFor(face) {
  return face ? nameOf(face) : _("You");
}

/** @param {number} rank in a fixture */
export function disc(rank) {
  return h(`b.place-disc.centred.came-${rank}`, String(rank));
}

/**
 * A column for each of the three, and a row for each hand.
 * @param {LeagueFixture} fixture
 * @param {Face} me
 */
export function scoreSheet({ contestants }, me) {
  const ranked = [...contestants].sort((a, b) => a.place - b.place);
  const row = (/** @type {string} */ label, /** @type {(who: Contestant) => import("../ui/dom.js").Child} */ cell) =>
    h(
      "tr",
      h("th.faded", label),
      ranked.map((who) => h("td", { class: { mine: !who.face } }, cell(who))),
    );
  const deal = (/** @type {number} */ _mine, /** @type {number} */ at) => {
    const all = ranked.map((who) => who.points[at]);
    const isBest = (/** @type {number} */ made) => made === Math.max(...all) && made > Math.min(...all);
    return row(_("Deal {number}", { number: at + 1 }), ({ points: made }) =>
      h("span", { class: { best: isBest(made[at]) } }, points(made[at])),
    );
  };
  return h(
    "table.fixture-sheet",
    h(
      "thead",
      row("", (who) => h(".column", h(".centred", place(who.place), portrait(who.face ?? me)), nameFor(who.face))),
      row(_("In all"), (who) => h("big", points(who.total))),
      row(_("Pts"), (who) => points(who.league_points)),
    ),
    h("tbody", contestants[0].points.map(deal)),
  );
}

/**
 * @param {LeagueFixture} fixture
 * @param {Face} me
 * @param {() => void} done
 */
export function result(fixture, me, done) {
  const [mine, ...rivals] = fixture.contestants;
  const remarks = rivals.map(
    ({ face, says }) => face && says && h("p.parting.row", portrait(face), h("span.lines", read(says))),
  );
  const screen = conclusion(
    { face: me, won: mine.place === 1, title: read(fixture.headline) },
    [h("p.prose", read(fixture.line)), earnings(fixture.coins), remarks, scoreSheet(fixture, me)],
    [button("gold", _("See the table"), done)],
  );
  const born = () => sound(mine.place === 1 ? "win" : "coins");
  return h(`${screen.selector}.fixture-result`, { key: fixture.key, born }, screen.children);
}

/**
 * The divisions, with the player on one of them.
 * @param {LeaguePage} league
 * @param {number} level
 * @param {Face} me
 * @param {string} mood
 */
export function stairs({ divisions, level: from }, level, me, mood) {
  const climber = () => sprite(`mascots/${guiseOf(me)}-${mood}`, "", { style: { "--from": String(from - level) } });
  return h(
    "ol.stairs",
    divisions.map((name, at) =>
      h(
        "li.column",
        { class: { reached: at === level }, style: { "--step": String(at) } },
        at === level && climber(),
        h("span", read(name)),
      ),
    ),
  );
}

/**
 * @param {LeaguePage} league
 * @param {SeasonEnding} ending
 * @param {Face} me
 * @param {() => void} look at the final table
 * @param {() => void} begin
 */
export function ceremony(league, { headline, line, cup, coins, move, next_level }, me, look, begin) {
  const mood = cup ? "happy" : move === "down" ? "sad" : "idle";
  return h(
    "main.screen.result.conclusion.season-end",
    { key: league.season, born: () => sound(cup ? "win" : move === "down" ? "lose" : "chime") },
    h(
      ".result-body.scrolls.column",
      h(
        "header.headline",
        cup && [sprite("effects/firework", ".firework"), sprite("effects/firework", ".firework.second")],
        sprite(cup ? `icons/trophy-${cup}` : `mascots/${guiseOf(me)}-${mood}`, ".figure"),
        h("h1.ribbon", h("span.name", read(headline))),
      ),
      h(".panel", h("p.prose", read(line)), stairs(league, next_level, me, mood), earnings(coins)),
    ),
    h(
      "footer",
      h(".buttons.ways-on", button("blue", _("See the table"), look), button("gold", _("New season"), begin)),
    ),
  );
}
