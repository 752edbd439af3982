// The tables of a day's puzzle and of a stage of the journey.

/** @import { At, Kind } from "./kind.js" */
import { STAGES_DEAL, STARS } from "../career-catalogue.js";
import { _, read } from "../client/language.js";
import { resultWith } from "../screens/result.js";
import { h } from "../ui/dom.js";
import { ask, closeSheet, closing, openSheet, sheet, waitingSign } from "../ui/overlays.js";
import { button, iconButton, woodButton } from "../ui/widgets.js";
import { findStage, goalList, startStage } from "./journey.js";
import { showLostWin } from "./lost-win.js";
import { dealText, nextDealButton, totals } from "./match.js";
import { conclusion, earnings } from "./parts.js";

/** @type {Kind} */
export const puzzle = {
  caption({ table: { opened, heard } }) {
    const { at_stake: stake, hinted } = heard.puzzle_status ?? {};
    const [full = 0, less = 0] = stake ?? [];
    const pays = hinted
      ? _("With the hint, it pays {less} coins", { less })
      : _("It pays {full} coins, or {less} with a hint", { full, less });
    return [`${read(opened.title)} · ${_("Be first out")}`, stake ? pays : (opened.day ?? "")];
  },
  bar({ table }) {
    const disabled = !table.heard.puzzle_status?.can_take_back;
    return [iconButton("replay", _("Start again"), () => table.send({ type: "start_again" }), { disabled })];
  },
  tools: ({ table }) => [
    table.heard.puzzle_status?.can_take_back && woodButton(_("Undo"), () => table.send({ type: "take_back" }), "back"),
  ],
  ending({ career, table, state }) {
    const { stars: won = 0, reward, lost } = table.heard.puzzle_status ?? {};
    const { day = "", number = 0 } = table.opened;
    const [face, back] = [state.players[state.seat], button("blue", _("Back"), () => career.close())];
    if (!won) {
      const goBack = () => table.send({ type: "take_back", number: lost?.number });
      const explain = () =>
        lost && showLostWin(state, lost, () => _("Back to play {number}", { number: lost.number }), goBack);
      return conclusion(
        { face, won: false, title: _("Not this time") },
        [h("p.prose", _("This deal could have been won."))],
        [
          back,
          button("green", _("Start again"), () => table.send({ type: "start_again" })),
          lost ? button("gold", _("Ask the coach"), explain) : button("gold", _("Undo"), goBack),
        ],
      );
    }
    const words = won < STARS ? _("Three stars take no hint and no going back.") : _("Flawless!");
    const next = () => career.open({ type: "open_puzzle", day, grade: number + 1 });
    return conclusion(
      { face, won: true, title: _("Solved!"), stars: won },
      [earnings(reward), h("p.prose", words)],
      [back, number + 1 < (career.heard.home_page?.puzzles ?? 0) && button("gold", _("Next puzzle"), next)],
    );
  },
};

/**
 * @param {At} at
 * @param {number} further how many choices of hands further on
 */
function tryStage({ career, table: { opened } }, further) {
  const [number, hands] = [opened.number ?? 1, (opened.hands ?? 0) + further];
  career.hands.set(number, hands);
  career.open({ type: "open_stage", number, hands });
}

/** @param {At} at */
function briefing({ career, table: { opened } }) {
  const won = findStage(career.heard.journey_page, opened.number ?? 0)?.stage.stars ?? 0;
  const body = [
    opened.line && h("p.prose", read(opened.line)),
    goalList(opened.goals ?? [], won),
    h("p.note", _("A hint leaves one star at most. Auto is off.")),
  ];
  return sheet(read(opened.title), body, [button("gold", _("OK"), closeSheet)]);
}

/**
 * With hidden hands it leads to the replay, as soon as the coach has been through the deals.
 * @param {At} at
 */
function coachButton(at) {
  const { career, table, state } = at;
  const { lost, reviewing, costliest, dealt } = table.heard.stage_status ?? {};
  if (dealt?.length) {
    const explain = () =>
      lost &&
      showLostWin(
        state,
        lost,
        () => _("Try again"),
        () => tryStage(at, 0),
      );
    return lost && button("green", _("Ask the coach"), explain);
  }
  if (costliest && career.connection.isUp) {
    career.open({ type: "open_replay", deal: STAGES_DEAL, step: costliest.number ?? 0 });
  }
  return reviewing || costliest
    ? waitingSign(_("The coach is thinking…"))
    : button("green", _("Ask the coach"), () => table.send({ type: "ask_coach" }));
}

/** @param {At} at */
function stageEnding(at) {
  const { career, table, state } = at;
  const { outcome } = table.heard.stage_status ?? {};
  if (!outcome || !state.finished) {
    const corner = h(
      ".corner",
      iconButton("back", _("Back"), () => stage.leave?.(at)),
    );
    return resultWith(
      state,
      [corner],
      [totals(state)],
      h("footer", h(".buttons", !state.finished && nextDealButton(at))),
    );
  }
  const won = outcome.stars > 0;
  const next = won && findStage(career.heard.journey_page, (table.opened.number ?? 0) + 1);
  return conclusion(
    {
      face: state.players[state.seat],
      won,
      title: won ? _("Stage cleared!") : _("Not this time"),
      stars: outcome.stars,
    },
    [
      goalList(table.opened.goals ?? [], outcome.stars),
      h("p.note", read(outcome.line)),
      earnings(outcome.paid.reduce((sum, each) => sum + each, 0)),
      h("p.note", read(outcome.note)),
      h(
        ".choices",
        button("blue", _("New hands"), () => tryStage(at, 1)),
        won ? button("green", _("Try again"), () => tryStage(at, 0)) : coachButton(at),
      ),
    ],
    [
      button("blue", _("Map"), () => career.close()),
      next && button("gold", _("Next stage"), () => startStage(career, next)),
      !won && button("gold", _("Try again"), () => tryStage(at, 0)),
    ],
  );
}

/** @type {Kind} */
export const stage = {
  caption({ table: { opened }, state }) {
    const goal = opened.goals?.[0] ? read(opened.goals[0]) : "";
    return [read(opened.title), (state.terms.deals ?? 0) > 1 ? `${dealText(state)} · ${goal}` : goal];
  },
  bar(at) {
    const text = _("Play the same hands again from the start? It costs nothing.");
    return [
      iconButton("star", _("Goal"), () => openSheet(() => briefing(at))),
      iconButton("replay", _("Start again"), () =>
        ask(_("Start again"), text, _("Start again"), () => tryStage(at, 0)),
      ),
    ];
  },
  ending: stageEnding,
  // Many players tap 提示 from habit, so the first tap of a try asks.
  hint({ table }) {
    const take = () => table.director.hand.hint();
    if (table.heard.stage_status?.hinted) {
      take();
      return;
    }
    openSheet(() =>
      sheet(
        _("Hint"),
        [h("p.prose", _("With a hint you can pass the stage, but this try earns one star at most."))],
        [button("blue", _("Think again"), closeSheet), button("gold", _("Show me"), closing(take))],
      ),
    );
  },
  leave({ career, table }) {
    const text = _("This try will end here. It costs nothing, and the stars that you have are kept.");
    if (table.heard.stage_status?.outcome) career.close();
    else ask(_("Leave the table"), text, _("Leave now"), () => career.close());
  },
};
