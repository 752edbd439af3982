"""The family ledger as rows, and as a file for a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.protocol.ledger import Page
from game.text.language import Translate

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_PART_OF_A_VALUE = rf"[\W\d_]|(?:{_MONTHS})[a-z]*|[ap]m?|[et]|[年月日号时点分秒上下午]"
# What a spreadsheet takes for a formula, an error, a truth value, or any kind of number, date or time.
_NOT_TEXT = re.compile(
    rf"[=+\-@#'].*|true|false|(?=.*\d)(?:{_PART_OF_A_VALUE})++|[〇一二三四五六七八九十]+[年月][〇一二三四五六七八九十月日]*",
    re.IGNORECASE,
)


class Total(NamedTuple):
    name: str
    nights: int
    deals: int
    points: int
    id: str

    @classmethod
    def of(cls, page: Page) -> "Total":
        return cls(page.name, page.nights, page.deals, page.points, page.id)


class Evening(NamedTuple):
    """One person's night."""

    at: str
    name: str
    place: int
    deals: int
    points: int
    id: str
    night: str


def as_csv(*tables: tuple[Sequence[str], Iterable[Total | Evening]]) -> str:
    """Each table is its heads and its rows, with an empty line between two. The mark at the start makes Excel read it
    as UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for heads, rows in tables:
        writer.writerows([[]] * bool(text.tell()) + [list(heads)])
        writer.writerows([_as_text(field, cell) for field, cell in row._asdict().items()] for row in rows)
    return "\ufeff" + text.getvalue()


def whole_ledger(_: Translate, pages: Iterable[Page], evenings: Iterable[Evening]) -> str:
    """Everybody's totals, and then their nights."""
    name, deals, points, who = _("Name"), _("Deals"), _("Points"), _("Person's id")
    return as_csv(
        ((name, _("Nights"), deals, points, who), map(Total.of, pages)),
        ((_("Night"), name, _("Place"), deals, points, who, _("Night's id")), evenings),
    )


def _as_text(field: str, cell: object) -> object:
    """An apostrophe keeps it from being read as anything else."""
    misread = field in ("name", "night") and _NOT_TEXT.fullmatch(unicodedata.normalize("NFKC", str(cell)))
    return f"'{cell}" if misread else cell
