"""The characters, as one person meets them."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from game.bots.challengers import CHALLENGERS
from game.bots.characters import CHARACTERS
from game.career.summaries import Rivalry
from game.profile.career import Career
from game.protocol.limits import plain
from game.protocol.values import LONGEST_NAME, MASCOTS, Face, Level
from game.rules import Deal, Record
from game.store import rivals

MOST_STARS = 5


class Opponent(NamedTuple):
    """`stars` is its strength, from 1 to `MOST_STARS`."""

    face: Face
    level: Level
    stars: int
    record: Rivalry


def opponent(career: Career, key: str) -> Opponent:
    stars = 1 + list(CHARACTERS).index(key) * MOST_STARS // len(CHARACTERS)
    record = career.database.read(lambda db: rivals.against(db, key))
    return Opponent(face_of(key), CHARACTERS[key].level, stars, record)


def count_stage_deal(career: Career, deal: Deal, seat: int, players: Sequence[Face]) -> None:
    """The journey keeps no deals, but they count in the record against its characters."""
    guises = [player.guise for player in players]
    career.database.write(lambda db: rivals.add_deal(db, deal, seat, guises, staged=True))


def face_of(key: str) -> Face:
    return Face(CHALLENGERS.get(key) or CHARACTERS[key].mascot, character=key)


def faces_in(record: Record, guises: Sequence[str]) -> list[Face]:
    """A record names characters in the language that it was played in, so they go by their keys instead."""
    names, known = record.names or ("",) * record.deal.rules.players, {str(each): each for each in MASCOTS}
    return [
        face_of(guise)
        if guise in CHARACTERS or guise in CHALLENGERS
        else Face(known.get(guise, MASCOTS[0]), plain(name, LONGEST_NAME))
        for guise, name in zip([*guises, *MASCOTS], names, strict=False)
    ]


def draw_opponents(level: Level, seats: int, chance: random.Random) -> tuple[str, ...]:
    """Characters of that level for the other seats."""
    keys = [key for key, character in CHARACTERS.items() if character.level == level]
    return tuple(chance.sample(keys, seats - 1))
