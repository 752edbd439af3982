"""One deal, hidden cards included. Only a host or a record holds one."""

import random
from collections.abc import Iterable, Sequence
from itertools import filterfalse

import msgspec

from game.rules.board import Board
from game.rules.cards import Card, Cards
from game.rules.combos import Combo
from game.rules.errors import N_, Malformed
from game.rules.refusals import Refusal
from game.rules.ruleset import RuleSet
from game.rules.spelling import Spelled, find, find_in_deck, read_cards, spell
from game.rules.view import IllegalPlay, View


class Deal(msgspec.Struct, frozen=True, gc=False):
    """`dealt` is what each seat started with, and `hands` what it holds now."""

    board: Board
    dealt: tuple[Cards, ...]
    hands: tuple[Cards, ...]

    @classmethod
    def of(
        cls, rules: RuleSet, hands: Iterable[Iterable[Card]], first: int | None = None, side_bets: Sequence[int] = ()
    ) -> "Deal":
        """A deal of these hands, of any size. Without `first`, the lowest card decides the lead."""
        dealt = tuple(tuple(sorted(hand)) for hand in hands)
        if len(dealt) != rules.players or not all(dealt):
            raise Malformed(N_("These rules need {players} hands"), players=rules.players)
        bets = tuple(side_bets) or (0,) * rules.players
        if len(bets) != rules.players or not set(bets) <= {0, *rules.side_bets}:
            raise Malformed(
                N_("side_bets must give each of the {players} seats one of {offered}"),
                players=rules.players,
                offered=[0, *rules.side_bets],
            )
        opening = None
        if first is None:
            first = dealt.index(min(dealt))
            opening = dealt[first][0] if rules.open_with_lowest else None
        check_seat("first", first, rules)
        return cls(Board(rules, tuple(map(len, dealt)), first, opening, bets), dealt, dealt)

    @classmethod
    def written(
        cls, rules: RuleSet, hands: Iterable[str], first: int | None = 0, side_bets: Sequence[int] = ()
    ) -> "Deal":
        """The same from text. Cards without suits get theirs from the deck."""
        spelled = [spell(hand) for hand in hands]
        cards = iter(find_in_deck([card for hand in spelled for card in hand], rules.deck))
        return cls.of(rules, [[next(cards) for _card in hand] for hand in spelled], first, side_bets)

    @classmethod
    def shuffled(
        cls, rules: RuleSet, rng: random.Random | None = None, first: int | None = None, side_bets: Sequence[int] = ()
    ) -> "Deal":
        """A fresh deal, from the system's entropy unless a generator is given."""
        pack, size = list(rules.cards), rules.hand_size
        (rng or random.SystemRandom()).shuffle(pack)
        return cls.of(rules, (pack[seat * size : (seat + 1) * size] for seat in range(rules.players)), first, side_bets)

    @property
    def rules(self) -> RuleSet:
        return self.board.rules

    @property
    def turn(self) -> int:
        return self.board.turn

    @property
    def winner(self) -> int | None:
        return self.board.winner if () in self.hands else None

    def view(self, seat: int | None = None) -> View:
        """What a seat knows; by default, the seat whose turn it is."""
        seat = self.board.turn if seat is None else seat
        return View(self.board, seat, self.hands[seat])

    def play(self, cards: Iterable[Card]) -> "Deal":
        """The deal after the seat in turn plays these cards, or passes with none. Raises `IllegalPlay`."""
        board, hands, seat, cards = self.board, self.hands, self.board.turn, tuple(sorted(cards))
        view = View(board, seat, hands[seat])
        verdict = view.judge(cards)
        if not isinstance(verdict, Combo):
            raise IllegalPlay(verdict, view, cards)
        if cards:
            hands = (*hands[:seat], tuple(filterfalse(cards.__contains__, view.hand)), *hands[seat + 1 :])
        return Deal(board.after(cards, verdict), self.dealt, hands)

    def after(self, *plays: str) -> "Deal":
        """The deal after plays written as text: `deal.after("3s 3h", "-", "KK")`."""
        deal, spelled = self, [spell(play) for play in plays]
        # A play that gives no suits must leave alone the cards that a later play names.
        named = {card.card for play in spelled for card in play}
        for text, play in zip(plays, spelled, strict=True):
            view = deal.view()
            cards = find(play, sorted(view.hand, key=named.__contains__))
            if isinstance(cards, Spelled):
                reason = Refusal.NOT_HELD if deal.winner is None else Refusal.DEAL_OVER
                raise IllegalPlay(reason, view, read_cards(text))
            deal = deal.play(cards)
        return deal


def check_seat(field: str, seat: int, rules: RuleSet) -> None:
    if not 0 <= seat < rules.players:
        raise Malformed(
            N_("{field} must be a seat from 0 to {last}, not {seat}"), field=field, last=rules.players - 1, seat=seat
        )
