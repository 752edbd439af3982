"""What a client sends."""

from typing import Annotated, Literal

import msgspec

from game.protocol import values
from game.protocol.career import CareerAction
from game.protocol.group_table import AskGroupTable
from game.protocol.house_rules import AskHouseRules
from game.protocol.night import DealLine, Entrant
from game.protocol.online import CreateRoom, ServerRequest
from game.protocol.solo import Opening, SoloAction
from game.protocol.values import Face, Format, Level, Mascot, Message, Name, Pin, RoomId, Secret, Terms, Token
from game.rules.cards import Cards

LONGEST_CHAT = 60
DEALS_AT_ONCE = 10
"""The most that one `AskDeals` brings."""

Phrase = Literal["hello", "hurry", "tea", "nice", "ouch", "lucky", "bad_hand", "thanks", "again", "back_soon"]


class Hello(Message, frozen=True, tag="hello"):
    """The client makes up its own secret token, so saying hello twice is harmless.

    The token holds a place in one room, and the `device` key says who this is in every room. With `room`, it wants only
    its old place in that room, or with `leaving` only to give that up. `screen` is false for a guest without a window.
    The link's `secret` stands in for the PIN. With `claim`, it asks to be that member. A newcomer who comes to `watch`
    starts out resting, and a `display` as a big screen. One that `sleeps` in a pocket is a phone, and is waited for
    longer. One that `keeps_deals` is sent each finished deal unasked. Without a `look`, it keeps the one it had.
    """

    protocol: int
    token: Token
    name: Name = ""
    mascot: Mascot = "tiger"
    pin: Pin = ""
    room: RoomId = ""
    screen: bool = True
    leaving: bool = False
    secret: Secret = ""
    claim: int | None = None
    watch: bool = False
    display: bool = False
    device: values.DeviceKey = ""
    sleeps: bool = False
    keeps_deals: bool = True
    look: values.Look | None = None


class PreviewRequest(Message, frozen=True, tag="preview_request"):
    """Instead of a hello: asks who is in the room, so that a newcomer can choose how to come in."""

    protocol: int
    pin: Pin = ""
    secret: Secret = ""
    device: values.DeviceKey = ""


class Ping(Message, frozen=True, tag="ping"):
    pass


class Play(Message, frozen=True, tag="play"):
    """Cards to play, or none to pass. `step` names the turn, so a double click or a late packet changes nothing.

    One that is `automatic` was made by the client for its player, and does not count for the rating.
    """

    step: int
    cards: Cards
    automatic: bool = False


class HintTaken(Message, frozen=True, tag="hint_taken"):
    """The player has been shown a hint for the turn that is open."""


class Bet(Message, frozen=True, tag="bet"):
    step: int
    amount: int


class Bid(Message, frozen=True, tag="bid"):
    """抢, or 不抢."""

    step: int
    yes: bool


class Ready(Message, frozen=True, tag="ready"):
    """Go on to the next deal, or to a rematch."""

    step: int


class Auto(Message, frozen=True, tag="auto"):
    """托管: let a bot play this seat, or take it back."""

    on: bool


class Say(Message, frozen=True, tag="say"):
    """Typed text, or the key of a quick phrase that each reader sees in their own language."""

    text: Annotated[str, msgspec.Meta(max_length=LONGEST_CHAT)] = ""
    phrase: Phrase | None = None


class Throw(Message, frozen=True, tag="throw"):
    """`at` is a member. A `prop` that only another version has arrives as a flower."""

    prop: values.LookKey
    at: int


class Prepared(Message, frozen=True, tag="prepared"):
    """The guest has seen these terms, and is ready to play on them or not."""

    terms: Terms
    ready: bool


class Vote(Message, frozen=True, tag="vote"):
    """On ending the match early. A yes opens the vote if none is open."""

    yes: bool


class AskDeals(Message, frozen=True, tag="ask_deals"):
    """For the night's finished deals from that number on. At most ten are sent."""

    first: int
    most: Annotated[int, msgspec.Meta(ge=1)] = 1


class AskReview(Message, frozen=True, tag="ask_review"):
    """For the asker's own review, which is sent when it is ready.

    A room answers for the night's `deal` of that number. A profile answers for the result shown at that `step`.
    """

    deal: int = 0
    step: int = 0


