"""The league without a screen: fixtures that are really played, and seasons with made-up points for its pages."""

import random
from contextlib import closing

from game.career.league.hands import DEALS
from game.career.league.season import ME, ROUNDS, Season
from game.profile.league_page import league_page
from game.profile.solo import open_room
from game.protocol.contest import OpenContest
from game.protocol.values import Face
from game.store import league, rewards
from game.text.language import translator
from tests.rigs.contest import play

SEED = "00000000000000aa"


def sit(profile, result=False):
    """At the table of the next fixture."""
    opening = OpenContest("league", league_page(profile).next.key, result)
    return closing(open_room(profile, opening, Face("tiger"), translator("zh")))


def play_fixture(profile, level="normal") -> list[object]:
    """The next, in a new season if the last is over. The characters' results may still be with the workers."""
    if (season := profile.league.season()).over:
        profile.league.begin(season.number + 1)
    with sit(profile) as link:
        return play(link, level)


def made_up(played, edge=0, number=1, level=0):
    """The player has finished that many fixtures, about `edge` points a deal above the rest. No character is due."""
    chance, season = random.Random(7), Season(number, level, SEED)
    for round_ in range(min(played + 1, ROUNDS)):
        luck = [chance.randint(-12, 12) for _deal in range(DEALS)]
        for key in (key for key in season.players if key != ME or round_ < played):
            points = [each + chance.choice((0, 0, chance.randint(-9, 9))) + edge * (key == ME) for each in luck]
            season = season.with_points(round_, key, points)
    return season


def store(career, season, trophies=()):
    """`trophies` are those of earlier seasons, each a level and a place."""

    def work(db):
        league.save(db, season)
        won = [*trophies, *[(season.level, season.place)] * season.over]
        for number, (level, place) in enumerate(won, 1):
            rewards.pay(db, f"trophy {number} {level} {place}", 0, 0, career.now())

    career.write(work, back_up=False)
