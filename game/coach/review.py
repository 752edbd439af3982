"""The Master's second look at one seat's decisions, from what that seat could see. All points are in stakes."""

from functools import cache, lru_cache
from itertools import islice, takewhile
from math import hypot, sqrt
from typing import NamedTuple

from game.bots import choose, master
from game.bots.bidding import EFFORTS, bids, weigh
from game.bots.shutout import LAYOUTS, pot_of
from game.coach.claims import EVEN, Chances, Code, Reason
from game.coach.moments import BID, moments, number_of
from game.coach.play_facts import PlayFacts
from game.coach.reasons import reason_for
from game.rules import Record, View
from game.rules.bidding import BidView
from game.rules.cards import Cards
from game.rules.specials import specials_in
from game.rules.tally import tally_of

MISTAKE, BIG_MISTAKE = 1.5, 5.0
"""Smaller differences are too near the Master's own error to teach from."""
AS_GOOD, BRILLIANT = 0.5, 3.0
"""A play within the first of the best is as good. A 妙手 betters the yardstick's play by the second."""
YARDSTICK = "normal"

Estimates = dict[Cards, master.Estimate]

_BEGINNER = "easy"
_SHOWN, _PLAIN_TURNS, _CONTENDS = 3, 2, 2 * MISTAKE
# Chances to go out first.
_IN_THE_GAME, _PLAYED_WELL = 0.15, 0.95
_CHECKING, _CHECKING_THE_YARDSTICK = 400_000, 60_000
# At a table the Master imagines other hands than the coach does, so an answer is faulted only this many errors out.
_BEYOND_CHANCE = 3


class Option(NamedTuple):
    """`points` is what the seat can expect from the whole deal after the play, and `win` its chance to go out first."""

    cards: Cards
    points: float
    win: float


class Decision(NamedTuple):
    """The play of that `number`, from 1, or the answer to the `BID`. `top` has the best few, and `error` is the
    standard error of the cost.

    `skill` is what the play gained or lost against the yardstick's choice. Only a mistake has a `reason`. A
    `brilliant` play, a 妙手, is the best one where the obvious one would have been a mistake.
    """

    number: int
    played: Option
    top: tuple[Option, ...]
    error: float
    skill: float
    reason: Code | None = None
    brilliant: bool = False

    @property
    def best(self) -> Option:
        return self.top[0]

    @property
    def cost(self) -> float:
        return self.best.points - self.played.points

    @property
    def chances(self) -> Chances:
        """Those of the play that a 妙手 passed over are not kept."""
        return Chances(EVEN.made if self.brilliant else self.played.win, self.best.win)

    @property
    def mistake(self) -> bool:
        return self.reason is not None

    @property
    def big(self) -> bool:
        """A sure win thrown away always is."""
        return self.reason is Code.MISSED_WIN or (self.mistake and self.cost >= BIG_MISTAKE)

    @property
    def gain(self) -> float:
        """Of a 妙手 over the obvious play, which is the yardstick's or else the last of the `top`."""
        return self.skill if self.skill >= BRILLIANT else self.best.points - self.top[-1].points

    @property
    def is_best(self) -> bool:
        return not self.mistake and self.cost < AS_GOOD


class Review(NamedTuple):
    """`master` names the Master that made it. `points` is None until the deal is finished."""

    master: str
    seat: int
    points: int | None
    decisions: tuple[Decision, ...]

    @property
    def mistakes(self) -> list[Decision]:
        return [decision for decision in self.decisions if decision.mistake]

    @property
    def brilliants(self) -> list[Decision]:
        return [decision for decision in self.decisions if decision.brilliant]

    @property
    def skill(self) -> float:
        return sum([decision.skill for decision in self.decisions], 0.0)

    @property
    def luck(self) -> float | None:
        return None if self.points is None else self.points - self.skill


def review(record: Record, seat: int) -> Review:
    """With a decision for each of the seat's `moments`."""
    decisions = tuple(judge(*each) for each in moments(record, seat).values())
    points = None if record.deal.winner is None else record.settlement.points[seat] // record.stake
    return Review(master.name(), seat, points, decisions)


def is_rated(number: int, skill: float) -> bool:
    """Nearly every answer is an obvious 不抢. As choices, those would pull any rating towards the yardstick's."""
    return number != BID or skill != 0


