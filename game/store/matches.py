"""A stored match keeps its deal as a record, never as the engine's own values, which may change."""

from typing import Any

import msgspec
from msgspec.structs import replace

from game.rules import Record, write_record
from game.rules.record import record_from
from game.table.match import Match


def without_deal(match: Match) -> tuple[Match, msgspec.Raw | None]:
    record = msgspec.Raw(write_record(Record(match.deal, match.terms.stake))) if match.deal else None
    return replace(match, deal=None), record


def with_deal(match: Match, record: Any) -> Match:
    return replace(match, deal=record_from(record).deal if record else None)
