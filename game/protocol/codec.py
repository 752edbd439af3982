"""Messages as lines of JSON."""

from typing import Any

import msgspec

from game.protocol.actions import FromClient
from game.protocol.notices import FromRoom, Listing
from game.protocol.values import Message
from game.rules import Card
from game.rules.cards import CARD_NAMES, DECKS

LONGEST_FROM_CLIENT = 4 * 1024
LONGEST_FROM_ROOM = 512 * 1024

_CARDS = {repr(card): card for card in DECKS[52]}


class BadMessage(ValueError):
    pass


class _Greeting(msgspec.Struct):
    """The part of a hello that every version of the protocol keeps."""

    protocol: int


def _read_card(_type: type, text: Any) -> Card:
    if not isinstance(text, str) or text not in _CARDS:
        raise ValueError("not a card")
    return _CARDS[text]


_encoder = msgspec.json.Encoder(enc_hook=CARD_NAMES.__getitem__)
_from_client = msgspec.json.Decoder(FromClient, dec_hook=_read_card)
_from_room = msgspec.json.Decoder(FromRoom, dec_hook=_read_card)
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


def read_from_client(line: bytes) -> FromClient:
    message: FromClient = _decode(_from_client, line)
    return message


def read_from_room(line: bytes) -> FromRoom:
    message: FromRoom = _decode(_from_room, line)
    return message


def read_listing(line: bytes) -> Listing:
    listing: Listing = _decode(_listing, line)
    return listing
