"""The day that 每日 shows."""

from collections.abc import Sequence
from datetime import date

from game.client.client import Client
from game.profile.contest_match import replay_beside
from game.profile.daily_page import DayInView, marks_of
from game.profile.friends_results import Pasting, add_housemate
from game.profile.same_deals import days_table
from game.protocol.daily import DailyEntrant, DayMark, Pasted
from game.rules import Record
from game.store import players


class ChosenDay:
    def __init__(self, client: Client, day: date | None = None) -> None:
        self._client = client
        self._pasting: Pasting | None = None
        self._show(day or client.career.today())

    @property
    def day(self) -> date:
        return self._view.day

    @property
    def checking(self) -> bool:
        return self._pasting is not None

    def poll(self) -> bool:
        """Says whether the `page` has been made again."""
        if stale := self._view.is_stale:
            self._load()
        return stale

    def choose(self, day: date) -> None:
        if day != self.day:
            self._view.close()
            self._show(day)

    def marks_of(self, month: date) -> tuple[DayMark, ...]:
        return marks_of(self._client.career, month)

    def paste(self, text: str) -> None:
        self._pasting = self._pasting or Pasting(self._client.profile, text)

    def take_answer(self) -> Pasted | None:
        if answer := self._pasting.answer() if self._pasting else None:
            self._pasting = None
        return answer

    def play_of(self, entrant: DailyEntrant, number: int) -> tuple[Record, int, Sequence[str]]:
        """One of their `replays`, with its seat and guises. A record that is damaged raises `Malformed`."""
        client = self._client
        if entrant.own:
            played = client.career.deal(self.page.deals.past[number])
            return played.record, played.seat, played.mascots
        table = days_table(client.profile, self.page.day, client.translate)
        record, seat, faces = replay_beside(client.career, table, number, entrant.holder)
        return record, seat, [face.guise for face in faces]

    def close(self) -> None:
        self._view.close()
        if self._pasting:
            self._pasting.cancel()

    def _show(self, day: date) -> None:
        client = self._client
        for folder in (each.folder for each in players.present_players() if each.folder != client.folder):
            add_housemate(client.career, client.profile_in(folder).career, client.settings_in(folder).current.face, day)
        self._view = DayInView(client.profile, day)
        self._load()

    def _load(self) -> None:
        self.page = self._view.page(self._client.settings.face)
