"""A career as one file: gzip over lines of JSON, of which the first is the `Heading`. docs/files.md describes it."""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Annotated, Any, Final, Literal

import msgspec
from msgspec import Meta

from game.career.puzzles import GRADES
from game.coach.claims import Code
from game.coach.habits import RIGHTS_TO_LEARN
from game.coach.rating import RANKS
from game.protocol.values import Level, Mascot, Name
from game.rules import Malformed
from game.rules.documents import check_format, convert
from game.rules.errors import N_
from game.store import counting
from game.store.contests import Entry, Key

FORMAT: Final = 1
LARGEST_CAREER_FILE = 64 * 1024 * 1024
MOST_DEALS = 200_000

_LONGEST_LINE = 64 * 1024
_OTHER_LINES, _OTHER_LINES_A_DEAL = 50_000, 8
# A real file unpacks to about ten times its size, and a small one of many like deals to more.
_MOST_GROWTH, _FREE_GROWTH = 25, 8 * 1024 * 1024
_START = b'{"paodekuai":"career",'
_GZIP = b"\x1f\x8b"

Count = Annotated[int, Meta(ge=0, le=10**8)]
Amount = Annotated[int, Meta(ge=-(10**8), le=10**8)]
Time = Annotated[str, Meta(pattern=r"^[1-8][0-9]{3}-[0-9]{2}-[0-9]{2}[ T][0-9:]{5,8}\Z")]
Day = Annotated[str, Meta(pattern=r"^[1-8][0-9]{3}-[0-9]{2}-[0-9]{2}\Z")]


class Owner(msgspec.Struct, frozen=True):
    """Whose career it is. The id is the same in every copy of it, and is no secret."""

    id: Annotated[str, Meta(pattern=r"^[0-9a-z]{1,32}\Z")]
    name: Name
    mascot: Mascot


class Heading(msgspec.Struct, frozen=True):
    """`rank` is the highest earned, and `celebrated` the highest that has had its ceremony."""

    paodekuai: Literal["career"]
    format: Literal[1]
    owner: Owner
    deals: Count
    xp: Count
    rank: Annotated[int, Meta(ge=0, le=len(RANKS))]
    celebrated: Annotated[int, Meta(ge=0, le=len(RANKS))]


class DealLine(msgspec.Struct, frozen=True, tag="deal"):
    """`number` is the deal's in the career where it was played."""

    key: Key
    at: Time
    number: Count
    seat: Annotated[int, Meta(ge=0, le=3)]
    opponents: Literal[Level, "lan"]
    mascots: Annotated[str, Meta(max_length=256)]
    unaided: Annotated[list[Count], Meta(max_length=256)] | None
    record: Any
    review: Any


class Payment(msgspec.Struct, frozen=True, tag="payment"):
    key: Key
    amount: Amount
    at: Time


class TaskLine(msgspec.Struct, frozen=True, tag="task"):
    day: Day
    task: Key
    progress: Count


class PuzzleLine(msgspec.Struct, frozen=True, tag="puzzle"):
    day: Day
    grade: Annotated[int, Meta(ge=0, lt=len(GRADES))]
    stars: Literal[1, 2, 3]
    on_the_day: bool


class MistakeLine(msgspec.Struct, frozen=True, tag="mistake"):
    """One that has been practised."""

    deal: Key
    number: Count
    reason: Code
    cost: Annotated[float, Meta(ge=-(10**6), le=10**6)]
    answers: Count
    rights: Annotated[int, Meta(ge=0, le=RIGHTS_TO_LEARN)]
    due: date | None


class RivalLine(msgspec.Struct, frozen=True, tag="rival"):
    """The journey's deals against one character. Only their sums are kept."""

    character: Key
    deals: Count
    wins: Count
    losses: Count
    points: Amount


class CountingLine(msgspec.Struct, frozen=True, tag="counting"):
    """A round of 记牌训练, as `store/counting.py` writes it."""

    key: counting.RoundKey
    number: Annotated[int, Meta(ge=1, le=10**8)]
    level: counting.LevelNumber
    focus: counting.Focus
    answers: counting.Answers


Line = DealLine | Payment | TaskLine | PuzzleLine | MistakeLine | RivalLine | CountingLine | Entry


def write_lines(heading: Heading, lines: Iterable[Line]) -> bytes:
    with gzip.GzipFile(fileobj=(packed := io.BytesIO()), mode="wb", compresslevel=6, mtime=0) as file:
        file.write(msgspec.json.encode(heading) + b"\n")
        file.writelines(msgspec.json.encode(line) + b"\n" for line in lines)
    return packed.getvalue()


def damaged(cause: object) -> Malformed:
    return Malformed(N_("The career file is damaged: {cause}"), cause=cause)


def read_heading(data: bytes) -> Heading:
    """The file's first few kilobytes are enough."""
    if not data:
        raise Malformed(N_("The file is empty. If it is still being downloaded, wait and try again."))
    try:
        start = zlib.decompressobj(wbits=31).decompress(data, _LONGEST_LINE) if data.startswith(_GZIP) else b""
    except zlib.error:
        raise _altered() from None
    if not start.startswith(_START):
        if data.startswith(_GZIP) and _START.startswith(start):
            raise _cut_short()
        raise Malformed(N_("This is not a career that Pao De Kuai has exported"))
    first, ended, _rest = start.partition(b"\n")
    try:
        fields = msgspec.json.decode(first)
    except (ValueError, RecursionError):
        raise _altered() if ended else _cut_short() from None
    check_format(fields, FORMAT)
    try:
        return convert(fields, Heading)
    except Malformed as cause:
        raise damaged(cause) from None


def read_lines(data: bytes, most_deals: int) -> tuple[Heading, Iterator[Line]]:
    """The whole file is measured, and its checksum tested, before any line is believed."""
    if len(data) > LARGEST_CAREER_FILE:
        raise Malformed(N_("The file is too large: the limit is {limit} MB"), limit=LARGEST_CAREER_FILE // 1024**2)
    heading = read_heading(data)
    if heading.deals > most_deals:
        raise Malformed(
            N_("The career has {deals} deals, and the limit is {limit}"), deals=heading.deals, limit=most_deals
        )
    room = _FREE_GROWTH + _MOST_GROWTH * len(data)
    for count, text in enumerate(_unpacked(data)):
        room -= len(text)
        if room < 0 or len(text) > _LONGEST_LINE or count > _OTHER_LINES + (1 + _OTHER_LINES_A_DEAL) * heading.deals:
            raise Malformed(N_("The file is too large: it unpacks to more than any career of its size"))
    return heading, _decoded(data)


def _unpacked(data: bytes) -> Iterator[bytes]:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            file.readline(_LONGEST_LINE)
            while text := file.readline(_LONGEST_LINE + 1):
                yield text
    except EOFError:
        raise _cut_short() from None
    except (zlib.error, gzip.BadGzipFile):
        raise _altered() from None


def _decoded(data: bytes) -> Iterator[Line]:
    decoder = msgspec.json.Decoder(Line)
    for text in _unpacked(data):
        try:
            yield decoder.decode(text)
        except (ValueError, RecursionError) as cause:
            raise damaged(cause) from None


def _cut_short() -> Malformed:
    return damaged(Malformed(N_("it is cut short")))


def _altered() -> Malformed:
    return damaged(Malformed(N_("it has changed since it was exported")))
