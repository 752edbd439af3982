// A match against the characters: 陪练, each deal's result, and leaving.

/** @import { FromClient, Reviewed } from "protocol" */
/** @import { TableState } from "../client/table-state.js" */
/** @import { At, Kind } from "./kind.js" */
import { DEFAULT_DEALS } from "../catalogue.js";
import { _, read } from "../client/language.js";
import { memory } from "../client/memory.js";
import { hasHands } from "../client/table-state.js";
import { resultWith } from "../screens/result.js";
import { sortButton } from "../screens/table.js";
import { luckAndSkill } from "../sheets/verdict-plays.js";
import { creditMarks } from "../sheets/credit.js";
import { leftOutText } from "../sheets/review.js";
import { h } from "../ui/dom.js";
import { closing, openSheet, sheet, toast } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { purse } from "../ui/purse.js";
import { button, iconButton, named, place, points, portrait, woodButton } from "../ui/widgets.js";
import { secondChance } from "./second-chance.js";
import { meter, placementText } from "./parts.js";
import { setUpPage, sparringText, startMatch, switchSparring } from "./set-up.js";

/** @param {TableState} state */
export function dealText({ number, terms }) {
  return _("Deal {number}/{deals}", { number, deals: terms.deals ?? DEFAULT_DEALS });
}

/** @param {At} at */
export function nextDealButton({ table, state }) {
  return button("gold", _("Next deal"), () => table.seat.answer({ type: "ready", step: state.step }));
}

/** @param {TableState} state */
export function totals(state) {
  const seats = state.players.map((_player, seat) => seat).sort((a, b) => state.totals[b] - state.totals[a]);
  const row = (/** @type {number} */ seat) =>
    h(
      "li.row",
      { class: { mine: seat === state.seat } },
      place(1 + state.totals.filter((total) => total > state.totals[seat]).length),
      named(state.players[seat]),
      points(state.totals[seat]),
    );
  const title = state.finished ? _("Final scores") : _("Totals");
  return h(
    "section.standings",
    { class: { final: state.finished } },
    h("header.row", sprite("icons/trophy"), h("h2", title), dealText(state)),
    h("ol", seats.map(row)),
  );
}

/** @param {At} at */
function scoresButton({ table, state }) {
  const show = () => openSheet(() => sheet(_("Scores"), [totals(table.director.state ?? state)]));
  return iconButton("trophy", _("Scores"), show);
}

/** @param {At} at */
function autoButton({ table, state }) {
  const auto = Boolean(table.director.latest?.players[state.seat].auto);
  return iconButton("robot", _("Auto"), () => table.send({ type: "auto", on: !auto }), { "aria-pressed": auto });
}

/**
 * Keeps the table's 陪练 as this phone wants it, and lets it begin on the cards that are raised.
 * @param {At} at
 */
function spar({ table, state }) {
  const { heard, director } = table;
  const on = Boolean(memory.sparring);
  if (heard.sparring_status && heard.sparring_status.on !== on) {
    heard.sparring_status = { ...heard.sparring_status, on };
    table.send({ type: "set_sparring", on });
  }
  const raised = `${state.step} ${director.hand.selected}`;
  if (on && heard.sparring_status && director.myMove && raised !== table.considered) {
    table.considered = raised;
    table.send({ type: "consider", cards: director.hand.selected });
  }
  return {};
}

/** @param {Reviewed | null} review */
function coachStrip(review) {
  const strip = (/** @type {import("../ui/dom.js").Child[]} */ ...lines) =>
    h(".coach-strip.row", portrait({ mascot: "lion" }), h("span.lines", lines));
  if (!review) return strip(h("p", _("The coach is going through your cards…")));
  if (review.failed) return strip(h("p", _("The coach could not review this deal.")));
  const { rated } = review;
  const [placement, leftOut] = [rated?.placement, leftOutText(review)];
  return strip(
    luckAndSkill(review),
    placement && h("span.placing.row", h("small", placementText(placement)), meter(placement.done / placement.deals)),
    rated && !(placement && rated.counted) && h("small", read(rated.text)),
    leftOut && h("small", leftOut),
  );
}

