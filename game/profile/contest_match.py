"""A competition's table: played once, saved at every play, and taken up again at the same one."""

import sqlite3
import zlib
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from game.career.summaries import News, Played
from game.profile.career import Career, deal_key
from game.profile.profile import Profile
from game.profile.scorekeeper import Scorekeeper
from game.protocol.actions import Action
from game.protocol.contest import ContestStatus, Holder, Racer
from game.protocol.solo import AskAgain
from game.protocol.table import Phase
from game.protocol.values import Face, Level, Score, Terms, Words
from game.room.solo.contest import ContestRoom, ContestThink, PreparedMatch
from game.room.solo.room import strangers_to
from game.room.solo.stage import StagesDeal
from game.rules import Deal, Record, View
from game.rules.cards import Cards
from game.store import contest_deals
from game.store.locks import Lock
from game.table.match import Match
from game.text.language import Translate


class Beside(NamedTuple):
    """What somebody else made of the player's hand, from the same seat against the same opponents."""

    face: Face
    name: Words
    points: int | None
    record: Record | None = None


class Contest(NamedTuple):
    """`table` names it for good in `contest_deals`. Its `starts` are fresh deals under one set of rules, which has no
    side bets. The `others`, or else plain bots, fill the seats in order, and the statistics count them as that `level`.

    `beside` and `note` are given the number of a finished deal, from 0, and are asked again whenever the career has
    changed. `settle` runs in the transaction that files a deal, after it is stored, and returns the coins that it has
    paid. `keep_up` is called often, to take in what workers have finished. A deal's result has
    the first `most_shown` of those beside it. `race` is given the count of finished deals, and has the player first.
    """

    table: str
    title: Words
    starts: Sequence[Deal]
    seat: int
    others: Sequence[Face]
    level: Level
    think: ContestThink
    settle: Callable[[sqlite3.Connection, datetime], int] = lambda _db, _now: 0
    beside: Callable[[int], Sequence[Beside]] = lambda _number: ()
    note: Callable[[int], Words | None] = lambda _number: None
    keep_up: Callable[[], object] = lambda: None
    quick_hints: bool = False
    most_shown: int | None = None
    race: Callable[[int], Sequence[Racer]] = lambda _finished: ()


def seed_for(table: str, number: int) -> int:
    return zlib.crc32(f"{table} {number}".encode())


def thinking_as(profile: Profile, table: str, players: Mapping[int, str]) -> ContestThink:
    """Each seat plays as that character or level. Its seed is the deal's, so a restart changes no play."""

    def think(number: int, view: View) -> Future[Cards]:
        return profile.workers.think(players[view.seat], view, seed_for(table, number))

    return think


def replay_beside(career: Career, contest: Contest, deal: int, holder: int) -> StagesDeal:
    """Raises `LookupError` until the player has finished that deal, since it shows every card."""
    if deal >= len(career.database.read(lambda db: contest_deals.points(db, contest.table))):
        raise LookupError(deal)
    if (theirs := contest.beside(deal)[holder]).record is None:
        raise LookupError(holder)
    seat, others = contest.seat, contest.others or strangers_to(theirs.face)[: contest.starts[0].rules.players - 1]
    faces = (*others[:seat], theirs.face, *others[seat:])
    record = replace(theirs.record, names=tuple(each.name for each in faces)) if theirs.face.name else theirs.record
    return StagesDeal(record, seat, faces)


def _match_for(contest: Contest, begun: Sequence[contest_deals.ContestDeal], result: bool) -> PreparedMatch:
    rules, records = contest.starts[0].rules, [each.read() for each in begun]
    terms = Terms.of(rules, deals=len(contest.starts), hints=contest.quick_hints)
    over = [record.settlement for record in records if record.deal.winner is not None]
    scores = tuple(Score(each.winner, each.points, tuple(range(rules.players))) for each in over)
    if records and (result or len(scores) < len(records) or len(scores) == terms.deals):
        return PreparedMatch(terms, scores, records[-1].deal, declined=begun[-1].declined, starts=tuple(contest.starts))
    return PreparedMatch(terms, scores, starts=tuple(contest.starts))


class ContestMatch(Scorekeeper):
    """While another copy of the game is at the same table, it raises `LookupError`."""

    link: ContestRoom

    def __init__(self, profile: Profile, contest: Contest, me: Face, _: Translate, result: bool = False) -> None:
        self.contest, self._career = contest, profile.career
        self._lock = Lock(self._career.database.path.with_name("tables") / contest.table.replace(" ", "-"))
        if not self._lock.lock():
            raise LookupError(contest.table)
        match = _match_for(
            contest, self._career.database.read(lambda db: contest_deals.begun(db, contest.table)), result
        )
        self._stored: Match = match
        self._seen: object = None
        self._told: ContestStatus | None = None
        room = ContestRoom(match, me, contest.seat, contest.others, contest.level, contest.think)
        super().__init__(room, profile, _)

    def send(self, action: Action) -> None:
        if isinstance(action, AskAgain):
            self._seen = self._told = None
        super().send(action)
        self._take_in(0)

    def close(self) -> None:
        """Only once its last play is on the disk may another copy take the table up."""
        super().close()
        self._career.write(lambda _db: None, back_up=False)
        if self.link.table.match.finished:
            self._lock.discard()
        else:
            self._lock.release()

    def _keep(self, played: Played) -> News:
        contest, deal, number = self.contest, played.record.deal, len(self.link.table.match.scores) - 1

        def beside(db: sqlite3.Connection, now: datetime) -> int:
            contest_deals.save(db, contest.table, number, Record(deal))
            return contest.settle(db, now)

        played = played._replace(key=deal_key(contest.table, deal), opponents=contest.level)
        return self._career.file_deal(played, beside, coins=0)

    def _take_in(self, seconds: float) -> None:
        """A deal's last play is saved by `_keep`, together with all that it brings."""
        super()._take_in(seconds)
        match, table = self.link.table.match, self.contest.table
        if match is not self._stored and match.deal and match.phase is not Phase.SETTLED:
            self._stored, where = match, (len(match.scores), Record(match.deal), match.declined)
            self._career.database.write_later(lambda db: contest_deals.save(db, table, *where))
        self.contest.keep_up()
        if (now := (len(match.scores), self._career.changes)) != self._seen:
            self._seen, status = now, self._status(len(match.scores))
            if status != self._told:
                self._told = status
                self._outbox.append(status)

    def _status(self, finished: int) -> ContestStatus:
        contest, race = self.contest, tuple(self.contest.race(finished))
        if not finished:
            return ContestStatus(contest.title, 0, race=race)
        others = contest.beside(finished - 1)[: contest.most_shown]
        holders = tuple(Holder(each.face, each.name, each.points, each.record is not None) for each in others)
        return ContestStatus(contest.title, finished, holders, contest.note(finished - 1), race)
