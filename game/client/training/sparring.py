"""陪练: at a practice table the coach judges each choice before anybody replies, and a big mistake can be undone."""

from concurrent.futures import Future
from typing import NamedTuple

from game.client.client import Client
from game.client.replay.comparison import Comparison
from game.client.session.unaided import Unaided
from game.coach.fallible import attempt
from game.coach.moments import BID
from game.coach.review import Decision
from game.rules import Combo, View
from game.rules.bidding import BidView
from game.rules.cards import Cards
from game.rules.tally import tally_of
from game.table.match import Match
from game.table.table import Table


class _Judging(NamedTuple):
    view: View
    cards: Cards
    verdict: Future[Decision]


def _can_be_taken_back(view: View, cards: Cards) -> bool:
    """A play that ends the deal is scored at once."""
    combo = view.judge(cards)
    return isinstance(combo, Combo) and view.board.after(cards, combo).winner is None and len(view.legal_combos()) > 1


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
        """Judging starts while these cards are only raised, or as soon as the player is asked for a bid."""
        match = self._table.match
        if not self.on or self._before is not None or match.deal is None:
            return
        if (bidding := match.bidding) is None:
            self._judge(match.deal.view(), cards)
        elif self._table.players[bidding.turn].level is None:
            self._judge(bidding.view(), ())

    def follow(self, before: Match, cards: Cards) -> None:
        """The player has just made this play. A bidder who leads before the verdict on the bid still gets that one."""
        if self._before is None and before.deal and self._judge(before.deal.view(), cards):
            self._before = before

    def follow_answer(self, before: Match, bid: bool) -> None:
        """The player has just said 抢 or 不抢."""
        if before.bidding and self._judge(view := before.bidding.view(), view.hand * bid):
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
        assert before and before.deal and before.turn is not None
        self._unaided.help_with_deal(before.deal.dealt[before.turn])
        self.let_go()
        self._table.go_back_to(before)

    def let_go(self) -> None:
        if self._judging:
            self._judging.verdict.cancel()
        self.mistake = self._before = self._judging = None
        self.held = 0.0

    def _big_mistake(self, judged: _Judging, stake: int) -> Comparison | None:
        decision, deal = judged.verdict.result(), self._table.match.deal
        if not decision.big or deal is None or deal.winner is not None:
            return None
        # A play may have been judged in other suits.
        made = judged.cards if decision.number == BID else deal.board.history[-1].cards
        return Comparison.of(judged.view, decision._replace(played=decision.played._replace(cards=made)), stake)

    def _judge(self, view: View, cards: Cards) -> bool:
        """Says whether the choice is one to judge."""
        judging = self._judging
        if judging and judging.view == view and tally_of(judging.cards) == tally_of(cards):
            return True
        if not (isinstance(view, BidView) or _can_be_taken_back(view, cards)):
            return False
        self.let_go()
        self._judging = _Judging(view, cards, self._client.reviews.judge(view, cards))
        return True
