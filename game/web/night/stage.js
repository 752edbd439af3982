// The podium, and the awards below it.

/** @import { NightState } from "protocol" */
/** @import { Pen } from "./pen.js" */
import { AWARD_LINES, AWARDS } from "../catalogue.js";
import { listed, merit } from "../client/party.js";
import { _, nameOf, signed } from "../ui/language.js";
import { WIDTH } from "./pen.js";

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
const [ACROSS, PRIZE_ROW] = [3, 204];

/** @param {NightState} night */
export function stageHeight(night) {
  return night.awards ? 622 + PRIZE_ROW * Math.ceil(night.awards.length / ACROSS) : 640;
}

/** @param {NightState} night */
export function headline(night) {
  const [best] = listed(night);
  if (!best || !night.deals) return _("Tonight");
  const people = listed(night).filter(({ rank }) => rank === 1).length;
  if (people > 1) return _("{people} share first place", { people });
  const name = nameOf(best);
  return night.finished ? _("Champion: {name}", { name }) : _("Leading: {name}", { name });
}

/**
 * @param {Pen} pen
 * @param {NightState} night
 */
export function drawStage(pen, night) {
  pen.plate([0, 0, WIDTH, stageHeight(night)], 0, ["#2c2a7c", "#b0609c", "#27406e"]);
  pen.sprite("scenes/night-stage", 800, 0, 1600, 0);
  pen.sprite("scenes/podium", WIDTH / 2, 378, 692, 0);
  const best = night.deals ? listed(night).slice(0, STEPS.length) : [];
  for (const [at, standing] of [...best.entries()].reverse()) {
    const { x, y, width, height, mascot, edge } = STEPS[at];
    const [medal, middle] = [at ? 38 : 58, y + height / 2];
    const [centre, room] = [x + (width + medal + 6) / 2, width - medal - 26];
    pen.sprite(`mascots/${standing.mascot}-happy`, x + width / 2, y - 18, mascot, 1);
    pen.medal(standing.rank, x + 11 + medal / 2, middle, medal);
    pen.text(nameOf(standing), centre, middle - (at ? 14 : 26), { size: at ? 25 : 36, colour: "#fff", edge, room });
    pen.text(merit(standing).text, centre, middle + (at ? 15 : 26), {
      size: at ? 26 : 48,
      colour: "#ffd95e",
      edge,
      room,
    });
  }
  pen.sprite("scenes/ribbon", WIDTH / 2, 12, 600, 0);
  pen.sprite("icons/crown", 170, 54, 56);
  pen.text(headline(night), 388, 58, { size: 42, colour: "#ffe98a", edge: "#8a1420", room: 356 });
  drawPrizes(pen, night);
}

/**
 * @param {Pen} pen
 * @param {NightState} night
 */
function drawPrizes(pen, night) {
  const { awards = [] } = night;
  for (const [at, { kind, member, count }] of awards.entries()) {
    const winner = listed(night).find((standing) => standing.member === member);
    if (!winner) continue;
    const { icon, shades, edge } = PRIZES[kind];
    const row = Math.floor(at / ACROSS);
    const inRow = Math.min(ACROSS, awards.length - row * ACROSS);
    const [x, y] = [WIDTH / 2 + ((at % ACROSS) - (inRow - 1) / 2) * 222, 672 + row * PRIZE_ROW];
    const line = _(AWARD_LINES[kind], { count: kind === "luck" || kind === "skill" ? signed(count) : count });
    pen.plate([x - 106, y, 212, 142], 22, shades, edge, 4);
    pen.sprite(icon, x, y - 24, 96);
    pen.text(_(AWARDS[kind]), x, y + 46, { size: 31, colour: "#fff", edge, room: 190 });
    pen.plate([x - 99, y + 70, 198, 64], 18, ["#1a081066"]);
    pen.portrait(winner, x - 73, y + 102, 42);
    pen.text(nameOf(winner), x - 46, y + 88, { size: 24, colour: "#ffd95e", align: "left", room: 140 });
    pen.text(line, x - 46, y + 117, { size: 23, colour: "#fff", align: "left", room: 140 });
  }
}
