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
from game.coach.claims import Code
from game.coach.rating import Sample, long_run, rate
from game.coach.review import review, skills
from game.rules import PRESETS, Deal, Record, read_record
from game.rules.tally import tally_of, write_ranks
from game.text.coach_words import praise, why
from game.text.language import translator
from tools.coach.claims import false_claims

_RULES = ("classic", "classic-free", "guanpai", "hunan16", "chaoshan")
_DEALS_A_TRIAL, _RESAMPLES = 40, 2000


def played_by(level: str, seed: int, presets: Sequence[str] = _RULES) -> Iterator[Record]:
    """The level in seat 0, at tables of `normal`."""
    for number, preset in enumerate(cycle(presets)):
        deal = Deal.shuffled(PRESETS[preset], random.Random(f"{seed} {level} {number}"))
        while deal.winner is None:
            deal = deal.play(choose("normal" if deal.turn else level, deal.view(), seed=number + 1))
        yield Record(deal)


def check_reasons(records: Sequence[Record]) -> None:
    codes, sentences, false = Counter[Code](), 0, 0
    english, chinese = translator("en"), translator("zh")
    for record in tqdm(records, disable=None):
        steps = record.steps()
        for each in review(record, 0).decisions:
            view, made, best = steps[each.number - 1].view(), each.played.cards, each.best.cards
            if each.reason:
                codes[each.reason] += 1
                over = view.board.to_beat.cards if view.board.to_beat else ()
                cards = (write_ranks(tally_of(cards)) for cards in (view.hand, over, made, best))
                print(*cards, view.board.counts, f"{each.cost:.1f}", why(chinese, view, made, best).text, sep="\t")
            if each.reason or each.praised:
                sentence = why(english, view, made, best) if each.reason else praise(english, view, made)
                untrue = false_claims(view, made, best, sentence.text)
                sentences, false = sentences + 1, false + bool(untrue)
                for clause in untrue:
                    print("FALSE:", clause)
    named = 1 - codes[Code.UNCLEAR] / max(codes.total(), 1)
    print(*(f"{code} {times}" for code, times in codes.most_common()), sep=", ")
    print(f"{len(records)} deals, {codes.total()} mistakes, {named:.1%} named; {false} of {sentences} sentences false")


def check_rating(trials: int, seed: int) -> None:
    """Coverage is also shown over resamples of the same deals, since twenty trials alone tell little of it."""
    by_level, rng = [], random.Random(seed)
    for level in LEVELS:
        records = islice(played_by(level, seed, _RULES[:1]), trials * _DEALS_A_TRIAL)
        pool = [Sample.of_skills(skills(each, 0)) for each in tqdm(records, level, disable=None)]
        found = [rate(pool[at : at + _DEALS_A_TRIAL]) for at in range(0, len(pool), _DEALS_A_TRIAL)]
        again, truth = [rate(rng.choices(pool, k=_DEALS_A_TRIAL)) for _each in range(_RESAMPLES)], long_run(pool)
        covered, often = (sum(abs(each.rating - truth) <= each.margin for each in some) for some in (found, again))
        margin = sum(each.margin for each in found) / trials
        print(f"{level}: {truth:.0f} in the long run; the margin, {margin:.0f} on average, covers that", end=" ")
        print(f"in {covered} of {trials} trials and {often / _RESAMPLES:.1%} of resamples")
        by_level.append([each.rating for each in found])
    print(f"in order {sum(low < middle < high for low, middle, high in zip(*by_level, strict=True))} times in {trials}")


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=("reasons", "rating"))
    parser.add_argument("records", type=Path, nargs="*", help="for reasons: other players' deals, seen from seat 0")
    parser.add_argument("--deals", type=int, default=67, help="for reasons: by each of easy and normal")
    parser.add_argument("--trials", type=int, default=20, help="for rating")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(argv)
    if args.what == "rating":
        check_rating(args.trials, args.seed)
    else:
        own = [record for level in LEVELS[:2] for record in islice(played_by(level, args.seed), args.deals)]
        check_reasons([*own, *(read_record(path.read_bytes()) for path in args.records)])


if __name__ == "__main__":
    main()
