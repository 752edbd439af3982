"""What a room sends."""

from enum import StrEnum
from typing import Annotated

import msgspec
from msgspec.structs import replace

from game.protocol import values
from game.protocol.actions import Ping, Say, Throw
from game.protocol.career import CareerNotice
from game.protocol.group_table import GroupTable
from game.protocol.heats import NightBracket
from game.protocol.house_rules import HouseRules
from game.protocol.ledger import LedgerRead
from game.protocol.night import Mark, NightState
from game.protocol.online import Code, RoomCreated, ServerPreview
from game.protocol.review import Reviewed
from game.protocol.room import About, Ballot, DisconnectReason, Hold, Person, Question, Removed, Seating
from game.protocol.solo import Corrected, Earned, Status
from game.protocol.table import Board, Private, Public
from game.protocol.values import Face, Format, Message, Options, Part, Pin, RoomId, Secret, Terms, Words
from game.rules import Refusal
from game.rules.cards import Cards


class RoomState(Message, frozen=True, tag="room"):
    """Sent whenever it changes, and always before an update that depends on it.

    `secret` goes in the link for phones. Those who were `removed` stay out, and since they know the `pin`, it is then
    `spent` and only knocks. Only the owner is told the `questions`. `claimable` and `regulars` are as in a preview.

    `bench` is in the order in which people will sit, and `up_next` lists
    who will in the next deal. `showing` pairs each watcher with the player whose hand they see. While it is `waiting`,
    only the unseen Masters are still playing. Every table is drawn in that `place`, with that `back` on its cards.
    A knockout has a `bracket`, which stays until the next match begins. In its lobby, `sizes` has the numbers of tables
    that the owner may choose from.

    A room on a server has a `code`, and its `address` if the server knows its own. The `opener` is the member who
    opened it. Its `owner` is that one, or whoever stands in while they are away.
    """

    room: RoomId
    you: int
    terms: Terms
    about: About
    secret: Secret
    people: tuple[Person, ...]
    tables: tuple[Seating, ...]
    owner: int | None = None
    playing: bool = False
    can_start: bool = False
    hold: Hold | None = None
    ballot: Ballot | None = None
    pin: Pin = ""
    phones: bool = True
    spent: bool = False
    removed: tuple[Removed, ...] = ()
    questions: tuple[Question, ...] = ()
    claimable: tuple[int, ...] = ()
    regulars: tuple[Face, ...] = ()
    format: Format = "fixed"
    tables_wanted: int = 0
    bench: tuple[int, ...] = ()
    up_next: tuple[int, ...] = ()
    showing: tuple[tuple[int, int], ...] = ()
    waiting: bool = False
    place: values.Venue = values.PLACES[0]
    back: values.Back = values.BACKS[0]
    code: Code = ""
    address: str = ""
    opener: int | None = None
    bracket: NightBracket | None = None
    sizes: tuple[int, ...] = ()

    @property
    def mine(self) -> bool:
        return self.me.owner

    @property
    def me(self) -> Person:
        return self.person(self.you)

    @property
    def seated(self) -> bool:
        return any(self.you in table.seats for table in self.tables)

    @property
    def company(self) -> list[Person]:
        """The people who are here, without the bots and the big screens."""
        return [person for person in self.people if not (person.level or person.left or person.display)]

    def person(self, member: int) -> Person:
        return next(person for person in self.people if person.member == member)

    def since(self, told: "RoomState | None") -> "RoomState":
        """For a client that was last sent that one."""
        tables = list(self.tables)
        for index, (table, kept) in enumerate(zip(self.tables, self._scores_of(told), strict=False)):
            if table.scores[: len(kept)] == kept:
                tables[index] = replace(table, scores=table.scores[len(kept) :], kept=len(kept))
        return replace(self, tables=tuple(tables))

    def after(self, known: "RoomState | None") -> "RoomState":
        """The whole state, from this message and the whole state before it."""
        tables = list(self.tables)
        for index, (table, kept) in enumerate(zip(self.tables, self._scores_of(known), strict=False)):
            tables[index] = replace(table, scores=kept[: table.kept] + table.scores, kept=0)
        return replace(self, tables=tuple(tables))

    def _scores_of(self, before: "RoomState | None") -> list[tuple[values.Score, ...]]:
        return [table.scores for table in before.tables] if before and before.terms == self.terms else []


class Event(StrEnum):
    """Why an update is sent. After `synced` the table is shown as it stands; the others are animated.

    A seat has `answered` the question whether it bids.
    """

    SYNCED = "synced"
    CHANGED = "changed"
    DEALT = "dealt"
    ANSWERED = "answered"
    PLAYED = "played"


