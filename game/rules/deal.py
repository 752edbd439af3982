"""One deal, hidden cards included. Only a host or a record holds one."""

import random
from collections.abc import Iterable, Sequence
from itertools import filterfalse

import msgspec

from game.rules.board import Board
from game.rules.cards import SUITS, Card, Cards
from game.rules.combos import Combo
from game.rules.errors import N_, Malformed
from game.rules.refusals import Refusal
from game.rules.ruleset import RuleSet
from game.rules.spelling import Spelled, find, find_in_deck, read_cards, spell
from game.rules.view import IllegalPlay, View

LEADING_SUITS = {"spade": SUITS.index("s"), "diamond": SUITS.index("d")}


class Deal(msgspec.Struct, frozen=True, gc=False):
    """`dealt` is what each seat started with, and `hands` what it holds now."""

    board: Board
    dealt: tuple[Cards, ...]
    hands: tuple[Cards, ...]

    @classmethod
    def of(
        cls, rules: RuleSet, hands: Iterable[Iterable[Card]], first: int | None = None, side_bets: Sequence[int] = ()
    ) -> "Deal":
        """A deal of these hands, of any size. Without `first`, their cards decide the lead."""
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
            card = leading_card(dealt, rules)
            first = next(seat for seat, hand in enumerate(dealt) if card in hand)
            opening = card if rules.open_with_lowest and rules.first_lead != "random" else None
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
        hands = shuffled_hands(rules, rng := rng or random.SystemRandom())
        return cls.of(rules, hands, drawn_leader(rules, rng) if first is None else first, side_bets)

    @property
    def rules(self) -> RuleSet:
        return self.board.rules

    @property
    def turn(self) -> int:
        return self.board.turn

    @property
    def winner(self) -> int | None:
        return self.board.winner

    @property
    def bidder(self) -> int | None:
        return self.board.bidder

    def bid_by(self, seat: int) -> "Deal":
        """The deal after that seat has said 抢."""
        check_bidder(seat, self.rules)
        if self.board.history or self.bidder is not None:
            raise Malformed(N_("A bid comes before the first play, and there is only one"))
        return Deal(self.board.bid_by(seat), self.dealt, self.hands)

    def as_dealt(self) -> "Deal":
        """Before any bid or play."""
        board, counts = self.board, tuple(map(len, self.dealt))
        return Deal(Board(board.rules, counts, board.first, board.opening, board.side_bets), self.dealt, self.dealt)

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
            cards = find(play, sorted(view.hand, key=lambda card: (card in named, card != view.board.required)))
            if isinstance(cards, Spelled):
                reason = Refusal.NOT_HELD if deal.winner is None else Refusal.DEAL_OVER
                raise IllegalPlay(reason, view, read_cards(text))
            deal = deal.play(cards)
        return deal


def shuffled_hands(rules: RuleSet, rng: random.Random) -> list[Cards]:
    rng.shuffle(pack := list(rules.cards))
    return [tuple(sorted(pack[seat * rules.hand_size :][: rules.hand_size])) for seat in range(rules.players)]


def drawn_leader(rules: RuleSet, rng: random.Random) -> int | None:
    """None where a card decides the lead."""
    return rng.randrange(rules.players) if rules.first_lead == "random" else None


def leading_card(hands: Iterable[Cards], rules: RuleSet) -> Card:
    """The card whose holder leads, where a card decides that."""
    suit = LEADING_SUITS.get(rules.first_lead)
    return min((card for hand in hands for card in hand), key=lambda card: (suit not in (None, card.suit), card))


def check_bidder(seat: int, rules: RuleSet) -> None:
    check_seat("bidder", seat, rules)
    if not rules.shutout_bid:
        raise Malformed(N_("There is a bidder, but these rules have no shutout_bid"))


def check_seat(field: str, seat: int, rules: RuleSet) -> None:
    if not 0 <= seat < rules.players:
        raise Malformed(
            N_("{field} must be a seat from 0 to {last}, not {seat}"), field=field, last=rules.players - 1, seat=seat
        )
