"""The one client: a person's side of a room, whether that room is across the network or in this process."""

import logging
from typing import Protocol

from game.career.summaries import LAN, News, Played
from game.client.career import Career, deal_key
from game.client.deals import record_of
from game.client.seat import Seat
from game.client.sight import Sight
from game.protocol.actions import Action, Auto, Kept, Prepared, Ready
from game.protocol.notices import (
    Advice,
    Chat,
    ChatThrottled,
    ClaimHeard,
    Finished,
    Notice,
    Refused,
    RoomState,
    Rulebook,
    Told,
    Update,
)
from game.protocol.table import Phase
from game.rules import IllegalPlay, Malformed
from game.store.saved_matches import SavedMatch
from game.text.language import Translate

Happening = RoomState | Sight | Refused | Chat | ChatThrottled | Told | ClaimHeard | Rulebook

_log = logging.getLogger(__name__)


class Link(Protocol):
    """The way to a room."""

    def send(self, message: Action, /) -> None: ...

    def poll(self, seconds: float, /) -> list[Notice]:
        """What has arrived, after that much play time."""

    def close(self) -> None: ...


class Session:
    """`room` and `latest` are the newest word from the room. `news` collects what the player has yet to be told.

    Finished deals go into `career`, if there is one, with nameless players named by `_`.
    """

    def __init__(self, link: Link, career: Career | None, _: Translate) -> None:
        self.link, self.seat = link, Seat(self.send)
        self.room: RoomState | None = None
        self.latest: Sight | None = None
        self.news: list[News] = []
        self._career, self._translate = career, _
        self._happened: list[Happening] = []

    def send(self, action: Action) -> None:
        self.link.send(action)

    def poll(self, seconds: float) -> list[Happening]:
        """What a screen has to show, in order."""
        self._take_in(seconds)
        happened, self._happened = self._happened, []
        return happened

    def close(self) -> None:
        self.link.close()

    def prepare(self, ready: bool = True) -> None:
        if self.room:
            self.send(Prepared(self.room.terms, ready))

    def go_on(self) -> None:
        """To the next deal, or to a rematch."""
        if self.latest:
            self.send(Ready(self.latest.step))

    @property
    def auto(self) -> bool:
        return bool(self.latest and self.latest.private and self.latest.players[self.latest.seat].auto)

    def set_auto(self, on: bool) -> None:
        self.send(Auto(on))

    @property
    def awaited(self) -> bool:
        """Whether the next deal waits for this player's go-ahead."""
        latest = self.latest
        return bool(latest and latest.private and latest.phase is Phase.SETTLED and latest.seat in latest.awaited)

    def saved_match(self) -> SavedMatch | None:
        """The match against bots that a finished deal belongs to, and is stored with."""
        return None

    def finish_deal(self, finished: Finished) -> None:
        """Every deal that is kept comes through here. The room goes on sending it until it hears that it was."""
        if self._career and self.room:
            try:
                record = record_of(self._translate, finished.terms, finished.players, finished.board, finished.hands)
                _settled = record.settlement
            except (Malformed, IllegalPlay):
                _log.warning("room %s sent a deal that breaks its rules", self.room.room)
            else:
                saved, mascots = self.saved_match(), tuple(player.mascot for player in finished.players)
                key = deal_key(saved.id if saved else f"{self.room.room} {finished.seat}", record.deal)
                played = Played(key, record, finished.seat, saved.level if saved else LAN, mascots)
                self.news.append(self._career.keep_deal(played, saved))
        self.link.send(Kept(finished.number))

    def _take_in(self, seconds: float) -> None:
        for notice in self.link.poll(seconds):
            if isinstance(notice, Update):
                assert self.room is not None
                self.latest = Sight.of(notice, self.room)
                self.seat.see(self.latest)
                self._happened.append(self.latest)
            elif isinstance(notice, Advice):
                self.seat.advise(notice)
            elif isinstance(notice, Finished):
                self.finish_deal(notice)
            else:
                if isinstance(notice, RoomState):
                    self.room, self.latest = notice, self.latest if notice.playing else None
                elif isinstance(notice, Refused):
                    self.seat.unanswer()
                self._happened.append(notice)
