"""Measure the coach.

reasons: how many mistakes get a named reason, and whether every sentence is true.
rating: whether 40 deals put the levels in order, and whether the margin covers a level's long-run rating.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path

from tqdm import tqdm

from game.bots import LEVELS, choose
from game.bots.shutout import Splits
from game.coach.claims import Code
from game.coach.moments import BID, moments
from game.coach.rating import PER_STAKE_A_CHOICE, YARDSTICK_RATING, Sample, rate
from game.coach.review import review
from game.rules import PRESETS, Deal, Record, RuleSet, read_record
from game.rules.tally import tally_of, write_ranks
from game.text.coach_words import hint_reason
from game.text.language import translator
from game.text.verdict_words import verdict
from tests.rigs.claims.claims import false_claims
from tools.coach.placement import report_placement, sample_of

_RULES = ("classic", "classic-free", "guanpai", "hunan16", "chaoshan", "sichuan")
_WORTH_A_TRY = 0.15
_DEALS_A_TRIAL, _RESAMPLES = 40, 2000


def played_by(level: str, seed: int, presets: Sequence[str]) -> Iterator[Record]:
    """The level in seat 0, at tables of `normal`."""
    for number, preset in enumerate(cycle(presets)):
        deal = Deal.shuffled(PRESETS[preset], random.Random(f"{seed} {level} {number}"))
        while deal.winner is None:
            deal = deal.play(choose("normal" if deal.turn else level, deal.view(), seed=number + 1))
        yield Record(deal)


def with_bids(seed: int, presets: Sequence[str]) -> Iterator[Record]:
    """Seat 0 bids, declines a hand worth a try, or plays against a bidder, in turn. Half its plays are at random."""
    rng = random.Random(seed)
    for number, (part, preset) in enumerate(cycle((part, preset) for preset in presets for part in range(3))):
        deal = _worth_a_try(PRESETS[preset].but(shutout_bid=True), seat := int(part == 2), rng)
        if part != 1:
            deal = deal.bid_by(seat)
        while deal.winner is None:
            careless = deal.turn == 0 and rng.random() < 0.5
            deal = deal.play(
                rng.choice(deal.view().legal_plays()) if careless else choose("normal", deal.view(), number)
            )
        yield Record(deal)


def _worth_a_try(rules: RuleSet, seat: int, rng: random.Random) -> Deal:
    while True:
        deal = Deal.shuffled(rules, rng)
        if Splits(deal.view(seat), 0, 100).best()[0].win >= _WORTH_A_TRY:
            return deal


def check_reasons(records: Sequence[Record]) -> None:
    """At each choice, the reason that a hint would give is checked too."""
    codes, sentences, false = Counter[Code](), Counter[str](), 0
    english, chinese = translator("en"), translator("zh")
    for record in tqdm(records, disable=None):
        choices = moments(record, 0)
        for each in review(record, 0).decisions:
            view, made, best = choices[each.number].view, each.played.cards, each.best.cards
            if each.reason:
                codes[each.reason] += 1
                over = view.board.to_beat.cards if view.board.to_beat else ()
                cards = (write_ranks(tally_of(cards)) for cards in (view.hand, over, made, best))
                print(*cards, view.board.counts, f"{each.cost:.1f}", verdict(chinese, view, each, 1).text, sep="\t")
            said = {} if each.number == BID else {"hints": hint_reason(english, view, best)}
            if each.reason or each.brilliant or each.number == BID:
                kind = "answers to a bid" if each.number == BID else "mistakes" if each.reason else "praise"
                said[kind] = verdict(english, view, each, 1).text
            for kind, sentence in said.items():
                untrue = false_claims(view, made, best, sentence)
                false += bool(untrue)
                sentences[kind + " in bid deals" * (view.board.bidder is not None)] += 1
                for clause in untrue:
                    print("FALSE:", clause)
    named = 1 - codes[Code.UNCLEAR] / max(codes.total(), 1)
    print(*(f"{code} {times}" for code, times in codes.most_common()), sep=", ")
    print(*(f"{kind} {times}" for kind, times in sentences.most_common()), sep=", ")
    print(f"{len(records)} deals, {codes.total()} mistakes, {named:.1%} named", end="; ")
    print(f"{false} of {sentences.total()} sentences false")


def _long_run(samples: Sequence[Sample]) -> float:
    """The rating that such play would settle at."""
    skill, choices = sum(each.skill for each in samples), sum(each.choices for each in samples)
    return YARDSTICK_RATING + PER_STAKE_A_CHOICE * skill / choices


def check_rating(trials: int, seed: int) -> None:
    """Coverage is also shown over resamples of the same deals, since twenty trials alone tell little of it."""
    by_level, rng = [], random.Random(seed)
    for level in LEVELS:
        records = islice(played_by(level, seed, _RULES[:1]), trials * _DEALS_A_TRIAL)
        pool = [sample_of(review(each, 0)) for each in tqdm(records, level, disable=None)]
        found = [rate(pool[at : at + _DEALS_A_TRIAL]) for at in range(0, len(pool), _DEALS_A_TRIAL)]
        again, truth = [rate(rng.choices(pool, k=_DEALS_A_TRIAL)) for _each in range(_RESAMPLES)], _long_run(pool)
        covered, often = (sum(abs(each.rating - truth) <= each.margin for each in some) for some in (found, again))
        margin = sum(each.margin for each in found) / trials
        print(f"{level}: {truth:.0f} in the long run; the margin, {margin:.0f} on average, covers that", end=" ")
        print(f"in {covered} of {trials} trials and {often / _RESAMPLES:.1%} of resamples")
        report_placement(pool, truth, rng)
        by_level.append([each.rating for each in found])
    print(f"in order {sum(low < middle < high for low, middle, high in zip(*by_level, strict=True))} times in {trials}")


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=("reasons", "rating"))
    parser.add_argument("records", type=Path, nargs="*", help="for reasons: other players' deals, seen from seat 0")
    parser.add_argument("--deals", type=int, default=67, help="for reasons: by each of easy and normal")
    parser.add_argument("--rules", nargs="+", choices=PRESETS, default=_RULES, help="for reasons")
    parser.add_argument("--bids", type=int, default=0, help="for reasons: further deals with shutout_bid")
    parser.add_argument("--trials", type=int, default=20, help="for rating")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(argv)
    if args.what == "rating":
        check_rating(args.trials, args.seed)
    else:
        own = [record for level in LEVELS[:2] for record in islice(played_by(level, args.seed, args.rules), args.deals)]
        own += islice(with_bids(args.seed, args.rules), args.bids)
        check_reasons([*own, *(read_record(path.read_bytes()) for path in args.records)])


if __name__ == "__main__":
    main()
