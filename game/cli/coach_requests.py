"""The engine's `review` and `rate`."""

from typing import Any

import msgspec

from game.coach.moments import BID, moments
from game.coach.play_facts import PlayFacts
from game.coach.rating import Sample, rate
from game.coach.review import Decision, review, skills
from game.rules import IllegalPlay, Malformed, Record, View
from game.rules.cards import Cards
from game.rules.deal import check_seat
from game.rules.errors import N_
from game.rules.record import record_from
from game.rules.tally import tally_of, write_ranks
from game.text.language import Translate
from game.text.verdict_words import verdict
from game.text.words import error_text

MOST_RATED = 1000


class SeatOfADeal(msgspec.Struct):
    record: dict[str, Any]
    seat: int

    def read(self) -> Record:
        record = record_from(self.record)
        check_seat("seat", self.seat, record.deal.rules)
        return record


class _Rated(SeatOfADeal, forbid_unknown_fields=True):
    pass


class Deals(msgspec.Struct):
    deals: list[_Rated]


def answer_review(_: Translate, request: SeatOfADeal) -> dict[str, Any]:
    record = request.read()
    found, choices = review(record, request.seat), moments(record, request.seat)
    skill = _rounded(found.skill)
    return {
        "points": found.points,
        "skill": skill,
        "luck": None if found.points is None else _rounded(found.points - skill),
        "decisions": [_decision(_, each, choices[each.number].view) for each in found.decisions],
    }


def answer_rate(_: Translate, request: Deals) -> dict[str, Any]:
    if not 0 < len(request.deals) <= MOST_RATED:
        raise Malformed(N_("deals must hold 1 to {most} deals"), most=MOST_RATED)
    records = []
    for number, deal in enumerate(request.deals, 1):
        try:
            records.append((deal.read(), deal.seat))
        except (Malformed, IllegalPlay) as error:
            raise Malformed(N_("Deal {number}: {cause}"), number=number, cause=error_text(_, error)) from error
    return rate(Sample.of_skills(skills(*each)) for each in records)._asdict()


def _decision(_: Translate, decision: Decision, view: View) -> dict[str, Any]:
    def written(cards: Cards) -> str:
        return ("bid" if cards else "no bid") if decision.number == BID else write_ranks(tally_of(cards))

    line = [] if decision.number == BID else PlayFacts(view, decision.best.cards, decision.best.win).line
    return {
        "number": decision.number,
        "played": written(decision.played.cards),
        "best": written(decision.best.cards),
        "cost": _rounded(decision.cost),
        "mistake": decision.mistake,
        "reason": decision.reason,
        "text": verdict(_, view, decision, 1).text if decision.mistake or decision.brilliant else "",
        "line": [write_ranks(play.tally) for play in line] or None,
        "brilliant": decision.brilliant,
    }


def _rounded(points: float) -> float:
    return round(points, 2) + 0.0
