"""A match against bots that counts: it is saved at every play, and each finished deal goes into the career."""

import random
import secrets

from msgspec.structs import replace

from game.career.coins import TIERS
from game.career.summaries import News, Played
from game.profile.career import Career, deal_key
from game.profile.opponents import draw_opponents, face_of
from game.profile.profile import Profile
from game.profile.scorekeeper import Scorekeeper
from game.protocol.actions import Action, Auto, Ready
from game.protocol.solo import AskAgain, GiveUp, MatchStatus, OpenMatch, PlayOut, SetSparring
from game.protocol.table import Phase
from game.protocol.values import Face, Level, Terms
from game.room.solo.room import SoloRoom
from game.room.solo.sparring import SparringRoom
from game.rules import RuleSet, rule_set
from game.store.locks import Lock
from game.store.saved_matches import SavedMatch
from game.table.match import Match
from game.text.language import Translate

BOT_PURSE = 20
"""What a bot's name plate starts with, in entry amounts."""


def new_match(rules: RuleSet, level: Level, deals: int, for_coins: bool) -> SavedMatch:
    terms = Terms.of(rules, TIERS[level].stake, deals, master_hints=True)
    return SavedMatch(secrets.token_hex(8), level, for_coins, Match(terms))


def match_for(career: Career, wanted: OpenMatch) -> SavedMatch:
    """While a deal for coins is owed elsewhere, a new match is practice."""
    rules, level, seeded = rule_set(wanted.preset, **wanted.options), wanted.level, wanted.seed is not None
    owing = (left := left_unfinished(career)) is not None and left.owes_a_deal
    for_coins = not (wanted.practice or owing or seeded) and career.wallet().coins >= TIERS[level].entry
    drawn = draw_opponents(level, rules.players, random.SystemRandom(), wanted.opponents)
    return replace(new_match(rules, level, wanted.deals, for_coins), opponents=() if seeded or wanted.plain else drawn)


def _lock_for(career: Career, saved: SavedMatch) -> Lock:
    return Lock(career.database.path.with_name("tables") / saved.id)


def left_unfinished(career: Career) -> SavedMatch | None:
    """A match that no running copy of the game is playing."""
    for saved in career.unfinished():
        lock = _lock_for(career, saved)
        if lock.lock():
            lock.release()
            return saved
    return None


class CareerMatch(Scorekeeper):
    link: SoloRoom

    def __init__(self, profile: Profile, saved: SavedMatch, me: Face, _: Translate, seed: int | None = None) -> None:
        self._saved, self._career, self._entry = saved, profile.career, TIERS[saved.level].entry
        self._lock = _lock_for(profile.career, saved)
        self._lock.lock()
        self._stored: Match | None = None
        self._told: MatchStatus | None = None
        self._coins, self._priced_out = profile.career.wallet().coins, False
        seated = saved.match, me, profile.workers.think, list(map(face_of, saved.opponents)), 0, saved.level, seed
        room = SoloRoom(*seated) if saved.for_coins else SparringRoom(profile.reviews.judge, *seated)
        super().__init__(room, profile, _)

    def send(self, action: Action) -> None:
        table, for_coins = self.link.table, self._saved.for_coins
        match action:
            case PlayOut():
                self.link.room.tables.hurried = True
                super().send(Auto(True))
            case GiveUp() if not self._saved_match().owes_a_deal:
                table.end_early()
            case Ready(table.step) if for_coins and self._coins < self._entry and table.match.phase is Phase.SETTLED:
                self._priced_out = True
                table.end_early()
            case AskAgain():
                self._stored = self._told = None
                super().send(action)
            case SetSparring() if for_coins:
                pass
            case _:
                super().send(action)
        self._take_in(0)

    def close(self) -> None:
        super().close()
        if self.link.table.match.finished:
            self._lock.discard()
        else:
            self._lock.release()

    def _saved_match(self) -> SavedMatch:
        return replace(self._saved, match=self.link.table.match)

    def _keep(self, played: Played) -> News:
        saved = self._saved_match()
        played = played._replace(key=deal_key(saved.id, played.record.deal), opponents=saved.level)
        news = self._career.keep_deal(played, saved)
        self._coins = self._career.wallet().coins
        return news

    def _take_in(self, seconds: float) -> None:
        """A deal's last play is saved by `_keep`, which stores the match and the coins together."""
        super()._take_in(seconds)
        if (match := self.link.table.match) is self._stored:
            return
        self._stored = match
        if match.stopped:
            self._career.forget(self._saved.id)
        elif match.phase is not Phase.SETTLED:
            self._career.keep(self._saved_match())
        mine = self._coins - sum(score.points[self.link.seat] for score in match.scores)
        purses = (mine, *[BOT_PURSE * self._entry] * (match.terms.rules.players - 1))
        status = MatchStatus(self._saved.for_coins, purses * self._saved.for_coins, self._priced_out)
        if status != self._told:
            self._told = status
            self._outbox.append(status)
