"""Knockouts: played without a screen, or brought to any stage with made-up results."""

import random
from contextlib import closing

from msgspec.structs import replace

from game.career.knockout.bracket import Result
from game.career.knockout.run import MY_SEAT, Run, my_table
from game.career.knockout.tiers import DEALS, SEATS
from game.profile.knockout import settle
from game.profile.solo import open_room
from game.protocol.contest import OpenContest
from game.protocol.values import Face
from game.store import knockouts, rewards
from game.text.language import translator
from tests.rigs.contest import play


def sit_down(profile):
    table = profile.knockouts.outlook().under_way.table
    return closing(open_room(profile, OpenContest("knockout", table), Face("tiger"), translator("zh")))


def play_through(profile, tier="easy", level="normal") -> Run | None:
    """A whole knockout, with real deals at every table. Returns its run, or None if the coins do not reach."""
    if not profile.knockouts.enter(tier):
        return None
    while not (run := profile.knockouts.current()).closed:
        if run.waits:
            profile.workers.wait()
        elif run.ended:
            profile.knockouts.note_seen(run.id, run.decided)
        else:
            with sit_down(profile) as link:
                play(link, level)
    return run


def results_won_by(seat, chance):
    """The others share the rest of the deals, and too few points to catch up."""

    def deal(winner, most):
        points = [0 if each == winner else -chance.randint(most - 4, most) for each in range(SEATS)]
        points[winner] = -sum(points)
        return Result(winner, tuple(points))

    others = [each for each in range(SEATS) if each != seat]
    deals = [deal(seat, 12) for _ in range(DEALS - len(others))] + [deal(each, 6) for each in others]
    return chance.sample(deals, DEALS)


def climb(profile, won=0, beaten=False, seen=None, level="normal"):
    """Enters, and wins so many tables. Every table that bots could play by then is over."""
    career, chance = profile.career, random.Random(3)
    career.write(lambda db: rewards.pay(db, "a purse", 7000, 0, career.now()), back_up=False)
    assert profile.knockouts.enter(level)
    run = career.database.read(knockouts.current)
    while run.unplayed or run.won < won or (beaten and not run.out):
        table = run.unplayed[0] if run.unplayed else my_table(run.round)
        seat = chance.randrange(SEATS) if run.unplayed else MY_SEAT if run.won < won else 0
        run = run.with_results(table, results_won_by(seat, chance))
    run = replace(run, seen=run.decided if seen is None else seen)
    career.write_dated(lambda db, now: (knockouts.save(db, run), settle(run.id, db, now)), back_up=False)
    return run
