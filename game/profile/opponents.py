"""The characters, as one person meets them."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from game.bots.challengers import CHALLENGERS
from game.bots.characters import CHARACTERS
from game.career.cosmetics import WORN, keys_among
from game.career.summaries import Rivalry
from game.profile.career import Career
from game.protocol.limits import plain
from game.protocol.values import LONGEST_NAME, MASCOTS, Face, Level, Look
from game.rules import Deal, Record
from game.store import rivals

MOST_STARS = 5
POINTS_A_DEAL = {
    "firecracker": -2.49,
    "bean": -2.03,
    "dumpling": -1.84,
    "auntie": -1.72,
    "teahouse_host": -1.55,
    "pebble": -1.28,
    "courier": -0.99,
    "granny": -0.43,
    "scholar": -0.29,
    "hunan_host": -0.13,
    "jiangnan_host": 0.16,
    "chaoshan_host": 0.84,
    "general": 0.89,
    "hermit": 1.29,
    "summit_host": 1.73,
}
"""Against two `normal` bots, as docs/characters.md has them, from the weakest up."""
_REMEMBERED_DEALS = 200


class Opponent(NamedTuple):
    """`stars` is its strength, from 1 to `MOST_STARS`."""

    face: Face
    level: Level
    stars: int
    record: Rivalry


def opponent(career: Career, key: str) -> Opponent:
    record = career.database.read(lambda db: rivals.against(db, key))
    return Opponent(face_of(key), CHARACTERS[key].level, stars_of(key), record)


def stars_of(key: str) -> int:
    """`normal` would have three, and each star is a point a deal."""
    return 3 + round(POINTS_A_DEAL[key])


def regulars(level: Level) -> list[str]:
    """The characters of that table, from the weakest up."""
    return [key for key in POINTS_A_DEAL if CHARACTERS[key].level == level]


def admitted(level: Level, seats: int, wanted: Sequence[str]) -> tuple[str, ...]:
    """Those of the wanted who belong at that table, each once. The last to be named keep the seats."""
    return tuple(key for key in dict.fromkeys(wanted) if key in regulars(level))[1 - seats :]


def last_opponents(career: Career) -> tuple[Level, tuple[str, ...]] | None:
    """Of the latest deal whose other seats all held the regulars of one table."""
    for guises in career.database.read(lambda db: rivals.latest_guises(db, _REMEMBERED_DEALS)):
        keys = tuple(key for key in guises if key in CHARACTERS)
        if len(keys) == len(guises) - 1 and len(levels := {CHARACTERS[key].level for key in keys}) == 1:
            return levels.pop(), keys
    return None


def count_stage_deal(career: Career, deal: Deal, seat: int, players: Sequence[Face]) -> None:
    """The journey keeps no deals, but they count in the record against its characters."""
    guises = [player.guise for player in players]
    career.database.write(lambda db: rivals.add_deal(db, deal, seat, guises, staged=True))


def face_of(key: str) -> Face:
    return Face(CHALLENGERS.get(key) or CHARACTERS[key].mascot, character=key)


def faces_in(record: Record, guises: Sequence[str]) -> list[Face]:
    """A record names characters in the language that it was played in, so they go by their keys instead."""
    names = record.names or ("",) * record.deal.rules.players
    return [
        face_of(guise) if guise in CHARACTERS or guise in CHALLENGERS else _person(guise, plain(name, LONGEST_NAME))
        for guise, name in zip([*guises, *MASCOTS], names, strict=False)
    ]


def _person(guise: str, name: str) -> Face:
    """In what they wore at the time, as far as this version knows it."""
    mascot, *worn = guise.split(".")
    look = Look(**{kind: key for kind in WORN for key in keys_among(worn, kind)})
    return Face(next((each for each in MASCOTS if each == mascot), MASCOTS[0]), name, look=look)


def draw_opponents(level: Level, seats: int, chance: random.Random, wanted: Sequence[str] = ()) -> tuple[str, ...]:
    """Characters of that table for the other seats: the wanted who are admitted, and then any."""
    chosen = admitted(level, seats, wanted)
    return (*chosen, *chance.sample([key for key in regulars(level) if key not in chosen], seats - 1 - len(chosen)))
