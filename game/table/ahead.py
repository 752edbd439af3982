"""What a table has worked out in another process while people think, so that no play waits for it."""

import random
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from game.bots import hints
from game.coach.fallible import attempt
from game.rules import RuleSet, View
from game.rules.cards import Cards
from game.rules.deal import shuffled_hands
from game.table.private import Hands, Layout, Ranking, laid_out

Apart = Callable[..., Future[Any]]
"""Calls a function with its arguments, somewhere else."""


class Ahead:
    """Work begins at a `tick`, or the worker would take a core from the play that is going out.

    `ranking` is empty while the quick hints of the seat in turn are on their way, and None if they were not sent for.
    """

    def __init__(self, apart: Apart) -> None:
        self._apart = apart
        self.ranking: Ranking | None = None
        self._to_rank: View | None = None
        self._being_ranked: Future[list[Cards]] | None = None
        self._to_shuffle: tuple[RuleSet, random.Random] | None = None
        self._coming: tuple[RuleSet, list[Cards], Future[list[Layout]] | None] | None = None

    @property
    def is_due(self) -> bool:
        return bool(self._to_rank or self._to_shuffle or (self._being_ranked and self._being_ranked.done()))

    def rank(self, view: View) -> None:
        self.ranking, self._to_rank = (), view

    def stop_ranking(self) -> None:
        if self._being_ranked:
            self._being_ranked.cancel()
        self.ranking = self._to_rank = self._being_ranked = None

    def shuffle(self, rules: RuleSet, shuffler: random.Random) -> None:
        """For the deal after this one. Laying out fresh hands takes longer than anything else at a table."""
        self._to_shuffle = rules, shuffler

    def take_hands(self, rules: RuleSet, layouts_to: Hands) -> list[Cards] | None:
        coming, self._coming, self._to_shuffle = self._coming, None, None
        if coming is None or coming[0] != rules:
            return None
        _rules, hands, layouts = coming
        if layouts and not layouts.cancel() and layouts.done():
            layouts_to.expect(hands, rules, attempt("laying out hands", layouts.result) or [])
        return hands

    def tick(self) -> bool:
        """Says whether the ranking has just come."""
        if self._to_rank:
            self._being_ranked, self._to_rank = attempt("thinking", self._apart, hints, self._to_rank), None
        if self._to_shuffle:
            hands = shuffled_hands(rules := self._to_shuffle[0], self._to_shuffle[1])
            self._coming, self._to_shuffle = (rules, hands, attempt("thinking", self._apart, _each, hands, rules)), None
        if (ranked := self._being_ranked) is None or not ranked.done():
            return False
        self._being_ranked, self.ranking = None, tuple(attempt("the quick hints", ranked.result) or ())
        return True


def _each(hands: list[Cards], rules: RuleSet) -> list[Layout]:
    return [laid_out(hand, rules) for hand in hands]
