"""A match against bots that counts: it is saved at every play, and each finished deal goes into the career."""

import secrets

from msgspec.structs import replace

from game.career.coins import TIERS
from game.client.career import Career, News, deal_key
from game.client.offline import MY_SEAT, OfflineTable
from game.rules import RuleSet
from game.store import saved_matches
from game.store.history import Played
from game.store.locks import Lock
from game.store.saved_matches import Sitting
from game.table.host import Think
from game.table.match import Match, Phase, Player, Terms
from game.table.messages import Action, Auto, Notice, Ready
from game.text.language import Translate, translator
from game.text.words import named_record

BOT_PURSE = 20
"""What a bot's name plate starts with, in entry amounts."""


def new_sitting(rules: RuleSet, level: str, deals: int, for_coins: bool) -> Sitting:
    return Sitting(secrets.token_hex(8), level, for_coins, Match(Terms(rules, TIERS[level].stake, deals)))


def _claim_for(career: Career, sitting: Sitting) -> Lock:
    return Lock(career.database.path.with_name("tables") / sitting.id)


def left_unfinished(career: Career) -> Sitting | None:
    """A match that no running copy of the game is playing."""
    for sitting in career.database.read(saved_matches.unfinished):
        claim = _claim_for(career, sitting)
        if sitting.level in TIERS and (claim.claim() or not career.database.saving):
            claim.release()
            return sitting
    return None


def give_up(career: Career, sitting: Sitting) -> None:
    career.forget(sitting.id)
    _claim_for(career, sitting).discard()


class SoloMatch(OfflineTable):
    """`news` collects what the player has yet to be told. `priced_out` is set when the coins no longer reach."""

    def __init__(
        self,
        career: Career,
        sitting: Sitting,
        me: Player,
        think: Think,
        seed: int | None = None,
        _: Translate | None = None,
    ) -> None:
        self._translate = _ or translator("en")
        self._career, self.sitting = career, sitting
        self._claim = _claim_for(career, sitting)
        self._claim.claim()
        self._saved: Match | None = None
        self._coins = career.wallet().coins
        self.news: list[News] = []
        self.priced_out = False
        super().__init__(sitting.match, sitting.level, seed, think, me)
        self._save()

    def purses(self) -> tuple[int, ...]:
        """What to add to each seat's score in the match to show its coins."""
        seats, scores = len(self.host.players), self.host.match.scores
        if not self.sitting.for_coins:
            return (0,) * seats
        mine = self._coins - sum(score.points[MY_SEAT] for score in scores)
        return (mine, *[BOT_PURSE * TIERS[self.sitting.level].entry] * (seats - 1))

    def play_out(self) -> None:
        """Leaving is no way out of a loss: 托管 finishes the deal at once."""
        self.host.receive(MY_SEAT, Auto(True))
        self.host.hurry()

    def send(self, action: Action) -> None:
        if isinstance(action, Ready) and self.sitting.for_coins and self._coins < TIERS[self.sitting.level].entry:
            self.priced_out = True
            self.host.end_early()
        else:
            super().send(action)
        self._save()

    def poll(self, seconds: float) -> list[Notice]:
        notices = super().poll(seconds)
        self._save()
        return notices

    def close(self) -> None:
        super().close()
        if self.host.match.finished:
            self._claim.discard()
        else:
            self._claim.release()

    def give_up(self) -> None:
        self._claim.release()
        give_up(self._career, self.sitting)

    def _save(self) -> None:
        match, players = self.host.match, self.host.players
        if match is self._saved:
            return
        self._saved, self.sitting = match, replace(self.sitting, match=match)
        if match.stopped:
            self._career.forget(self.sitting.id)
        elif match.deal and match.phase is Phase.SETTLED:
            record = named_record(self._translate, match.deal, match.terms.stake, players)
            key, mascots = deal_key(self.sitting.id, match.deal), tuple(player.mascot for player in players)
            self.news.append(
                self._career.finish_deal(Played(key, record, MY_SEAT, self.sitting.level, mascots), self.sitting)
            )
            self._coins = self._career.wallet().coins
        else:
            self._career.keep(self.sitting)
