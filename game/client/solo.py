"""A match against bots that counts: it is saved at every play, and each finished deal goes into the career."""

import random
import secrets

from msgspec.structs import replace

from game.career.coins import TIERS
from game.client.client import Client
from game.client.session.local import MY_SEAT, LocalRoom, LocalSession
from game.client.session.session import SessionEvent
from game.client.training.sparring import Sparring
from game.profile.career import Career
from game.profile.opponents import draw_opponents
from game.protocol.actions import Action, Bid, Play
from game.protocol.notices import Finished
from game.protocol.table import Phase
from game.protocol.values import Level, Terms
from game.rules import RuleSet
from game.store.locks import Lock
from game.store.saved_matches import SavedMatch
from game.table.match import Match

BOT_PURSE = 20
"""What a bot's name plate starts with, in entry amounts."""


def new_match(rules: RuleSet, level: Level, deals: int, for_coins: bool) -> SavedMatch:
    terms = Terms.of(rules, TIERS[level].stake, deals, master_hints=True)
    return SavedMatch(secrets.token_hex(8), level, for_coins, Match(terms))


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


def give_up(career: Career, saved: SavedMatch) -> None:
    career.forget(saved.id)
    _lock_for(career, saved).discard()


class SoloMatch(LocalSession):
    """`priced_out` is set when the coins no longer reach. Only a practice table has `sparring`."""

    def __init__(self, client: Client, saved: SavedMatch, seed: int | None = None) -> None:
        self.saved, self.career = saved, client.career
        self.priced_out = False
        self._lock = _lock_for(client.career, saved)
        self._lock.lock()
        self._stored: Match | None = None
        self._coins = client.career.wallet().coins
        room = LocalRoom(saved.match, client.settings.face, saved.level, client.think, seed, opponents=saved.opponents)
        super().__init__(room, client.career, client.translate)
        self.sparring = None if saved.for_coins else Sparring(client, room.table, self.seat.unaided)
        self._save()

    @classmethod
    def as_set_up(
        cls,
        client: Client,
        rules: RuleSet | None = None,
        level: Level | None = None,
        seed: int | None = None,
        plain: bool = False,
    ) -> "SoloMatch":
        """A table as it was last set up, but for what is given. Known cards, or too few coins, make it practice.

        It seats characters of its level, unless it is `plain` or seeded: then its bots are that level exactly.
        """
        settings, career, level = client.settings, client.career, level or client.settings.level
        owing = (saved := left_unfinished(career)) is not None and saved.owes_a_deal
        for_coins = not (settings.practice or owing) and seed is None and career.wallet().coins >= TIERS[level].entry
        saved = new_match(rules := rules or settings.table.rule_set, level, settings.deals, for_coins)
        if seed is None and not plain:
            saved = replace(saved, opponents=draw_opponents(level, rules.players, random.SystemRandom()))
        return cls(client, saved, seed)

    def purses(self) -> tuple[int, ...]:
        """What to add to each seat's score in the match to show its coins."""
        table = self.link.table
        if not self.saved.for_coins:
            return (0,) * len(table.players)
        mine = self._coins - sum(score.points[MY_SEAT] for score in table.match.scores)
        return (mine, *[BOT_PURSE * TIERS[self.saved.level].entry] * (len(table.players) - 1))

    def play_out(self) -> None:
        """Leaving is no way out of a loss: 托管 finishes the deal at once."""
        self.link.room.tables.hurried = True
        self.set_auto(True)

    def go_on(self) -> None:
        if self.saved.for_coins and self._coins < TIERS[self.saved.level].entry:
            self.priced_out = True
            self.link.table.end_early()
            self._save()
        else:
            super().go_on()

    def send(self, action: Action) -> None:
        if isinstance(action, Play | Bid) and self.sparring and self.sparring.on:
            self._send_to_be_judged(action, self.sparring)
        else:
            super().send(action)
        self._take_in(0)
        self._save()

    def poll(self, seconds: float) -> list[SessionEvent]:
        happened = super().poll(self.sparring.time_for_table(seconds) if self.sparring else seconds)
        self._save()
        return happened

    def close(self) -> None:
        super().close()
        if self.sparring:
            self.sparring.let_go()
        if self.link.table.match.finished:
            self._lock.discard()
        else:
            self._lock.release()

    def give_up(self) -> None:
        self._lock.release()
        give_up(self.career, self.saved)

    def saved_match(self) -> SavedMatch:
        self.saved = replace(self.saved, match=self.link.table.match)
        return self.saved

    def finish_deal(self, finished: Finished) -> None:
        super().finish_deal(finished)
        self._coins = self.career.wallet().coins

    def _send_to_be_judged(self, action: Play | Bid, sparring: Sparring) -> None:
        """The coach never faults the Master's own choice, so nobody has to wait for that verdict."""
        before = self.link.table.match
        if self.latest:
            self.seat.unaided.help_with(self.latest)
        super().send(action)
        if self.link.table.match is before:
            return
        if isinstance(action, Bid):
            sparring.follow_answer(before, action.yes)
        elif not self.seat.is_masters_choice(action.step, action.cards):
            sparring.follow(before, action.cards)

    def _save(self) -> None:
        """A deal's last play is left to `finish_deal`, which stores the match and the coins together."""
        match = self.link.table.match
        if match is not self._stored:
            self._stored = match
            if match.stopped:
                self.career.forget(self.saved.id)
            elif match.phase is not Phase.SETTLED:
                self.career.keep(self.saved_match())
