"""A day's result as one number: who and when, and then each of the player's choices among the legal plays.

Every field is a digit whose base is the number of its possibilities, so a forced play takes no room. The opponents'
plays are left out, since they follow from the player's. A fingerprint of all the plays shows whether they did.
"""

from collections.abc import Sequence
from datetime import date, timedelta
from hashlib import sha256
from typing import NamedTuple

from game.career.same_deals.day import DEALS, FIRST_DAY, LAST_DAY, ME
from game.career.same_deals.envelope import DAMAGED, opened, sealed
from game.career.same_deals.play import played, points_of
from game.protocol.limits import plain
from game.protocol.values import LONGEST_NAME, Face, Mascot
from game.rules import Combo, Record, View
from game.rules.cards import Cards
from game.rules.errors import N_, Malformed

NOT_AS_PLAYED = N_("The opponents would not have played as this code says, so it does not count")

_DAYS, _PLAYERS, _FINGERPRINTS = (LAST_DAY - FIRST_DAY).days + 1, 1 << 16, 1 << 16
# A mascot's place here is part of every code. There is room for eight.
_MASCOTS: tuple[Mascot, ...] = ("tiger", "panda", "fox", "rabbit", "cat", "lion")
_ROOM_FOR_MASCOTS = 8
# A letter of a name is told by its alphabet and its place there: ASCII, the common 汉字, or all of Unicode.
_ALPHABETS = (range(0x20, 0x7F), range(0x4E00, 0xA000), range(0x110000))


class Sender(NamedTuple):
    """What a code says of itself. `player` tells apart two people of one name: see `player_of`."""

    day: date
    player: int
    face: Face


class Result(NamedTuple):
    """A code that has been replayed."""

    day: date
    player: int
    face: Face
    records: tuple[Record, ...]

    @property
    def points(self) -> tuple[int, ...]:
        return points_of(self.records)


def player_of(profile: str) -> int:
    """A number for a profile's id, too short to give the id away."""
    return _hashed(f"player {profile}") % _PLAYERS


def code_of(day: date, player: int, face: Face, records: Sequence[Record]) -> str:
    """For the day's finished deals, in order. No bot thinks."""
    digits = [((day - FIRST_DAY).days, _DAYS), (player, _PLAYERS)]
    digits.append((_MASCOTS.index(face.mascot), _ROOM_FOR_MASCOTS))
    for letter in map(ord, face.name[:LONGEST_NAME]):
        kind, alphabet = next((kind, each) for kind, each in enumerate(_ALPHABETS, 1) if letter in each)
        digits += [(kind, len(_ALPHABETS) + 1), (alphabet.index(letter), len(alphabet))]
    digits += [(0, len(_ALPHABETS) + 1), (_fingerprint(records), _FINGERPRINTS)]
    for record in records:
        for before, turn in zip(record.steps(), record.deal.board.history, strict=False):
            if turn.seat == ME:
                tallies = [combo.tally for combo in _choices(before.view())]
                digits.append((tallies.index(turn.combo.tally), len(tallies)))
    number = 0
    for digit, base in reversed(digits):
        number = number * base + digit
    return sealed(number)


def sender_of(code: str) -> Sender:
    """At once, without replaying it. Raises `Malformed` if it is damaged or of another version."""
    return _Digits(opened(code)).sender()


def replayed(code: str) -> Result:
    """Raises `Malformed` as `sender_of` does, and also if the opponents would have played otherwise."""
    digits = _Digits(opened(code))
    sender, fingerprint = digits.sender(), digits.take(_FINGERPRINTS)
    records = tuple(played(sender.day, number, digits.play) for number in range(DEALS))
    if digits.left or _fingerprint(records) != fingerprint:
        raise Malformed(NOT_AS_PLAYED)
    return Result(*sender, records)


class _Digits:
    def __init__(self, number: int) -> None:
        self.left = number

    def take(self, base: int) -> int:
        self.left, digit = divmod(self.left, base)
        return digit

    def sender(self) -> Sender:
        day, player = FIRST_DAY + timedelta(self.take(_DAYS)), self.take(_PLAYERS)
        mascot, name = self.take(_ROOM_FOR_MASCOTS), ""
        while kind := self.take(len(_ALPHABETS) + 1):
            alphabet = _ALPHABETS[kind - 1]
            name += chr(alphabet[self.take(len(alphabet))])
        if len(name) > LONGEST_NAME or any("\ud800" <= letter <= "\udfff" for letter in name):
            raise Malformed(DAMAGED)
        return Sender(day, player, Face(_MASCOTS[mascot % len(_MASCOTS)], plain(name, LONGEST_NAME)))

    def play(self, view: View) -> Cards:
        choices = _choices(view)
        return view.cards_for(choices[self.take(len(choices))])


def _choices(view: View) -> list[Combo]:
    return sorted(view.legal_combos(), key=lambda combo: combo.tally)


def _fingerprint(records: Sequence[Record]) -> int:
    """Of the ranks alone, since the player may have chosen any suits."""
    return _hashed(str([[turn.combo.tally for turn in each.deal.board.history] for each in records])) % _FINGERPRINTS


def _hashed(text: str) -> int:
    return int.from_bytes(sha256(text.encode()).digest())
