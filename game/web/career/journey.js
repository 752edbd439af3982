// 闯关之旅: the map, which a finger pans, and the chosen stage's card under the thumb.

/** @import { JourneyPage, MapPlace, MapStage, Words } from "protocol" */
/** @import { Career, Page } from "./career.js" */
import { ROAD } from "../career-catalogue.js";
import { guiseOf, _, namesOf, read } from "../client/language.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/pictures.js";
import { button, portrait, woodButton } from "../ui/widgets.js";
import { coins, page, stars } from "./parts.js";

const [MAP_WIDTH, MAP_HEIGHT] = [1600, 900];

/**
 * @param {JourneyPage | undefined} journey
 * @param {number} number
 */
export function findStage(journey, number) {
  const all = journey?.places.flatMap((place) => place.stages.map((stage) => ({ place, stage })));
  return all?.find(({ stage }) => stage.number === number);
}

/**
 * By way of its place's lesson, if that is still to be learnt.
 * @param {Career} career
 * @param {{place: MapPlace, stage: MapStage}} found
 */
export function startStage(career, { place, stage: { number, needs_lesson } }) {
  const opening = /** @type {const} */ ({ type: "open_stage", number, hands: career.hands.get(number) ?? 0 });
  career.afterLesson = needs_lesson ? opening : null;
  career.open(needs_lesson ? { type: "open_lesson", lesson: place.key } : opening);
}

/**
 * @param {Words[]} goals
 * @param {number} won
 */
export function goalList(goals, won) {
  const row = (/** @type {Words} */ goal, /** @type {number} */ at) =>
    h(
      "li.row",
      sprite(at < won ? "icons/star" : "icons/star-dull"),
      h("span.lines", read(goal)),
      !at && h("small", _("to pass")),
    );
  return h("ol.goals", goals.map(row));
}

/**
 * @param {Career} career
 * @returns {Page}
 */
export function journeyPage(career) {
  /** A choice lasts until a further stage opens. */
  const choice = { number: 0, furthest: 0 };
  const view = () => {
    const journey = career.heard.journey_page;
    const furthest = journey?.furthest ?? 0;
    const found = findStage(journey, choice.furthest === furthest ? choice.number : furthest);
    if (!journey || !found) return page(career, "journey", _("Journey"), null);
    const choose = (/** @type {number} */ number) => Object.assign(choice, { number, furthest });
    return page(career, "journey", _("Journey"), [map(career, journey, found.stage, choose), stageCard(career, found)]);
  };
  return { ask: { type: "ask_page", page: "journey" }, view };
}

/**
 * @param {Career} career
 * @param {JourneyPage} journey
 * @param {MapStage} chosen
 * @param {(number: number) => void} choose
 */
function map(career, { places, furthest }, chosen, choose) {
  const at = (/** @type {number} */ number) => {
    const [x, y] = ROAD[number - 1];
    return { left: `${(100 * x) / MAP_WIDTH}%`, top: `${(100 * y) / MAP_HEIGHT}%` };
  };
  const marker = (/** @type {MapStage} */ stage, /** @type {boolean} */ hosted) =>
    h(
      "button.marker.centred",
      {
        key: stage.number,
        "aria-label": _("Stage {number}", { number: stage.number }),
        "aria-pressed": stage === chosen,
        class: { passed: stage.stars, locked: !stage.open },
        style: at(stage.number),
        onclick: () => choose(stage.number),
      },
      hosted ? portrait(stage.opponents[0]) : h("b.call", String(stage.number)),
      stage.stars > 0 && stars(stage.stars),
      !stage.open && sprite("icons/lock", ".lock"),
    );
  // Also when the phone is turned, or the card below changes its height.
  const born = (/** @type {HTMLElement} */ element) => {
    const centre = () =>
      element.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "center", inline: "center" });
    new ResizeObserver(centre).observe(element);
  };
  const here = chosen.open ? chosen.number : furthest;
  return h(
    ".map.scrolls.pans",
    { key: furthest, born },
    h(
      ".land",
      sprite("scenes/map"),
      career.me && sprite(`mascots/${guiseOf(career.me.face)}-happy`, ".traveller", { style: at(here) }),
      places.flatMap(({ stages }) => stages.map((stage, order) => marker(stage, order === stages.length - 1))),
    ),
  );
}

/**
 * @param {Career} career
 * @param {{place: MapPlace, stage: MapStage}} found
 */
function stageCard(career, found) {
  const { place, stage } = found;
  const goals = stage.goals[(career.hands.get(stage.number) ?? 0) % stage.goals.length];
  const learn = () => {
    career.afterLesson = null;
    career.open({ type: "open_lesson", lesson: place.key });
  };
  return h(
    "section.stage-card.cream",
    h("h2.pennant.call", _("{number} · {title}", { number: stage.number, title: read(stage.title) })),
    h(
      ".rivals.row",
      h("span.regulars.row", stage.opponents.map(portrait)),
      h(
        "span.lines",
        h("b.name", `${read(place.name)} · ${read(place.rules)}`),
        h("small.name.faded", namesOf(stage.opponents)),
      ),
      stage.coins_left > 0 && coins(stage.coins_left),
    ),
    goalList(goals, stage.stars),
    h(
      ".buttons",
      place.teaches && place.stages[0].open && woodButton(_("Lesson"), learn, "bulb"),
      button("gold", stage.open ? _("Start") : _("Locked"), () => startStage(career, found), { disabled: !stage.open }),
    ),
  );
}