/**
 * The coach's part in a result.
 * @param {At} at
 * @param {FromClient[]} trail what leaving the replay opens
 */
export function coachOn({ career, table, state }, trail) {
  const review = table.reviewOf(state);
  const mistakes = review?.mistakes ?? [];
  const replayAt = (/** @type {number | undefined} */ step) => career.open({ type: "open_replay", step }, trail);
  const replay = () => replayAt(mistakes[0]?.number);
  const label = mistakes.length ? _("Mistakes: {count} · see why", { count: mistakes.length }) : _("Review");
  return {
    strip: coachStrip(review),
    button: button(mistakes.length ? "red" : "blue", label, replay, { class: { long: mistakes.length } }),
    marks: creditMarks(review, replayAt),
  };
}

/** @param {At} at */
function rematch({ career, state: { players, terms } }) {
  const others = players.filter((player) => player.level);
  const [{ preset, options }, level] = [terms, others[0]?.level];
  const opponents = others.flatMap((player) => player.character || []);
  startMatch(career, level ? { preset, options, level, opponents } : {});
}

/** @param {At["career"]} career */
function newRivals(career) {
  const choose = () => {
    career.close();
    career.go(setUpPage);
  };
  return h(".centred", woodButton(_("New rivals"), choose, "dice"));
}

/** @param {At} at */
function result(at) {
  const { career, table } = at;
  // A match that is priced out ends on a later word than its last result.
  const state = { ...at.state, finished: table.director.latest?.finished };
  const status = table.heard.match_status;
  const coach = coachOn(at, state.finished ? [] : [{ type: "resume_match" }]);
  const buttons = [coach.button, state.finished ? button("gold", _("Rematch"), () => rematch(at)) : nextDealButton(at)];
  return resultWith(
    state,
    [
      h(
        ".corner",
        iconButton("back", _("Back"), () => leave(at)),
      ),
      status?.for_coins && career.me && h(".corner.far", purse(career.me.coins)),
    ],
    [coach.strip, (state.terms.deals ?? DEFAULT_DEALS) > 1 && totals(state), state.finished && newRivals(career)],
    h(
      "footer",
      status?.priced_out && h("p.waiting", _("Your coins are below this table's entry, so the match ends here.")),
      h(".buttons.ways-on", buttons),
    ),
    coach.marks,
  );
}

/**
 * On a phone a match is mostly put aside, not ended, so that is the gold way out.
 * @param {At} at
 */
function leave({ career, table }) {
  const { latest } = table.director;
  if (!latest || latest.finished) {
    career.close();
    return;
  }
  openSheet(() => {
    const now = table.director.latest;
    const owes = Boolean(table.heard.match_status?.for_coins && now && hasHands(now));
    const end = owes
      ? _("If you end it now, this deal is played out on Auto, and you win or lose its coins as usual.")
      : _("If you end it now, the deals that you have finished are kept.");
    return sheet(
      _("Leave the table"),
      [h("p.prose", _("The match can wait for you, just as it is.")), h("p.note", end)],
      [
        button(
          "red",
          _("End the match"),
          closing(() => career.abandon(owes)),
        ),
        button(
          "gold",
          _("Keep it for later"),
          closing(() => career.close()),
        ),
      ],
    );
  });
}

/** @type {Kind} */
export const match = {
  caption({ table, state }) {
    const title = table.room ? read(table.room.about.name) : "";
    const practice = table.heard.match_status?.for_coins === false;
    return [practice ? _("{title} · practice", { title }) : title, dealText(state)];
  },
  bar: (at) => [scoresButton(at), autoButton(at)],
  tools({ table, state }) {
    const flip = () => {
      switchSparring();
      toast(memory.sparring ? sparringText() : _("Coaching is off"));
    };
    const pressed = { "aria-pressed": Boolean(memory.sparring) };
    return [sortButton(state), table.heard.sparring_status && iconButton("bulb", _("Coaching"), flip, pressed)];
  },
  prepare: spar,
  ending: result,
  sheet: secondChance,
  leave,
};
