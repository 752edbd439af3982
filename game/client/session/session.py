"""The one client: a person's side of a room, whether that room is across the network or in this process."""

from collections import deque
from collections.abc import Callable

from game.client.session.night import KnownNight, NightDeal
from game.client.session.seat import Seat
from game.client.session.table_state import TableState
from game.protocol import notices
from game.protocol.actions import Action, Auto, Prepared, Ready, Say
from game.protocol.ledger import LedgerRead
from game.protocol.link import Link
from game.protocol.night import NightState
from game.protocol.notices import Chat, ChatThrottled, ClaimHeard, Notice, Refused, Remark, RoomState, Told
from game.protocol.review import Reviewed
from game.protocol.solo import Corrected, Earned, Status
from game.protocol.table import Phase
from game.protocol.values import Face
from game.text.language import Translate

SessionEvent = (
    RoomState | NightState | TableState | Refused | Chat | ChatThrottled | Told | ClaimHeard | Corrected | Status
)

REMARKS_KEPT = 100


class Session:
    """`room`, `night` and `latest` are the newest word from the room, and `table_states` the newest from each table.

    `deals` holds the night's by number, with nameless players named by `_`. `news` collects what the player has yet
    to be told, and `reviews` those that were asked for, by step. A `distant` room is on a server, where an answer
    takes a while and may be lost. Only such a room has a `line`, as the seat needs it, and sends its `ledger`.
    """

    def __init__(self, link: Link, _: Translate, line: Callable[[], str] | None = None) -> None:
        self.link, self.distant, self.seat = link, line is not None, Seat(self.send, line)
        self.ledger: LedgerRead | None = None
        self.room: RoomState | None = None
        self.latest: TableState | None = None
        self.table_states: dict[int, TableState] = {}
        self.known_night = KnownNight(link.send, _)
        self.remarks = deque[Remark](maxlen=REMARKS_KEPT)
        self.muted: set[int] = set()
        self.unheard = ""  # What the player has typed, until the room passes it on.
        self.news: list[Earned] = []
        self.reviews: dict[int, Reviewed] = {}
        self._happened: list[SessionEvent] = []

    @property
    def night(self) -> NightState | None:
        return self.known_night.state

    @property
    def deals(self) -> dict[int, NightDeal]:
        return self.known_night.deals

    def send(self, action: Action) -> None:
        self.link.send(action)

    def poll(self, seconds: float) -> list[SessionEvent]:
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
    def unmuted_remarks(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.member not in self.muted]

    @property
    def auto(self) -> bool:
        return bool(self.latest and self.latest.seated and self.latest.players[self.latest.seat].auto)

    def set_auto(self, on: bool) -> None:
        self.send(Auto(on))

    @property
    def awaited(self) -> bool:
        """Whether the next deal waits for this player's go-ahead."""
        latest = self.latest
        return bool(latest and latest.seated and latest.phase is Phase.SETTLED and latest.seat in latest.awaited)

    def _take_in(self, seconds: float) -> None:
        for notice in self.link.poll(seconds):
            if event := self._learn(notice):
                self._happened.append(event)

    def _learn(self, notice: Notice) -> SessionEvent | None:
        match notice:
            case notices.Update() if self.room:
                self.latest = self.table_states[notice.table] = TableState.of(notice, self.room)
                self.seat.see(self.latest)
                return self.latest
            case RoomState():
                if self.room and self.room.you != notice.you:  # Deals that were somebody else's may now be ours.
                    self.known_night.forget_deals()
                self.room, self.latest = notice.after(self.room), self.latest if notice.playing else None
                open_tables = len(notice.tables) * notice.playing
                self.table_states = {n: each for n, each in self.table_states.items() if n < open_tables}
                return self.room
            case NightState():
                return self.known_night.learn(notice)
            case notices.Finished():
                self.known_night.add(notice)
            case notices.Damaged():
                self.known_night.note_damaged(notice.number)
            case LedgerRead():
                self.ledger = notice
            case Earned():
                self.news.append(notice)
            case Reviewed():
                self.reviews[notice.step] = notice
            case notices.Advice():
                self.seat.advise(notice)
            case notices.ChatLog():
                self.remarks = deque(notice.remarks, REMARKS_KEPT)
            case Chat() if notice.member in self.muted:
                pass
            case Refused() | Chat() | ChatThrottled() | Told() | ClaimHeard():
                if isinstance(notice, Refused):
                    self.seat.unanswer()
                elif isinstance(notice, Chat) and isinstance(notice.what, Say) and self.room:
                    speakers = (each for each in self.room.people if each.member == notice.member and not each.level)
                    said = notice.what
                    self.remarks.extend(
                        Remark(Face(each.mascot, each.name, look=each.look), said, each.member) for each in speakers
                    )
                    if notice.member == self.room.you and said.text:
                        self.unheard = ""
                return notice
        return None
