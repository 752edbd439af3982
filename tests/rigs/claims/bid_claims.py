"""The checks of what the coach says about 抢关: of an answer, and of the plays once somebody has bid."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from math import hypot, sqrt

from game.rules import Combo, Kind, View
from game.rules.position import Position
from game.rules.tally import contains
from tests.rigs.claims.checks import CHANCE, Checks
from tests.rigs.claims.odds import LAYOUTS, PLAYOUTS, Odds

_ERRORS = 3.5
"""An estimate is false if it is this many standard errors from ours, taking it to be as good as ours."""
_VERDICTS = ("A close call: ", "The right answer: ")
_IF_BID = re.compile(rf"a bid puts ([\d,]+) pts? at stake, and its chance is ({CHANCE})", re.IGNORECASE)
_IF_NOT = re.compile(r"with no bid, this hand expects about ([+−]?[\d,]+) pts?", re.IGNORECASE)

_odds = lru_cache(maxsize=2)(Odds)


def false_of_an_answer(view: View, bid: bool, sentence: str) -> list[str]:
    """At a stake of 1. The answer that was given comes first."""
    verdict = next((each for each in _VERDICTS if sentence.startswith(each)), "")
    clauses, odds = sentence.removeprefix(verdict).removesuffix(".").split("; "), _odds(view)
    if len(clauses) != 2:
        return [sentence]
    on_bidding, on_declining = clauses if bid else clauses[::-1]
    (mean, spread), chances, false = odds.ordinary(), odds.chances(), []
    said, slack = _IF_BID.fullmatch(on_bidding), _ERRORS * spread * sqrt(2 / PLAYOUTS) + 0.5
    if not (said and _number(said[1]) == odds.stakes() and _is_near(said[2], *chances)):
        false.append(on_bidding)
    if not ((said := _IF_NOT.fullmatch(on_declining)) and abs(_number(said[1]) - mean) <= slack):
        false.append(on_declining)
    # Bomb cash only adds to a bid, so without it the bid's worth is a floor.
    gain = odds.stakes() * (2 * chances[0] - 1) - mean
    doubt = hypot(slack, 2 * odds.stakes() * _slack(chances[0]))
    for_bidding = bid == bool(verdict)
    may_cash = view.rules.bombs == "cash" and any(each.kind is Kind.BOMB for each in view.position.legal())
    if verdict != _VERDICTS[0] and ((gain < -doubt and not may_cash) if for_bidding else gain > doubt):
        false.append(verdict or "it is a mistake")
    return false


def _number(text: str) -> int:
    return int(text.replace("−", "-").replace(",", ""))


def _slack(chance: float) -> float:
    return _ERRORS * sqrt(2 * chance * (1 - chance) / LAYOUTS) + 0.01


def _is_near(words: str, low: float, high: float) -> bool:
    said = _number(re.sub(r"\D", "", words)) / 100
    return low - _slack((said + low) / 2) <= said <= high + _slack((said + high) / 2)


class BidDealChecks(Checks):
    """None of an ordinary deal's clauses can be read here."""

    def clauses(self) -> Iterator[tuple[str, Callable[[], object]]]:
        made, better = self.made, self.better
        yield from self._of_the_bidder() if self.view.seat == self.view.board.bidder else self._against_the_bidder()
        yield "better than {made}", lambda: True
        yield "this one is a matter of judgement", lambda: made != better
        yield "the Master would pass", lambda: not better.tally
        yield "the Master would play {better}", lambda: better.tally

    def _against_the_bidder(self) -> Iterator[tuple[str, Callable[[], object]]]:
        made, better, plays = self.made, self.better, [each for each in self.view.legal_combos() if each.tally]
        yield (
            "any play against the bidder wins at once, and you passed",
            lambda: not made.tally and plays and all(map(self._wins, plays)),
        )
        yield "{made} wins too, but for less", lambda: self._wins(made) and self._cash(made) < self._cash(better)
        yield "play {better}, and the bid fails at once", lambda: self._wins(better)
        yield (
            "play {better}, which ends the bid and collects bomb cash",
            lambda: self._wins(better) and self._cash(better),
        )

    def _of_the_bidder(self) -> Iterator[tuple[str, Callable[[], object]]]:
        made, better = self.made, self.better

        def chance_is(play: Combo, last: int = 0) -> bool:
            return _is_near(self.chance, *_odds(self.view).chances(play, last))

        def goes_last() -> bool:
            is_a_play = isinstance(Position(self.rules, self.group).judge(self.group), Combo)
            return is_a_play and contains(self.hand - better.tally, self.group) and chance_is(better, self.group)

        def forfeits() -> bool:
            bomb = Position(self.rules, self.group).judge(self.group)
            pays = isinstance(bomb, Combo) and bomb.kind is Kind.BOMB and self.rules.bombs == "cash"
            cashed = made.kind is Kind.BOMB and made.body == self.group
            return (
                pays
                and contains(self.hand, self.group)
                and not (cashed or contains(self.hand - made.tally, self.group))
            )

        yield "after {made}, the bid's chance is {chance}", lambda: chance_is(made)
        yield "{made} gives up cash for {group}", forfeits
        yield "play {better}, and the bid is made", lambda: self._wins(better)
        yield "play {better}, and nobody can stop the bid", lambda: self.known.runs_out(self.hand, better)
        yield "play {better} and leave {group} for last, for a chance of {chance}", goes_last
        yield "play {better}, and the bid's chance is {chance}", lambda: chance_is(better)

    def _wins(self, play: Combo) -> bool:
        return self.view.board.after(self.view.cards_for(play), play).winner == self.view.seat

    def _cash(self, play: Combo) -> int:
        board, seat = self.view.board, self.view.seat
        return board.after(self.view.cards_for(play), play).bomb_cash[seat] - board.bomb_cash[seat]
