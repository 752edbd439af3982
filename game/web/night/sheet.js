// The night's account: the standings, the curve, and who owes whom.

/** @import { NightState, Standing } from "protocol" */
/** @import { Pen } from "../ui/pen.js" */
import { _, nameOf, read, signed, plural } from "../client/language.js";
import { listed, rankedBy, standingOf } from "../client/people.js";
import { COLOURS, FADED, INK, WIDTH } from "../ui/pen.js";

const [LEFT, ACROSS] = [22, WIDTH - 44];
const [HEAD, ROW, NOTE, CHART, DEBTS_HEAD, DEBT, CAPTION] = [76, 72, 44, 400, 76, 70, 76];
const [CARD, CARD_EDGE] = [["#fffefa"], "#ebcf9c"];
const COLUMNS = [326, 384, 442, 500, 558];
/** More named curves than this could not be told apart, so the rest are grey. */
const NAMED_CURVES = 7;

/** @param {NightState} night */
export function sheetHeight(night) {
  const debts = Math.max(1, night.transfers?.length ?? 0);
  return chartTopOf(night) + CHART + DEBTS_HEAD + debts * DEBT + (botsPlayed(night) ? NOTE : 0) + CAPTION;
}

/**
 * The debts leave out what passed to or from a bot, so they then differ from the points.
 * @param {NightState} night
 */
export function botsPlayed(night) {
  return listed(night).some(({ level, deals }) => level && deals);
}

/** @param {NightState} night */
function chartTopOf(night) {
  return HEAD + listed(night).length * ROW + (night.reviewing ? NOTE : 0);
}

/**
 * @param {Pen} pen
 * @param {NightState} night
 * @param {number} [you]
 */
export function drawSheet(pen, night, you) {
  const height = sheetHeight(night);
  const chartTop = chartTopOf(night);
  pen.plate([0, 0, WIDTH, height], 0, ["#27406e"]);
  pen.plate([7, 7, WIDTH - 14, height - 14], 30, ["#fffaec", "#fbe6bc"], "#b8743a", 6);
  drawRows(pen, listed(night), you);
  if (night.reviewing) {
    const note = _("The coach has not finished: no luck or skill yet");
    pen.text(note, WIDTH / 2, chartTop - NOTE / 2, { size: 26, colour: FADED, room: ACROSS });
  }
  drawChart(pen, night, chartTop + 6, you);
  drawDebts(pen, night, chartTop + CHART);
  if (botsPlayed(night)) {
    const note = _("Points won from or lost to bots are left out");
    pen.text(note, WIDTH / 2, height - CAPTION - NOTE / 2, { size: 28, colour: INK, room: ACROSS });
  }
  pen.text(read(night.caption), WIDTH / 2, height - 46, { size: 26, colour: FADED, room: ACROSS });
}

/**
 * @param {Pen} pen
 * @param {Standing[]} rows
 * @param {number} [you]
 */
function drawRows(pen, rows, you) {
  const byEdge = rows.some((row) => typeof row.score === "number");
  pen.text(_("Tonight"), LEFT + 12, 46, { size: 32, colour: "#d02a2d", align: "left" });
  for (const [at, head] of [_("Deals"), _("Wins"), _("Bomb"), _("Shut out"), _("Paid all")].entries()) {
    for (const [line, word] of head.split(" ").reverse().entries()) {
      pen.text(word, COLUMNS[at], 54 - line * 22, { size: 23, colour: FADED, room: 53 });
    }
  }
  pen.text(byEdge ? _("Edge") : _("Points"), 678, 54, { size: 23, colour: FADED, align: "right" });
  for (const [at, row] of rows.entries()) {
    const [y, mine] = [HEAD + at * ROW + 33, row.member === you];
    pen.plate([LEFT, y - 33, ACROSS, 66], 18, mine ? ["#fff6c8", "#ffdd86"] : CARD, mine ? "#f5a81c" : CARD_EDGE);
    pen.medal(row.rank, 52, y, 44);
    pen.portrait(row, 106, y, 52);
    const note = row.level ? _("Bot") : luckAndSkill(row);
    const line = y - (note ? 13 : 0);
    pen.text(nameOf(row), 140, line, { size: 30, colour: INK, align: "left", room: 162 });
    pen.text(note, 140, y + 18, { size: 22, colour: FADED, align: "left", room: 420 });
    for (const [column, count = 0] of [row.deals, row.wins, row.bombs, row.shutouts, row.liabilities].entries()) {
      pen.text(String(count), COLUMNS[column], line, { size: 28, colour: count ? INK : "#b39a78", room: 54 });
    }
    const { amount, text } = rankedBy(row);
    const colour = amount > 0 ? "#d02a2d" : amount < 0 ? "#12775f" : INK;
    pen.text(text, 680, y - (byEdge ? 11 : 0), { size: text.length > 5 ? 28 : 36, colour, align: "right", room: 106 });
    const plain = plural("{points} pt", "{points} pts", { points: signed(row.points) });
    if (byEdge) pen.text(plain, 680, y + 19, { size: 20, colour: FADED, align: "right", room: 106 });
  }
}

/** @param {Standing} standing */
function luckAndSkill({ luck, skill }) {
  if (typeof luck !== "number" || typeof skill !== "number") return "";
  return _("Luck {luck} pts · skill {skill} pts", { luck: signed(Math.round(luck)), skill: signed(Math.round(skill)) });
}

/**
 * The running total after each round, and whether the person played in it.
 * @param {NightState} night
 * @param {Standing} standing
 * @param {number} rounds
 */
