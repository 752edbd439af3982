"""The engine's `review` and `rate`."""

from typing import Any

import msgspec

from game.coach.rating import Sample, rate
from game.coach.review import Decision, review, skills
from game.rules import IllegalPlay, Malformed, Record, View
from game.rules.deal import check_seat
from game.rules.errors import N_
from game.rules.record import record_from
from game.rules.tally import tally_of, write_ranks
from game.text.coach_words import praise, why
from game.text.language import Translate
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
    found, steps = review(record, request.seat), record.steps()
    skill = _rounded(found.skill)
    return {
        "points": found.points,
        "skill": skill,
        "luck": None if found.points is None else _rounded(found.points - skill),
        "decisions": [_decision(_, each, steps[each.number - 1].view()) for each in found.decisions],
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
    made, best = decision.played.cards, decision.best.cards
    sentence = why(_, view, made, best) if decision.mistake else praise(_, view, made) if decision.praised else None
    return {
        "number": decision.number,
        "played": write_ranks(tally_of(made)),
        "best": write_ranks(tally_of(best)),
        "cost": _rounded(decision.cost),
        "mistake": decision.mistake,
        "reason": decision.reason,
        "text": sentence.text if sentence else "",
    }


def _rounded(points: float) -> float:
    return round(points, 2) + 0.0
