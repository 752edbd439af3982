"""Stepping through a record from one seat, with the Master's review of that seat's decisions."""

from collections.abc import Sequence
from pathlib import Path

from game.client.client import Client
from game.client.local import LocalRoom, LocalSession
from game.coach.review import Decision
from game.protocol.limits import plain
from game.protocol.values import AUTO_LEVEL, LONGEST_NAME, MASCOTS, Face, Terms
from game.rules import Record
from game.store.records import load_record
from game.table.match import Match
from game.table.public import board_of, outcome_of


class Replay:
    """A finished deal has one step more than it has plays: its settlement. `remarks` is None until the review is in."""

    def __init__(self, client: Client, record: Record, seat: int = 0, mascots: Sequence[str] = MASCOTS) -> None:
        self._client, self.record, self.deals, self.step = client, record, record.steps(), 0
        names, known = record.names or ("",) * record.deal.rules.players, {str(each): each for each in MASCOTS}
        self.players = [
            Face(known.get(mascot, MASCOTS[0]), plain(name)[:LONGEST_NAME])
            for mascot, name in zip([*mascots, *MASCOTS], names, strict=False)
        ]
        self.history = board_of(record.deal.board).history
        self.outcome = outcome_of(record.deal, record.stake, self.players)
        self.last = len(self.history) + (self.outcome is not None)
        self.remarks: dict[int, Decision] | None = None
        self.seat, self._reviewing = seat, client.reviews.of(record, seat)

    @classmethod
    def of_file(cls, client: Client, path: Path) -> "Replay":
        return cls(client, load_record(path))

    @property
    def mistakes(self) -> list[int]:
        return [number for number, remark in (self.remarks or {}).items() if remark.mistake]

    @property
    def can_play_on(self) -> bool:
        return self.step < len(self.deals) and self.deals[self.step].winner is None

    def poll(self) -> bool:
        """Says whether the review has just come in."""
        arrived = self.remarks is None and self._reviewing.done()
        if arrived:
            self.remarks = {each.number: each for each in self._reviewing.result().decisions}
        return arrived

    def go(self, step: int) -> None:
        self.step = max(0, min(self.last, step))

    def go_to_next_mistake(self) -> None:
        self.go(next((number for number in self.mistakes if number > self.step), self.mistakes[0]))

    def watch(self, seat: int) -> None:
        self._reviewing.cancel()
        self.seat, self.remarks, self._reviewing = seat, None, self._client.reviews.of(self.record, seat)

    def play_on(self) -> LocalSession:
        """From this step, against `normal` bots and for nothing."""
        client, deal = self._client, self.deals[self.step]
        match = Match(Terms.of(deal.rules, self.record.stake, deals=1, master_hints=True), deal=deal)
        room = LocalRoom(match, client.settings.face, AUTO_LEVEL, client.think, seat=self.seat)
        return LocalSession(room, None, client.translate)

    def close(self) -> None:
        self._reviewing.cancel()
