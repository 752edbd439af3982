"""The lines that a host or a guest without a window prints. docs/commands.md is the contract."""

import json

import msgspec

from game.protocol.night import DealLine, NightState
from game.room.night import LoggedDeal
from game.text.language import Translate
from game.text.words import player_name


def by_seat(night: NightState, line: DealLine) -> str:
    """`totals` is over that table's deals of the match, whoever sat there."""
    so_far = [
        each.points
        for each in night.deals[: line.number]
        if (each.table, each.round - each.deal) == (line.table, line.round - line.deal)
    ]
    return json.dumps({"deal": line.deal, "points": line.points, "totals": list(map(sum, zip(*so_far, strict=True)))})


def by_name(_: Translate, logged: LoggedDeal) -> str:
    line, names = logged.line, [player_name(_, face) for face in logged.players]
    record = logged.record and msgspec.json.decode(logged.record) | {"names": names}
    facts = {"deal": line.deal, "table": line.table + 1, "names": names, "points": line.points, "record": record}
    return json.dumps(facts, ensure_ascii=False)


def standings(_: Translate, night: NightState) -> str:
    rows = [
        {"name": player_name(_, each), "deals": each.deals, "points": each.points, "place": each.rank or None}
        | ({} if each.score is None else {"score": each.score})
        for each in night.standings
    ]
    return json.dumps({"standings": rows}, ensure_ascii=False)
