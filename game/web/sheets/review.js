// The coach's review of one deal: each mistake, the better play and why.

/** @import { Choice, Reviewed, Verdict } from "protocol" */
/** @import { Child } from "../ui/dom.js" */
import { highFirst } from "../client/cards.js";
import { _, read, plural } from "../client/language.js";
import { tenths } from "../client/people.js";
import { h } from "../ui/dom.js";
import { sheet } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { fan, points } from "../ui/widgets.js";

/** The number of the choice that is the answer to 抢关. */
const BID = 0;

/**
 * @param {Reviewed | null} review null while the coach is at work
 * @param {Child} [back]
 */
export function reviewSheet(review, back) {
  if (review?.failed) {
    const apology = h("p", _("The coach could not review this deal."));
    return sheet(_("Coach's review"), [h(".coach.row", sprite("mascots/lion-think"), apology)], [back]);
  }
  const verdict = !review
    ? _("The coach is going through your cards…")
    : review.mistakes.length
      ? _("These plays cost you points.")
      : review.choices
        ? _("No mistakes. Well played!")
        : _("You had no choice to make in this deal.");
  const body = [
    h(".coach.row", sprite(`mascots/lion-${review && !review.mistakes.length ? "happy" : "think"}`), h("p", verdict)),
    review && h(".shares.centred", share("dice", _("Luck"), review.luck), share("target", _("Skill"), review.skill)),
    review?.mistakes.map(mistake),
    review && h("p.note", _("Skill is what your choices gained or lost against a Normal bot's. Luck is the rest.")),
  ];
  return sheet(_("Coach's review"), body, [back]);
}

/**
 * @param {string} icon
 * @param {string} name
 * @param {number} amount
 */
export function share(icon, name, amount) {
  return h(
    "p.row",
    sprite(`icons/${icon}`),
    name,
    points(amount, plural("{points} pt", "{points} pts", { points: tenths(amount) })),
  );
}

/** @param {Verdict} verdict */
function mistake({ number, hand, over, played, better, stake, big, why }) {
  const laid = (/** @type {string[]} */ cards) => fan(cards, { width: 200, height: 46 });
  const choice = (/** @type {Choice} */ { cards, name }) => (cards.length ? laid(cards) : read(name));
  const play = (/** @type {string} */ classes, /** @type {string} */ name, /** @type {Child} */ shown) =>
    h(`${classes}.row`, h("b", name), shown);
  const joined = (/** @type {Verdict["why"]["en"]} */ stretches) => stretches.map(([text]) => text).join("");
  const lost = { number, cost: (stake * (better.points - played.points)).toFixed(1) };
  return h(
    "section.mistake",
    { key: number, class: { big } },
    h("h3", number === BID ? _("Bidding: {cost} pts lost", lost) : _("Play {number}: {cost} pts lost", lost)),
    h("p.why", read({ zh: joined(why.zh), en: joined(why.en) })),
    h(".in-hand.centred", fan(highFirst(hand), { width: 290, height: 54 })),
    over.length > 0 && play(".option", _("To beat"), laid(over)),
    play(".option.made", number === BID ? _("You said") : _("You played"), choice(played)),
    play(".option.better", _("Better"), choice(better)),
  );
}
