"""陪练: at a practice table the coach judges each play before anybody replies, and a big mistake can be taken back."""

from concurrent.futures import Future
from typing import NamedTuple

from game.client.client import Client
from game.client.comparison import Comparison
from game.client.unaided import Unaided
from game.coach.fallible import attempt
from game.coach.review import Decision
from game.rules import Combo, View
from game.rules.cards import Cards
from game.rules.tally import tally_of
from game.table.match import Match
from game.table.table import Table


class _Judging(NamedTuple):
    view: View
    cards: Cards
    verdict: Future[Decision]


class Sparring:
    """`mistake` is set while the player may take it back. The table has been `held` for that many seconds."""

    def __init__(self, client: Client, table: Table, unaided: Unaided) -> None:
        self.mistake: Comparison | None = None
        self.held = 0.0
        self._client, self._table, self._unaided = client, table, unaided
        self._judging: _Judging | None = None
        self._before: Match | None = None

    @property
    def on(self) -> bool:
        return self._client.settings.sparring

    def consider(self, cards: Cards) -> None:
        """These cards are raised, so the judging can start before they are played."""
        if self.on and self._before is None and (deal := self._table.match.deal):
            self._judge(deal.view(), cards)

    def follow(self, before: Match, cards: Cards) -> None:
        """The player has just made this play."""
        if before.deal and self._judge(before.deal.view(), cards):
            self._before = before

    def time_for_table(self, seconds: float) -> float:
        """None passes until the verdict is in. Then the wait is made up, so a quick verdict delays nobody."""
        if self._before is None or self._judging is None:
            return seconds
        if self.on and not self._judging.verdict.done():
            self.held += seconds
            return 0
        if self.on and self.mistake is None:
            self.mistake = attempt("a verdict", self._big_mistake, self._judging, self._before.terms.stake)
        if self.mistake:
            return 0
        owed = self.held
        self.let_go()
        return seconds + owed

    def take_back(self) -> None:
        before = self._before
        assert before and before.deal
        self._unaided.help_with_deal(before.deal.dealt[before.deal.turn])
        self.let_go()
        self._table.go_back_to(before)

    def let_go(self) -> None:
        if self._judging:
            self._judging.verdict.cancel()
        self.mistake = self._before = self._judging = None
        self.held = 0.0

    def _big_mistake(self, judged: _Judging, stake: int) -> Comparison | None:
        if not (decision := judged.verdict.result()).big:
            return None
        # It may have been judged in other suits.
        made = self._table.match.deal.board.history[-1].cards if self._table.match.deal else judged.cards
        return Comparison.of(judged.view, decision._replace(played=decision.played._replace(cards=made)), stake)

    def _judge(self, view: View, cards: Cards) -> bool:
        """Says whether the play is one to judge. One that ends the deal is scored at once, and is past taking back."""
        judging = self._judging
        if judging and judging.view == view and tally_of(judging.cards) == tally_of(cards):
            return True
        if not isinstance(view.judge(cards), Combo) or len(cards) == len(view.hand) or len(view.legal_combos()) < 2:
            return False
        self.let_go()
        self._judging = _Judging(view, cards, self._client.reviews.judge(view, cards))
        return True
