"""今日同牌's part of 每日: the player's deals beside par, and the tables of the day and of a server's month."""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from game.career.coins import SAME_DEALS_REWARD
from game.career.same_deals.code import code_of
from game.career.same_deals.day import DEALS, MASTER, deals_of, table_of
from game.profile.career import deal_key
from game.profile.friends_results import own_number
from game.profile.same_deals import PARS_NAME, is_open, lead_over
from game.protocol.daily import DailyEntrant, DailyRanking, SameDeals
from game.protocol.group_table import GroupTable
from game.protocol.limits import plain
from game.protocol.values import Face, Words
from game.rules.errors import N_
from game.store import history
from game.store import same_deals as stored
from game.text import daily_words as words
from game.text.language import Translate, both, in_both, translator
from game.text.words import player_name

_ALONE = N_("Send your result to the family's chat, and paste theirs here to see who made the most of the same cards.")
_ALONE_IN_A_GROUP = N_("Whoever shares a room with you on the server comes into this table by finishing a day.")


def own_code(db: sqlite3.Connection, day: date, me: Face) -> str:
    """For a day that is finished."""
    return code_of(day, own_number(db) or 0, me, stored.records(db, day))


def same_deals(db: sqlite3.Connection, day: date, today: date, me: Face, group: GroupTable) -> SameDeals:
    points, par = stored.points(db, day), stored.par(db, day)
    played, lead, masters = len(points), lead_over(par, points), par.points[: len(points)] if par else ()
    table = stored.table_of(day)
    past = tuple(history.number_of(db, deal_key(table, deals_of(day)[number])) or 0 for number in range(played))
    mine = _entrant(me, in_both(player_name, me), points, played, replays=(*past, 0).index(0))
    mine, playable = replace(mine, own=True), played < DEALS and is_open(db, day, today)

    def share(_: Translate, code: str) -> str:
        return words.share_text(_, day, table_of(day).preset, player_name(_, me), sum(points), lead, code)

    return SameDeals(
        mine,
        _entrant(MASTER, both(PARS_NAME), masters, len(masters), replays=len(masters)),
        played,
        past,
        tuple(number < len(masters) and points[number] > masters[number] for number in range(DEALS)),
        in_both(words.progress_text, played, DEALS, lead),
        in_both(words.way_on_text, played, stored.is_begun(db, day)) if playable else None,
        in_both(share, own_code(db, day, me)) if played == DEALS else None,
        SAME_DEALS_REWARD * (playable and not stored.is_paid(db, day)),
        (_days_ranking(db, day, mine, played, group), *[_months_ranking(day, group)] * group.member),
    )


def _entrant(face: Face, name: Words, points: Sequence[int], played: int, replays: int) -> DailyEntrant:
    """What others made of a deal hints at its cards, so it waits until the reader has played it."""
    shown = (*points[:played], *[None] * (DEALS - played))
    return DailyEntrant(face, name, shown, sum(points) if points else None, replays=replays)


def _days_ranking(
    db: sqlite3.Connection, day: date, mine: DailyEntrant, played: int, group: GroupTable
) -> DailyRanking:
    """A server's results are in it at once, and can be replayed when they have been checked here too."""
    friends, finished = stored.friends(db, day), played == DEALS
    known = {own_number(db), *(each.player for each in friends)}
    results = [(each.face, each.played.points) for each in friends]
    results += [(_tidied(each.face), each.points) for each in group.results if each.player not in known]
    _own, *names = _names([mine.face, *(face for face, _points in results)])
    others = [
        replace(_entrant(face, name, points, played, DEALS * (finished and holder <= len(friends))), holder=holder)
        for holder, ((face, points), name) in enumerate(zip(results, names, strict=True), 1)
    ]
    entrants = _ranked([mine, *others]) if finished and others else (*_ranked(others), mine)
    return DailyRanking(both(N_("Best in the family")), entrants, both(_ALONE_IN_A_GROUP if group.member else _ALONE))


def _months_ranking(day: date, group: GroupTable) -> DailyRanking:
    lines = sorted(group.month, key=lambda each: -each.points)
    faces = [_tidied(each.face) for each in lines]
    entrants = [
        DailyEntrant(face, name, (), each.points, own=each.own)
        for each, face, name in zip(lines, faces, _names(faces), strict=True)
    ]
    notes = tuple(in_both(words.month_note, each.days, each.firsts) for each in lines)
    return DailyRanking(in_both(words.month_title, day), _ranked(entrants), both(_ALONE_IN_A_GROUP), notes)


def _tidied(face: Face) -> Face:
    return Face(face.mascot, plain(face.name))


def _ranked(entrants: Sequence[DailyEntrant]) -> tuple[DailyEntrant, ...]:
    """The best first. Equal totals share a place."""
    totals = [each.total or 0 for each in entrants]
    placed = (replace(each, rank=1 + sum(other > (each.total or 0) for other in totals)) for each in entrants)
    return tuple(sorted(placed, key=lambda each: each.rank))


def _names(faces: Sequence[Face]) -> list[Words]:
    """The second of one name is 小明 (2)."""

    def numbered(_: Translate) -> list[str]:
        seen, names = Counter[str](), []
        for name in (player_name(_, face) for face in faces):
            seen[name] += 1
            names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
        return names

    return [Words(zh=zh, en=en) for zh, en in zip(numbered(translator("zh")), numbered(translator("en")), strict=True)]
