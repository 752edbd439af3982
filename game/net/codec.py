"""Messages as lines of JSON."""

from typing import Any

import msgspec

from game.rules import PRESETS, Card
from game.rules.cards import DECKS
from game.table.messages import Chat, Message, TableState, Throw, Update
from game.table.room_messages import FromGuest, FromHost, Listing, RoomState

LONGEST_FROM_GUEST = 4 * 1024
LONGEST_FROM_HOST = 256 * 1024

_CARDS = {repr(card): card for card in DECKS[52]}


class BadMessage(ValueError):
    pass


class _Greeting(msgspec.Struct):
    """The part of a hello that every version of the protocol keeps."""

    protocol: int


def _write_card(card: Any) -> str:
    return repr(card)


def _read_card(_type: type, text: Any) -> Card:
    if not isinstance(text, str) or text not in _CARDS:
        raise ValueError("not a card")
    return _CARDS[text]


_encoder = msgspec.json.Encoder(enc_hook=_write_card)
_from_guest = msgspec.json.Decoder(FromGuest, dec_hook=_read_card)
_from_host = msgspec.json.Decoder(FromHost, dec_hook=_read_card)
_greeting = msgspec.json.Decoder(_Greeting)
_listing = msgspec.json.Decoder(Listing)


def encode(message: Message) -> bytes:
    return _encoder.encode(message) + b"\n"


def _decode(decoder: msgspec.json.Decoder[Any], line: bytes) -> Any:
    try:
        return decoder.decode(line)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadMessage(str(error)) from None


def protocol_of(line: bytes) -> int:
    greeting: _Greeting = _decode(_greeting, line)
    return greeting.protocol


def read_from_guest(line: bytes) -> FromGuest:
    message: FromGuest = _decode(_from_guest, line)
    return message


def read_listing(line: bytes) -> Listing:
    listing: Listing = _decode(_listing, line)
    return listing


def read_from_host(line: bytes) -> FromHost:
    """Also refuses a well-formed message whose seats do not add up, which a screen could not draw."""
    message: FromHost = _decode(_from_host, line)
    if isinstance(message, RoomState):
        seats = range(message.terms.rules.players)
        named = [message.seat, message.owner, *message.ready, *(message.ballot.yes if message.ballot else ())]
        sound = len(message.seats) == len(seats) and all(seat is None or seat in seats for seat in named)
        sound = sound and message.terms.rules.preset in PRESETS
    elif isinstance(message, Update):
        sound = _adds_up(message.state)
    elif isinstance(message, Chat):
        sound = message.seat >= 0 and not (isinstance(message.what, Throw) and message.what.at < 0)
    else:
        sound = True
    if not sound:
        raise BadMessage("the seats do not add up")
    return message


def _adds_up(state: TableState) -> bool:
    rules = state.terms.rules
    per_seat: list[tuple[object, ...]] = [state.players, *(score.points for score in state.scores)]
    named = [state.seat, *state.awaited]
    if view := state.view:
        per_seat += [view.board.counts, view.board.side_bets]
        named += [view.seat, view.board.turn, *view.board.cashed, *(turn.seat for turn in view.board.history)]
    if outcome := state.outcome:
        settlement = outcome.settlement
        per_seat += [outcome.deal.hands, outcome.deal.dealt, settlement.bomb_cash]
        named += [settlement.winner, settlement.liable or 0]
        if sorted([settlement.winner, *(debt.seat for debt in settlement.debts)]) != list(range(rules.players)):
            return False
    whole = all(len(values) == rules.players for values in per_seat)
    return whole and rules.preset in PRESETS and all(seat in range(rules.players) for seat in named)