def skills(record: Record, seat: int) -> list[float]:
    """Each rated decision's skill alone. That is quicker, since a play like the yardstick's needs no search."""
    found = {
        number: 0.0 if tally_of(made) == tally_of(_usual(view)) else judge(view, made).skill
        for number, (view, made) in moments(record, seat).items()
    }
    return [skill for number, skill in found.items() if is_rated(number, skill)]


def judge(view: View, made: Cards, seed: int = 0) -> Decision:
    """It first chooses as a hint does, so with the hints' seed it never faults a play that the Master hinted."""
    if isinstance(view, BidView):
        return _judge_answer(view, made, seed)
    estimates, played = _weighed(view, made, _CHECKING, seed)
    if (sure := _sure_win_thrown(view, made, estimates)) is not None:
        estimates = {sure: estimates[sure]} | estimates
    better, best = next(iter(estimates.items()))
    cost, error = best.points - played.points, 0.0 if played is best else hypot(best.error, played.error)

    @cache
    def cost_of(cards: Cards, appeals: bool = True) -> float:
        if tally_of(cards) in (tally_of(made), tally_of(better)):
            return cost if tally_of(cards) == tally_of(made) else 0.0
        again, other = _weighed(view, cards, _CHECKING_THE_YARDSTICK, seed, appeals)
        return next(iter(again.values())).points - other.points

    def measured(cards: Cards) -> Option:
        """No verdict hangs on its figure, so it needs no appeal."""
        return _option(view, cards, _estimate_of(cards, estimates)._replace(points=best.points - cost_of(cards, False)))

    top = tuple(_option(view, *each) for each in islice(estimates.items(), _SHOWN))
    found = Decision(number_of(view), _option(view, made, played), top, error, cost_of(_usual(view)) - cost)
    # Playouts that lose a sure win say nothing of its worth.
    faulted = cost >= MISTAKE and cost > error and not (played.win < _PLAYED_WELL and PlayFacts(view, made).surely_wins)
    if faulted or sure is not None:
        near = sorted(map(measured, _contenders(made, estimates)), key=lambda each: -each.points)
        sound = (each for each in near if top[0].points - each.points < MISTAKE)
        return found._replace(top=(top[0], *sound), reason=reason_of(view, found).code)
    if played is not best or best.win < _IN_THE_GAME:
        return found
    if found.skill >= BRILLIANT:
        return found._replace(brilliant=True)
    if (obvious := _tempts_a_beginner(view, estimates)) is None or cost_of(obvious, False) < BIG_MISTAKE:
        return found
    others = (each for each in top if tally_of(each.cards) != tally_of(obvious))
    return found._replace(top=(*others, measured(obvious)), brilliant=True)


def _tempts_a_beginner(view: View, estimates: Estimates) -> Cards | None:
    """A beginner's play, if it looks far worse, and the best takes more than laying down winners."""
    (better, best), obvious = next(iter(estimates.items())), choose(_BEGINNER, view)
    if best.points - _estimate_of(obvious, estimates).points < BIG_MISTAKE:
        return None
    facts = PlayFacts(view, better)
    return None if facts.is_top and facts.turns <= _PLAIN_TURNS else obvious


def _contenders(made: Cards, estimates: Estimates) -> list[Cards]:
    """Beside a mistake: of the plays near the best, the next and the lowest, which a person would try first.

    They are measured too, since the 错题本 goes by their figures.
    """
    (_better, best), *others = ((cards, each) for cards, each in estimates.items() if tally_of(cards) != tally_of(made))
    near = [cards for cards, each in others if best.points - each.points < _CONTENDS]
    lowest = sorted(filter(None, near), key=lambda cards: max(cards).rank)
    return list(dict.fromkeys((*near[:1], *lowest[:1])))


def _option(view: View, cards: Cards, estimate: master.Estimate) -> Option:
    return Option(cards, estimate.points + known_cash(view), estimate.win)


def _sure_win_thrown(view: View, made: Cards, estimates: Estimates) -> Cards | None:
    """The best play that was sure to win, if the one made is shown to be able to lose, and is worth no more."""
    better = takewhile(lambda cards: tally_of(cards) != tally_of(made), estimates)
    sure = (cards for cards in better if estimates[cards].win == 1 and PlayFacts(view, cards, 1).surely_wins)
    best = next(sure, None) if view.board.bidder is None else None
    return best if best is not None and PlayFacts(view, made).can_lose else None


