"""Setting a question. The answer is drawn first, and bots then play deals until one has it, so no guess pays."""

import random
from collections.abc import Callable, Iterator
from functools import partial

from game.bots.interruption import stop_if_unwanted
from game.bots.levels import choose
from game.career.counting import topics
from game.career.counting.certainty import sure_win
from game.career.counting.findings import Finding, Question
from game.protocol.counting import TOPICS, Topic
from game.rules import Deal, RuleSet

_MOST_DEALS, _LAST_DRAWS = 150, 3
_SPREAD, _WINDOW = 0.1, 0.1


_Finder = Callable[[Deal, int, int, random.Random], Finding | None]

_FINDERS: dict[Topic, _Finder] = {
    "high": topics.high_cards,
    "single": topics.highest_single,
    "pair": topics.highest_pair,
    "bomb": topics.bomb,
    "win": sure_win,
}
_ASKED_FROM: dict[Topic, float] = {"high": 0.3, "single": 0.5, "pair": 0.4, "bomb": 0.3, "read": 0.45}
"""The share of the dealt cards that has been played by then. A sure win is looked for at every turn."""


def set_question(rules: RuleSet, topic: Topic, later: float, seed: str) -> Question:
    """The same arguments give the same question. Rules that hardly ever allow the topic get the one before it."""
    rng = random.Random(seed)
    for each in reversed(TOPICS[: TOPICS.index(topic) + 1]):
        choices = topics.choices_for(each, rules)
        for most in [*range(len(choices), 2, -1), *[2] * _LAST_DRAWS]:
            if question := _search(rules, each, choices[:most], later, rng):
                return question
    raise LookupError(topic)


def _search(
    rules: RuleSet, topic: Topic, choices: tuple[int, ...], later: float, rng: random.Random
) -> Question | None:
    """The moment and any cards that it names are drawn beforehand too, so that they do not give the answer away."""
    find = _FINDERS.get(topic) or partial(topics.reading, topics.cards_to_ask_about(rules, rng))
    share, answer = _ASKED_FROM.get(topic), rng.choice(choices)
    first = 0.0 if share is None else share + later + rng.uniform(0, _SPREAD)
    for _deal in range(_MOST_DEALS):
        stop_if_unwanted()
        for deal in _moments(rules, first, 1 if share is None else first + _WINDOW, rng):
            for seat in rng.sample(range(rules.players), rules.players):
                if finding := find(deal, seat, answer, rng):
                    shown = tuple(sorted(choices)) if topic in ("high", "single", "pair") else choices
                    return Question(topic, deal, seat, shown, answer, finding)
    return None


def _moments(rules: RuleSet, first: float, last: float, rng: random.Random) -> Iterator[Deal]:
    """Of a fresh deal, while the share of its cards that has been played lies between the two."""
    deal, dealt = Deal.shuffled(rules, rng), rules.players * rules.hand_size
    while (deal := deal.play(choose("normal", deal.view()))).winner is None:
        if (played := 1 - sum(deal.board.counts) / dealt) > last:
            return
        if played >= first:
            yield deal
