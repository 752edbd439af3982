"""Setting a question. The answer is drawn first, and bots then play deals until one has it, so no guess pays."""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.bots.interruption import stop_if_unwanted
from game.bots.levels import choose
from game.career.counting import topics
from game.career.counting.certainty import sure_win
from game.career.counting.findings import Finding, Question
from game.protocol.counting import TOPICS, Topic
from game.rules import Deal, RuleSet

_MOST_DEALS = 150
_SPREAD, _WINDOW = 0.1, 0.1


class _Search(NamedTuple):
    """It looks from when that `share` of the dealt cards has been played, or with None at every turn."""

    find: Callable[[Deal, int, int, random.Random], Finding | None]
    share: float | None


_SEARCHES: dict[Topic, _Search] = {
    "high": _Search(topics.high_cards, 0.3),
    "single": _Search(topics.highest_single, 0.5),
    "pair": _Search(topics.highest_pair, 0.4),
    "bomb": _Search(topics.bomb, 0.3),
    "read": _Search(topics.reading, 0.45),
    "win": _Search(sure_win, None),
}


def set_question(rules: RuleSet, topic: Topic, later: float, seed: str) -> Question:
    """The same arguments give the same question. Rules that hardly ever allow the topic get the one before it."""
    rng = random.Random(seed)
    for each in reversed(TOPICS[: TOPICS.index(topic) + 1]):
        choices = topics.choices_for(each, rules)
        for most in range(len(choices), 1, -1):
            if question := _search(rules, each, choices[:most], later, rng):
                return question
    raise LookupError(topic)


def _search(
    rules: RuleSet, topic: Topic, choices: tuple[int, ...], later: float, rng: random.Random
) -> Question | None:
    """The moment is drawn beforehand too, so that the length of the deal says nothing about the answer."""
    (find, share), answer = _SEARCHES[topic], rng.choice(choices)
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