class Update(Message, frozen=True, tag="update"):
    """The whole table each time, so a client works nothing out and cannot drift. A watcher gets no private part."""

    event: Event
    table: int
    public: Public
    private: Private | None = None


class Advice(Message, frozen=True, tag="advice"):
    """The Master's hint for that step; no cards is the pass. It follows the update, which never waits for it.

    `why` says what speaks for the play. Where every hand is known, it is the `only` hint to be shown.
    """

    step: int
    cards: Cards
    why: Words
    only: bool = False


class Refused(Message, frozen=True, tag="refused"):
    reason: Refusal
    text: Words


class Finished(Message, frozen=True, tag="finished"):
    """One of the night's deals, whole. A computer is sent each as it is scored, and anyone may ask for them."""

    night: RoomId
    number: int
    members: tuple[int, ...]
    terms: Terms
    players: tuple[Face, ...]
    board: Board
    hands: tuple[Cards, ...]
    key: Mark = ""


class Damaged(Message, frozen=True, tag="damaged"):
    """The answer in place of a deal whose record cannot be read."""

    night: RoomId
    number: int


class Chat(Message, frozen=True, tag="chat"):
    """A character speaks its own `line`, with nothing in the `Say`."""

    member: int
    what: Say | Throw
    line: Words | None = None


class Remark(Part, frozen=True):
    face: Face
    what: Say
    member: int | None = None


class ChatLog(Message, frozen=True, tag="chat_log"):
    """What has been said lately, oldest first, for somebody who has just connected."""

    remarks: tuple[Remark, ...]


class ChatThrottled(Message, frozen=True, tag="chat_throttled"):
    """The viewer is chatting too fast, and the message went to nobody."""


class Told(Message, frozen=True, tag="told"):
    """News of the room, for everyone to be shown."""

    text: Words


class ClaimHeard(Message, frozen=True, tag="claim_heard"):
    """The owner is being asked. The room's state follows a yes, and a goodbye anything else."""


class KnockHeard(Message, frozen=True, tag="knock_heard"):
    """As for a claim. Where there is a `pin`, it would admit at once."""

    pin: bool = False


class Entry(Part, frozen=True):
    """`emblem` names a sprite. Each of the `answers` beats the one before it, and the first beats `cards`."""

    title: Words
    text: Words
    cards: Cards = ()
    emblem: str = ""
    answers: tuple[Cards, ...] = ()


class Chapter(Part, frozen=True):
    title: Words
    entries: tuple[Entry, ...]


class Rulebook(Message, frozen=True, tag="rulebook"):
    chapters: tuple[Chapter, ...]


class Shelved(Part, frozen=True):
    """Rules to put in `Terms`, with their name and a line about them."""

    name: Words
    line: Words
    preset: str
    options: Options


class Shelf(Message, frozen=True, tag="shelf"):
    """The presets, the host's saved house rules, and the room's own if they are neither."""

    rules: tuple[Shelved, ...]


class RoomPreview(Message, frozen=True, tag="preview"):
    """While it is `locked`, the `host` is only a mascot and nobody is listed. It then says whether a `pin` would admit,
    whether the one that was given is a `wrong_pin`, and whether there is an owner to hear a `knock`.

    `claimable` lists those who are offline, and whose place someone without a token may ask for. `regulars` are in the
    host's ledger and not here tonight. `you` is who the room or the ledger takes this device for.
    """

    room: RoomId
    host: Face | None = None
    locked: bool = False
    pin: bool = False
    wrong_pin: bool = False
    knock: bool = False
    full: bool = False
    people: tuple[Person, ...] = ()
    claimable: tuple[int, ...] = ()
    regulars: tuple[Face, ...] = ()
    you: Face | None = None


class Goodbye(Message, frozen=True, tag="goodbye"):
    trouble: DisconnectReason


TableTalk = Chat | ChatLog | ChatThrottled | Told
Heard = ClaimHeard | KnockHeard
Personal = Advice | Refused | Reviewed | LedgerRead | Earned | Corrected | Status
Notice = RoomState | NightState | Update | Finished | Damaged | Personal | TableTalk | Heard | Rulebook | Shelf
FromRoom = Notice | RoomPreview | ServerPreview | RoomCreated | GroupTable | HouseRules | Goodbye | Ping | CareerNotice


class Listing(Message, frozen=True, tag="listing"):
    """A room's answer to a search. Every version keeps these fields, so that any game can find it and be told more.

    Anybody may search, so the `host` is only a mascot, and `rules`, `people` and `playing` are left blank.
    """

    protocol: int
    room: RoomId
    port: Annotated[int, msgspec.Meta(ge=1, le=65535)]
    host: Face
    rules: Annotated[str, msgspec.Meta(max_length=32)]
    people: int
    seats: int
    locked: bool
    playing: bool
    night: RoomId = ""