class Rest(Message, frozen=True, tag="rest"):
    """From the next deal, only watch; or queue for a seat again."""

    on: bool


class SitOut(Message, frozen=True, tag="sit_out"):
    """From somebody who is out of a knockout: from the next deal they watch, and do not play on for places."""

    on: bool


class Rename(Message, frozen=True, tag="rename"):
    face: Face


class Dress(Message, frozen=True, tag="dress"):
    """A phone can visit the shop without leaving its room. A `rename` leaves the look as it is."""

    look: values.Look


class Watch(Message, frozen=True, tag="watch"):
    table: int


class ShowHand(Message, frozen=True, tag="show_hand"):
    """To a member without a seat, until the deal ends."""

    to: int
    on: bool


class BigScreen(Message, frozen=True, tag="big_screen"):
    """Be sent every table and no hand."""

    on: bool


class ClaimPlace(Message, frozen=True, tag="claim_place"):
    """As `claim` in a hello, from somebody who has already come in as a newcomer."""

    member: int


class Leave(Message, frozen=True, tag="leave"):
    pass


class AskRules(Message, frozen=True, tag="ask_rules"):
    pass


class AskLedger(Message, frozen=True, tag="ask_ledger"):
    """Only a room on a server answers."""


class BringDeal(Message, frozen=True, tag="bring_deal"):
    """A finished deal of this night that the room lacks, and how many the sender has `in_all`. `record` is its file."""

    night: RoomId
    line: DealLine
    entrants: tuple[Entrant, ...]
    record: str = ""
    in_all: int = 1


class Decide(Message, frozen=True, tag="decide"):
    """The answer to the room's question of that id."""

    question: int
    yes: bool


class SetPin(Message, frozen=True, tag="set_pin"):
    """A new PIN brings a new link."""

    pin: Pin


class NewLink(Message, frozen=True, tag="new_link"):
    pass


class Readmit(Message, frozen=True, tag="readmit"):
    """Lets somebody who was removed come back."""

    device: values.PersonId


class AllowPhones(Message, frozen=True, tag="allow_phones"):
    on: bool


class AskShelf(Message, frozen=True, tag="ask_shelf"):
    """For the rules that the owner can choose from."""


class Configure(Message, frozen=True, tag="configure"):
    terms: Terms


class Arrange(Message, frozen=True, tag="arrange"):
    """0 `tables` is as many as the people fill."""

    format: Format
    tables: Annotated[int, msgspec.Meta(ge=0, le=values.MOST_PEOPLE)] = 0


class Move(Message, frozen=True, tag="move"):
    """Between deals: to that seat, swapping with whoever has it, or without a table to the bench."""

    member: int
    table: int | None = None
    seat: int = 0


class SeatBot(Message, frozen=True, tag="seat_bot"):
    seat: int
    level: Level
    table: int = 0


class Remove(Message, frozen=True, tag="remove"):
    member: int


class Shuffle(Message, frozen=True, tag="shuffle"):
    pass


class Pause(Message, frozen=True, tag="pause"):
    on: bool


class GoOn(Message, frozen=True, tag="go_on"):
    """Start the match, or stop waiting for whoever is missing at that step of that table."""

    step: int = 0
    table: int = 0


class ReturnToLobby(Message, frozen=True, tag="return_to_lobby"):
    pass


class CloseRoom(Message, frozen=True, tag="close_room"):
    """Ends a room on a server for good. Only whoever opened it may."""


TableAction = Play | Bet | Bid | Ready | Auto
Planning = AskShelf | Configure | Arrange | SeatBot | Move | Shuffle
AdmissionControl = Decide | SetPin | NewLink | Readmit | AllowPhones
OwnerAction = Planning | AdmissionControl | Remove | Pause | GoOn | ReturnToLobby
TakingPart = Prepared | Rest | SitOut | Watch | BigScreen
PersonalAction = TakingPart | Rename | Dress | ShowHand | ClaimPlace | Vote | Leave | CloseRoom
Asking = AskRules | AskDeals | AskReview | AskLedger
Action = (
    TableAction | HintTaken | Say | Throw | PersonalAction | Asking | BringDeal | OwnerAction | Opening | SoloAction
)
FromClient = (
    Hello | PreviewRequest | ServerRequest | CreateRoom | AskGroupTable | AskHouseRules | Ping | Action | CareerAction
)