def judge_again(view: View, made: Cards, first: Decision) -> Decision:
    """Another play at a choice that has been judged. The best plays and their figures stay as they were."""
    if tally_of(made) == tally_of(first.played.cards):
        return first._replace(played=first.played._replace(cards=made))
    sound = (each for each in first.top if first.best.points - each.points < MISTAKE)
    if listed := next((each for each in sound if tally_of(each.cards) == tally_of(made)), None):
        played, faulted = listed._replace(cards=made), False
    else:
        fresh = judge(view, made)
        played, faulted = fresh.played._replace(points=first.best.points - fresh.cost), fresh.mistake
    again = Decision(first.number, played, first.top, first.error, 0.0)
    code = None if tally_of(made) == tally_of(first.best.cards) else reason_of(view, again).code
    return again._replace(reason=code if faulted or code is Code.MISSED_WIN else None)


def reason_of(view: View, decision: Decision) -> Reason:
    """Why the best play is better than the one made, or a 妙手 than the obvious play."""
    worse = tempting_play(view, decision) if decision.brilliant else decision.played.cards
    return reason_for(view, worse, decision.best.cards, decision.chances)


def tempting_play(view: View, decision: Decision) -> Cards:
    """The obvious play that a 妙手 passed over."""
    return choose(YARDSTICK if decision.skill >= BRILLIANT else _BEGINNER, view)


def known_cash(view: View) -> int:
    """What the seat has whatever it now plays: bomb cash so far, and its own 名堂. The others' are hidden."""
    board, rules = view.board, view.rules
    dealt = (*view.hand, *(card for turn in board.history if turn.seat == view.seat for card in turn.cards))
    return board.bomb_cash[view.seat] + rules.special_value * (rules.players - 1) * len(specials_in(dealt))


def _usual(view: View) -> Cards:
    return view.hand * bids(YARDSTICK, view) if isinstance(view, BidView) else choose(YARDSTICK, view)


def _judge_answer(view: BidView, made: Cards, seed: int) -> Decision:
    top, error = _answers(view, seed)
    played, usual = (next(each for each in top if bool(each.cards) == bool(cards)) for cards in (made, _usual(view)))
    cost = top[0].points - played.points
    fault = Code.RASH_BID if made else Code.MISSED_BID
    faulted = cost >= MISTAKE and cost > _BEYOND_CHANCE * error
    return Decision(BID, played, top, error if cost else 0.0, played.points - usual.points, fault if faulted else None)


@lru_cache(maxsize=4)
def _answers(view: BidView, seed: int) -> tuple[tuple[Option, ...], float]:
    """The Master's first, and the standard error of the gap between the two."""
    weighed, cash = weigh(view, seed), known_cash(view)
    # The Master makes no bid that loses on average, even where the ordinary deal comes out worse still.
    if_bid = weighed.points if weighed.points > 0 else min(weighed.points, weighed.ordinary)
    declined = Option((), weighed.ordinary + cash, weighed.ordinary_win)
    bid = Option(view.hand, if_bid + cash, weighed.chance)
    spread = _error_of_a_bid(view, weighed.chance, EFFORTS["master"].layouts)
    return (bid, declined) if if_bid > weighed.ordinary else (declined, bid), hypot(spread, weighed.error)


def _error_of_a_bid(view: View, chance: float, layouts: int) -> float:
    """In stakes, where its chance comes from that many imagined deals."""
    return 2 * pot_of(view, view.seat) * sqrt(chance * (1 - chance) / layouts)


def _weighed(view: View, made: Cards, work: int, seed: int, appeals: bool = True) -> tuple[Estimates, master.Estimate]:
    estimates = master.evaluate(view, master.PLAY._replace(checking=work, verdict=MISTAKE, appeals=appeals), seed, made)
    if view.board.bidder == view.seat:
        estimates = {
            cards: each._replace(error=_error_of_a_bid(view, each.win, LAYOUTS)) for cards, each in estimates.items()
        }
    return estimates, _estimate_of(made, estimates)


def _estimate_of(play: Cards, estimates: Estimates) -> master.Estimate:
    return next(estimate for cards, estimate in estimates.items() if tally_of(cards) == tally_of(play))
