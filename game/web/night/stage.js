// The podium, and the awards below it.

/** @import { NightState, Standing } from "protocol" */
/** @import { Pen } from "../ui/pen.js" */
import { AWARD_LINES, AWARDS } from "../catalogue.js";
import { guiseOf, _, nameOf, signed } from "../client/language.js";
import { listed, rankedBy } from "../client/people.js";
import { WIDTH } from "../ui/pen.js";

const STEPS = [
  { x: 252, y: 420, width: 208, height: 146, mascot: 290, edge: "#8a1420" },
  { x: 62, y: 472, width: 180, height: 94, mascot: 210, edge: "#174c9e" },
  { x: 468, y: 496, width: 180, height: 70, mascot: 210, edge: "#0c5e4c" },
];
const PRIZES = {
  bombs: { icon: "icons/award-bomb", shades: ["#ff8a6a", "#d02a2d"], edge: "#861420" },
  liabilities: { icon: "icons/award-wok", shades: ["#7fd0ff", "#2478dc"], edge: "#174c9e" },
  shutouts: { icon: "icons/award-shutout", shades: ["#c496ff", "#7a3cd0"], edge: "#48208c" },
  luck: { icon: "icons/dice", shades: ["#6fe0a8", "#1a9a62"], edge: "#0c5e4c" },
  skill: { icon: "icons/target", shades: ["#ffc861", "#ee7c18"], edge: "#9a4208" },
};
const [ACROSS, MOST_NAMED, MASCOT_SHAPE] = [3, 3, 380 / 354];
/** With more awards than the stage's front holds, these hang in the sky beside the champion. */
const IN_THE_SKY = new Map([
  ["luck", 112],
  ["skill", WIDTH - 112],
]);

/** @param {NightState} night */
export function stageHeight(night) {
  return night.awards ? 826 : 640;
}

/**
 * @param {NightState} night
 * @param {number} rank
 */
function placed(night, rank) {
  return night.deals ? listed(night).filter((standing) => standing.rank === rank) : [];
}

/** @param {NightState} night */
export function headline(night) {
  const best = placed(night, 1);
  if (!best.length) return _("Tonight");
  if (best.length > 1) return _("{people} share first place", { people: best.length });
  const name = nameOf(best[0]);
  // Their points need not be the most.
  if (night.finished && night.format === "knockout") return _("Cup winner: {name}", { name });
  return night.finished ? _("Champion: {name}", { name }) : _("Leading: {name}", { name });
}

/**
 * Each step holds everyone of its rank, so a tie leaves the next one empty.
 * @param {Pen} pen
 * @param {NightState} night
 */
export function drawStage(pen, night) {
  pen.plate([0, 0, WIDTH, stageHeight(night)], 0, ["#2c2a7c", "#b0609c", "#27406e"]);
  pen.sprite("scenes/night-stage", 800, 0, 1600, 0);
  pen.sprite("scenes/podium", WIDTH / 2, 378, 692, 0);
  for (const rank of [3, 2, 1]) drawStep(pen, rank, placed(night, rank));
  pen.sprite("scenes/ribbon", WIDTH / 2, 12, 600, 0);
  const crowned = placed(night, 1).length > 0;
  if (crowned) pen.sprite("icons/crown", 170, 54, 56);
  pen.text(headline(night), crowned ? 388 : WIDTH / 2, 58, { size: 42, colour: "#ffe98a", edge: "#8a1420", room: 356 });
  drawPrizes(pen, night);
}

/**
 * Those who share a step are named above their heads, while there is room.
 * @param {Pen} pen
 * @param {number} rank
 * @param {Standing[]} people
 */
function drawStep(pen, rank, people) {
  if (!people.length) return;
  const { x, y, width, height, mascot, edge } = STEPS[rank - 1];
  const [first, shared] = [rank === 1, people.length > 1];
  const [size, apart] = [mascot * Math.max(0.3, people.length ** -0.7), (width + 24) / people.length];
  for (const [at, person] of people.entries()) {
    const [middle, top] = [x + width / 2 + (at - (people.length - 1) / 2) * apart, y - 18 - size * MASCOT_SHAPE];
    pen.sprite(`mascots/${guiseOf(person)}-happy`, middle, y - 18, size, 1);
    if (shared && first) pen.sprite("icons/crown", middle, top - 50, Math.min(54, apart));
    if (shared && people.length <= MOST_NAMED) {
      pen.text(nameOf(person), middle, top - 10, { size: 26, colour: "#fff", edge, room: apart - 4 });
    }
  }
  const [medal, middle] = [first ? 58 : 38, y + height / 2];
  const [centre, room] = [x + (width + medal + 6) / 2, width - medal - 26];
  const [name, figure] = [shared ? _("Tied") : nameOf(people[0]), rankedBy(people[0]).text];
  pen.medal(rank, x + 11 + medal / 2, middle, medal);
  pen.text(name, centre, middle - (first ? 26 : 14), { size: first ? 36 : 25, colour: "#fff", edge, room });
  pen.text(figure, centre, middle + (first ? 26 : 15), { size: first ? 48 : 26, colour: "#ffd95e", edge, room });
}

/**
 * @param {Pen} pen
 * @param {NightState} night
 */
function drawPrizes(pen, night) {
  const { awards = [] } = night;
  const front = awards.filter(({ kind }) => awards.length <= ACROSS || !IN_THE_SKY.has(kind));
  for (const award of awards) {
    const { kind, member, count } = award;
    const winner = listed(night).find((standing) => standing.member === member);
    if (!winner) continue;
    const { icon, shades, edge } = PRIZES[kind];
    const at = front.indexOf(award);
    const x = (at < 0 && IN_THE_SKY.get(kind)) || WIDTH / 2 + (at - (front.length - 1) / 2) * 222;
    const [foot, height] = at < 0 ? [232, 114] : [814, 142];
    pen.plate([x - 106, foot - height, 212, height], 22, shades, edge, 4);
    if (at < 0) pen.sprite(icon, x - 74, foot - 98, 52);
    else pen.sprite(icon, x, foot - 166, 96);
    const title = { size: 31, colour: "#fff", edge, room: at < 0 ? 140 : 190 };
    pen.text(_(AWARDS[kind]), at < 0 ? x + 26 : x, foot - 93, title);
    pen.plate([x - 99, foot - 72, 198, 64], 18, ["#1a081066"]);
    pen.portrait(winner, x - 73, foot - 40, 42);
    const line = _(AWARD_LINES[kind], { count: kind === "luck" || kind === "skill" ? signed(count) : count });
    pen.text(nameOf(winner), x - 46, foot - 54, { size: 24, colour: "#ffd95e", align: "left", room: 140 });
    pen.text(line, x - 46, foot - 25, { size: 23, colour: "#fff", align: "left", room: 140 });
  }
}
