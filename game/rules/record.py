"""A deal is its record: the dealt cards and the plays."""

from itertools import cycle
from typing import Annotated, Any, Literal

import msgspec

from game.rules.cards import Card, Cards, write_cards
from game.rules.deal import LEADING_SUITS, Deal, check_seat, leading_card
from game.rules.documents import check_format, convert, parse_json
from game.rules.errors import N_, Malformed, Plural
from game.rules.format_1 import stored_rules
from game.rules.ruleset import RuleSet
from game.rules.settlement import Settlement, settle
from game.rules.specials import could_be_one_colour
from game.rules.spelling import Spelled, find, find_in_deck, spell

FORMAT = 2
LARGEST_RECORD = 256 * 1024
HIGHEST_STAKE = 1_000_000

AutoTurns = tuple[tuple[int, ...], ...]
"""By seat, the turns that 托管 or the clock took for a person: plays from 1, and 0 for the answer to 抢关. Without any,
it is empty."""


class _Stored(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    format: Literal[1, 2]
    rules: str
    options: dict[str, Any] = {}
    stake: Annotated[int, msgspec.Meta(ge=1, le=HIGHEST_STAKE)] = 1
    names: list[str] | None = None
    side_bets: list[int] | None = None
    first: int
    bidder: int | None = None
    opening: str | None = None
    hands: list[str]
    plays: list[str]
    auto: AutoTurns | None = None


class Record(msgspec.Struct, frozen=True):
    """A deal, finished or not, with its stake, its players' names and the turns that were taken for them."""

    deal: Deal
    stake: int = 1
    names: tuple[str, ...] = ()
    auto: AutoTurns = ()

    @property
    def settlement(self) -> Settlement:
        return settle(self.deal, self.stake)

    def auto_of(self, seat: int) -> tuple[int, ...]:
        return self.auto[seat] if self.auto else ()

    def steps(self) -> list[Deal]:
        """The deal before its first play, with any bid made, and then after each play."""
        fresh, board = self.deal.as_dealt(), self.deal.board
        steps = [fresh if board.bidder is None else fresh.bid_by(board.bidder)]
        for turn in board.history:
            steps.append(steps[-1].play(turn.cards))
        return steps


def write_record(record: Record) -> bytes:
    """UTF-8 JSON that spells out every option."""
    return msgspec.json.format(msgspec.json.encode(record_fields(record)), indent=1) + b"\n"


def record_fields(record: Record) -> dict[str, Any]:
    deal, board = record.deal, record.deal.board
    stored = _Stored(
        format=2,
        rules=deal.rules.preset,
        options=deal.rules.options,
        stake=record.stake,
        names=list(record.names) or None,
        side_bets=list(board.side_bets),
        first=board.first,
        bidder=board.bidder,
        opening=None if board.opening is None else repr(board.opening),
        hands=[write_cards(hand) for hand in deal.dealt],
        plays=[write_cards(turn.cards) for turn in board.history],
        auto=record.auto or None,
    )
    return {name: value for name, value in msgspec.structs.asdict(stored).items() if value is not None}


def read_record(data: bytes) -> Record:
    """Check a record play by play. Raises `Malformed` or `IllegalPlay`."""
    if len(data) > LARGEST_RECORD:
        raise Malformed(N_("The record is too large: the limit is {limit} KB"), limit=LARGEST_RECORD // 1024)
    return record_from(parse_json(data))


def record_from(value: Any) -> Record:
    check_format(value, FORMAT)
    stored = convert(value, _Stored)
    rules = stored_rules(stored.format, stored.rules, stored.options)
    if stored.names and len(stored.names) != rules.players:
        raise Malformed(N_("names must give one name for each of the {players} seats"), players=rules.players)
    plays = [_spelled_play(number, play) for number, play in enumerate(stored.plays, 1)]
    deal = Deal.of(rules, _hands(stored, rules, plays), stored.first, stored.side_bets or ())
    deal = Deal(msgspec.structs.replace(deal.board, opening=_opening(stored, deal)), deal.dealt, deal.hands)
    if stored.bidder is not None:
        deal = deal.bid_by(stored.bidder)
    deal = deal.after(*stored.plays)
    return Record(deal, stored.stake, tuple(stored.names or ()), checked_auto(deal, stored.auto or ()))


def checked_auto(deal: Deal, auto: AutoTurns) -> AutoTurns:
    if not auto:
        return ()
    turns = {(turn.seat, number) for number, turn in enumerate(deal.board.history, 1)}
    turns |= {(seat, 0) for seat in range(deal.rules.players) if deal.rules.shutout_bid}
    listed = [(seat, number) for seat, numbers in enumerate(auto) for number in numbers]
    if len(auto) != deal.rules.players or not turns.issuperset(listed):
        raise Malformed(N_("auto must list, for each seat, only turns of that seat"))
    return tuple(tuple(sorted(set(numbers))) for numbers in auto) if listed else ()


def _spelled_play(number: int, play: str) -> list[Spelled]:
    try:
        find_in_deck(spelled := spell(play), 52)
    except Malformed as error:
        raise Malformed(N_("Play {number} is not a set of cards: {cause}"), number=number, cause=error) from error
    return spelled


def _opening(stored: _Stored, deal: Deal) -> Card | None:
    """Where a card decides the lead, the first seat must hold it."""
    rules, card = deal.rules, leading_card(deal.dealt, deal.rules)
    decides = stored.opening is not None or not (rules.winner_leads or rules.first_lead == "random")
    if decides and card not in deal.dealt[stored.first]:
        raise Malformed(
            N_("first is seat {seat}, which does not hold the card that leads, {card}"),
            seat=stored.first,
            card=repr(card),
        )
    if stored.opening is not None and spell(stored.opening) not in ([(card.rank, card.suit)], [(card.rank, None)]):
        raise Malformed(N_("opening must be the card that leads, {card}"), card=repr(card))
    return card if stored.opening is not None or (decides and rules.open_with_lowest) else None


def _hands(stored: _Stored, rules: RuleSet, plays: list[list[Spelled]]) -> list[Cards]:
    if len(stored.hands) != rules.players:
        raise Malformed(N_("These rules need {players} hands"), players=rules.players)
    check_seat("first", stored.first, rules)
    spelled, size = [spell(hand) for hand in stored.hands], rules.hand_size
    for seat, hand in enumerate(spelled):
        if len(hand) != size:
            raise Malformed(
                Plural(
                    "Seat {seat} is dealt {found} card instead of {size}",
                    "Seat {seat} is dealt {found} cards instead of {size}",
                    by="found",
                ),
                seat=seat,
                found=len(hand),
                size=size,
            )
    # Cards without suits get theirs from the leader onwards, which gives the leader the lowest suit of each rank.
    order = [(stored.first + step) % rules.players for step in range(rules.players)]
    _take_suits_from(plays, [spelled[seat] for seat in order], rules)
    written = [card for seat in order for card in spelled[seat]]
    if rules.heart_ten and any(str(card) == "T" for card in written):
        raise Malformed(N_("Under heart_ten the hands must give the suit of every ten"))
    if rules.special_value and any(map(could_be_one_colour, spelled)):
        raise Malformed(N_("Under special_value a hand that could be all of one colour must give its suits"))
    cards = _with_leading_suit(find_in_deck(written, rules.deck), written, rules)
    return [cards[order.index(seat) * size :][:size] for seat in range(rules.players)]


def _with_leading_suit(cards: Cards, written: list[Spelled], rules: RuleSet) -> Cards:
    """Where a suit leads and the hands leave it open, the leader's cards take that suit first and the others' last."""
    if (suit := LEADING_SUITS.get(rules.first_lead)) is None:
        return cards
    size, named = rules.hand_size, {card.card for card in written[rules.hand_size :]}
    leaders = find(written[:size], sorted(set(rules.cards) - named, key=lambda card: (card.suit != suit, card)))
    assert not isinstance(leaders, Spelled)
    others = find(written[size:], sorted(set(rules.cards) - set(leaders), key=lambda card: (card.suit == suit, card)))
    assert not isinstance(others, Spelled)
    return leaders + others


def _take_suits_from(plays: list[list[Spelled]], hands: list[list[Spelled]], rules: RuleSet) -> None:
    """A card that a hand gives by its rank has the suit that it is played in. The leader's hand comes first."""
    claimed = {card for hand in hands for card in hand}
    for hand, play in zip(cycle(hands), plays):
        for card in play:
            if card not in claimed and card.card in rules.cards and (bare := Spelled(card.rank, None)) in hand:
                hand[hand.index(bare)] = card
                claimed.add(card)
