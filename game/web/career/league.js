// 联赛: the next fixture, the table and the trophy shelf. It announces each fixture that is decided while it is open.

/** @import { Contestant, Face, LeagueFixture, LeaguePage, LeagueRow, LeagueRule } from "protocol" */
/** @import { Career } from "./career.js" */
import { _, guiseOf, nameOf, read, signed } from "../client/language.js";
import { h } from "../ui/dom.js";
import { board } from "../ui/frame.js";
import { closeSheet, closing, openSheet, sheet } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { button, iconButton, portrait } from "../ui/widgets.js";
import { ceremony, disc, nameFor, result, scoreSheet, stairs } from "./league-endings.js";
import { card, coins, page } from "./parts.js";

/** @typedef {{season: number, results: number, ending: boolean}} Seen What the player has been shown of a season. */

/** How many of 赛制's rules are told before the very first fixture. */
const BRIEFING = 2;
const BAYS = 4;

/**
 * Null until the server has sent it.
 * @param {Career} career
 * @param {Seen} seen
 */
export function leagueScreen(career, seen) {
  const [league, me] = [career.heard.league_page, career.me?.face];
  if (!league || !me) return null;
  const { season, results, next, ending } = league;
  if (seen.season !== season) Object.assign(seen, { season, results: results.length, ending: false });
  const begin = () => career.send({ type: "begin_season", number: season + 1 });
  if (results.length > seen.results) {
    return result(results[results.length - 1], me, () => Object.assign(seen, { results: results.length }));
  }
  if (ending && !seen.ending) return ceremony(league, ending, me, () => Object.assign(seen, { ending: true }), begin);
  const body = [
    next && fixture(league, next, me),
    !next &&
      board("orange", ending ? read(ending.headline) : _("The last round"), [
        h("p.prose", ending ? read(ending.line) : _("The other tables are still playing…")),
      ]),
    standings(league, me),
    shelf(league),
    rounds(league, me),
  ];
  const way = next
    ? button("gold", next.deals ? _("Resume the fixture") : _("Play the fixture"), () => play(career, league, next))
    : button("gold", _("New season"), begin, { disabled: !ending });
  const tool = iconButton("bulb", _("League format"), () => explain(league, me));
  return page(career, "league", _("League"), body, { tool, foot: [h(".buttons", way)] });
}

/**
 * @param {Career} career
 * @param {LeaguePage} league
 * @param {LeagueFixture} next
 */
function play(career, league, next) {
  const sit = () => career.open({ type: "open_contest", kind: "league", key: next.key });
  const briefing = () => league.rules.slice(0, BRIEFING).map(ruleView);
  if (league.begun) sit();
  else openSheet(() => sheet(_("League format"), briefing(), [button("gold", _("Start"), closing(sit))]));
}

/** @param {LeagueRule} rule */
function ruleView({ heading, text }) {
  return h(".league-rule", h("h3", read(heading)), h("p.prose", read(text)));
}

/**
 * @param {LeaguePage} league
 * @param {Face} me
 */
function explain(league, me) {
  const body = () => [league.rules.map(ruleView), stairs(league, league.level, me, "idle")];
  openSheet(() => sheet(_("League format"), body(), [button("gold", _("OK"), closeSheet)]));
}

/**
 * @param {LeaguePage} league
 * @param {LeagueFixture} next
 * @param {Face} me
 */
function fixture(league, next, me) {
  const [mine, ...rivals] = next.contestants;
  const seat = (/** @type {Contestant} */ { face, standing, total, last_meeting }) =>
    h(
      ".contestant.column",
      sprite(`mascots/${guiseOf(face ?? me)}-${face ? "idle" : "happy"}`),
      h(
        ".plaque.column",
        h("span.name", nameFor(face)),
        standing > 0 && h("small", _("No. {place}", { place: standing })),
        next.deals
          ? h("small", _("Total {total}", { total: signed(total) }))
          : last_meeting && h("small", read(last_meeting)),
      ),
    );
  return h(
    "section.board.glossy.orange.next-fixture",
    h("header.row", h("h2.call", read(next.headline)), h("span.call.aside", read(league.terms))),
    h(
      ".remarks",
      rivals.map(({ says }) => says && h("p", read(says))),
    ),
    h(".contestants", [rivals[0], mine, rivals[1]].map(seat)),
    h("p.call.aim", read(next.line)),
  );
}

/**
 * @param {LeaguePage} league
 * @param {Face} me
 */
function standings({ rows, division, season, scoring }, me) {
  const begun = rows.some(({ form }) => form.length);
  const line = (/** @type {LeagueRow} */ row) =>
    h(
      "li.row",
      { class: { mine: !row.face } },
      h("b.table-place", begun ? String(rows.indexOf(row) + 1) : "–"),
      portrait(row.face ?? me),
      h("span.lines", h("span.name", nameOf(row.face ?? me)), row.plays_next && h("small.to-meet.name", _("Rival"))),
      h("span.form.row", row.form.map(disc)),
      h("b.league-points", String(row.league_points)),
    );
  const labels = { up: `▲ ${_("Goes up")}`, stay: "", down: `▼ ${_("Goes down")}` };
  const zones = Object.entries(labels).map(([move, label]) => {
    const its = rows.filter((row) => row.move === move);
    return its.length > 0 && h(`.zone.goes-${move}`, label && h("small", label), h("ol", its.map(line)));
  });
  const head = h(".table-head.row.faded", h("small.lines", read(scoring)), h("small", _("Pts")));
  return board("sky", _("{division} · season {number}", { division: read(division), number: season }), [head, zones]);
}

/** @param {LeaguePage} league */
function shelf({ shelf: won, cup, purse, ending }) {
  const bay = (/** @type {string} */ kind, /** @type {string} */ label, /** @type {string} */ state) =>
    h(`li.column.${state}`, sprite(`icons/trophy-${kind}`), h("small", label));
  const bays = [
    ...(ending ? [] : [bay(cup, _("To be won"), "contested")]),
    ...won.map((each) => bay(each.cup, read(each.label), "gained")).reverse(),
  ];
  while (!bays.length || bays.length % BAYS) bays.push(bay("bronze", "", "vacant"));
  return h(
    "section.trophy-shelf",
    h("header.row", h("h2.call", _("My trophies")), h("span.row", _("Champion: a cup +"), coins(purse))),
    h("ul", bays),
  );
}

/**
 * @param {LeaguePage} league
 * @param {Face} me
 */
function rounds({ rounds: all, results, next }, me) {
  const pip = (/** @type {unknown} */ _each, /** @type {number} */ at) =>
    results[at]
      ? disc(results[at].contestants[0].place)
      : h("b.place-disc.centred.to-come", { class: { "up-next": next?.round === at + 1 } }, String(at + 1));
  const row = (/** @type {LeagueFixture} */ played) => {
    const [mine, ...rivals] = played.contestants;
    const title = _("Round {number}", { number: played.round });
    const look = () => openSheet(() => sheet(title, [scoreSheet(played, me)], [button("gold", _("OK"), closeSheet)]));
    return h(
      "button.entry.row",
      { key: played.round, "aria-label": title, onclick: look },
      disc(mine.place),
      h("span.lines", title, h("small.name.faded", rivals.map(({ face }) => nameFor(face)).join(" · "))),
      coins(played.coins ?? 0),
    );
  };
  return card(_("Rounds"), [h(".round-pips.row", Array.from({ length: all }, pip)), results.map(row).reverse()]);
}