function curveOf({ deals = [] }, standing, rounds) {
  const gains = Array.from({ length: rounds + 1 }, () => ({ gain: 0, played: false }));
  for (const line of deals.filter(({ members }) => members.includes(standing.member))) {
    const amounts = typeof standing.score === "number" ? line.edges : line.points;
    gains[line.round].gain += amounts?.[line.members.indexOf(standing.member)] ?? 0;
    gains[line.round].played = true;
  }
  let total = rankedBy(standing).amount - gains.reduce((sum, { gain }) => sum + gain, 0);
  return gains.map(({ gain, played }) => {
    total += gain;
    return { total, played };
  });
}

/**
 * @param {Pen} pen
 * @param {NightState} night
 * @param {number} top
 * @param {number} [you]
 */
function drawChart(pen, night, top, you) {
  const rounds = (night.deals ?? []).reduce((most, line) => Math.max(most, line.round), 1);
  const curves = listed(night).map((standing) => ({ standing, steps: curveOf(night, standing, rounds) }));
  const farthest = curves.flatMap(({ steps }) => steps).reduce((most, { total }) => Math.max(most, Math.abs(total)), 2);
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(farthest / 2)));
  const half = Math.ceil(farthest / 2 / unit) * unit;
  const xOf = (/** @type {number} */ round) => 112 + (round * 380) / rounds;
  const yOf = (/** @type {number} */ total) => top + 204 - (total * 66) / half;
  pen.plate([LEFT, top, ACROSS, CHART - 10], 18, CARD, CARD_EDGE);
  pen.text(_("Running totals"), LEFT + 16, top + 32, { size: 29, colour: INK, align: "left" });
  for (const total of [-2, -1, 0, 1, 2].map((step) => step * half)) {
    const rule = [0, rounds].map((round) => [xOf(round), yOf(total)]);
    pen.line(rule, total ? "#f0e0bc" : "#cfae7c", 2);
    pen.text(signed(total), 100, yOf(total), { size: 22, colour: FADED, align: "right", room: 74 });
  }
  pen.text(_("deal"), 100, top + 366, { size: 22, colour: FADED, align: "right" });
  for (let round = rounds; round > 0; round -= Math.ceil(rounds / 10)) {
    pen.text(String(round), xOf(round), top + 366, { size: 22, colour: FADED });
  }
  const own = curves.findIndex(({ standing }) => standing.member === you);
  const named = curves.filter((_curve, at) => at === own || at < NAMED_CURVES - Number(own >= NAMED_CURVES));
  const pathOf = (/** @type {{total: number}[]} */ steps) => steps.map(({ total }, round) => [xOf(round), yOf(total)]);
  for (const { steps } of curves.filter((curve) => !named.includes(curve))) pen.line(pathOf(steps), "#d8ccb8", 2);
  // A bot is listed last whatever it has won, and its label's line must not cross the others.
  const downwards = [...named].sort((a, b) => b.steps[rounds].total - a.steps[rounds].total);
  for (const [at, { standing, steps }] of [...downwards.entries()].reverse()) {
    const [colour, path] = [COLOURS[standing.mascot], pathOf(steps)];
    const label = top + 200 + (at - (named.length - 1) / 2) * Math.min(80, 310 / Math.max(1, named.length - 1));
    pen.line(path, colour, standing.rank === 1 ? 7 : 4);
    pen.line([path[rounds], [530, label]], `${colour}88`, 2);
    for (const [x, y] of path.filter((_point, round) => rounds <= 30 && steps[round].played)) {
      pen.plate([x - 5, y - 5, 10, 10], 5, ["#fff"], colour, 3);
    }
    pen.portrait(standing, 548, label, 40);
    pen.text(nameOf(standing), 574, label, { size: 25, colour, align: "left", room: 110 });
  }
}

/**
 * @param {Pen} pen
 * @param {NightState} night
 * @param {number} top
 */
function drawDebts(pen, night, top) {
  const { transfers = [] } = night;
  pen.plate([LEFT, top + 10, ACROSS, 56], 16, ["#f0584a", "#c4222a"]);
  pen.text(_("Who owes"), LEFT + 18, top + 39, { size: 31, colour: "#fff", align: "left" });
  pen.text(_("points only"), LEFT + ACROSS - 18, top + 39, { size: 24, colour: "#ffe9d0", align: "right" });
  if (!transfers.length)
    pen.text(_("Nobody owes anything"), WIDTH / 2, top + DEBTS_HEAD + 36, { size: 30, colour: INK });
  for (const [at, transfer] of transfers.entries()) {
    const y = top + DEBTS_HEAD + at * DEBT + 32;
    pen.plate([LEFT, y - 32, ACROSS, 64], 18, CARD, CARD_EDGE);
    for (const [member, x] of [
      [transfer.payer, 58],
      [transfer.payee, 492],
    ]) {
      const person = standingOf(night, member);
      if (!person) continue;
      pen.portrait(person, x, y, 48);
      pen.text(nameOf(person), x + 32, y, { size: 30, colour: INK, align: "left", room: 160 });
    }
    const edge = (/** @type {number} */ drop) => [258, 432].map((x) => [x, y + drop]);
    pen.line([[268, y], ...edge(-22), [458, y], ...edge(22).reverse(), [268, y]], "#e8962c", 4);
    Object.assign(pen.ink, { fillStyle: "#ffdd6e" }).fill();
    pen.text(_("owes {points}", { points: transfer.points }), 354, y + 1, { size: 28, colour: INK, room: 166 });
  }
}
