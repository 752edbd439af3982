"""A deal is its record: the dealt cards and the plays."""

from itertools import cycle
from typing import Annotated, Any, Literal

import msgspec

from game.rules.cards import Cards, write_cards
from game.rules.deal import Deal, check_seat
from game.rules.documents import check_format, convert, parse_json
from game.rules.errors import N_, Malformed
from game.rules.ruleset import RuleSet, rule_set
from game.rules.settlement import Settlement, settle
from game.rules.spelling import Spelled, find_in_deck, spell

FORMAT = 1
LARGEST_RECORD = 256 * 1024
HIGHEST_STAKE = 1_000_000


class _Stored(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    format: Literal[1]
    rules: str
    options: dict[str, Any] = {}
    stake: Annotated[int, msgspec.Meta(ge=1, le=HIGHEST_STAKE)] = 1
    names: list[str] | None = None
    side_bets: list[int] | None = None
    first: int
    opening: str | None = None
    hands: list[str]
    plays: list[str]


class Record(msgspec.Struct, frozen=True):
    """A deal, finished or not, with its stake and its players' names."""

    deal: Deal
    stake: int = 1
    names: tuple[str, ...] = ()

    @property
    def settlement(self) -> Settlement:
        return settle(self.deal, self.stake)

    def steps(self) -> list[Deal]:
        """The deal as it was dealt, and then after each play."""
        deal, board = self.deal, self.deal.board
        fresh = Deal.of(deal.rules, deal.dealt, board.first, board.side_bets)
        steps = [_opening_with(fresh, board.opening is not None)]
        for turn in board.history:
            steps.append(steps[-1].play(turn.cards))
        return steps


def write_record(record: Record) -> bytes:
    """UTF-8 JSON that spells out every option."""
    deal, board = record.deal, record.deal.board
    stored = _Stored(
        format=1,
        rules=deal.rules.preset,
        options=deal.rules.options,
        stake=record.stake,
        names=list(record.names) or None,
        side_bets=list(board.side_bets),
        first=board.first,
        opening=None if board.opening is None else repr(board.opening),
        hands=[write_cards(hand) for hand in deal.dealt],
        plays=[write_cards(turn.cards) for turn in board.history],
    )
    fields = {name: value for name, value in msgspec.structs.asdict(stored).items() if value is not None}
    return msgspec.json.format(msgspec.json.encode(fields), indent=1) + b"\n"


def read_record(data: bytes) -> Record:
    """Check a record play by play. Raises `Malformed` or `IllegalPlay`."""
    if len(data) > LARGEST_RECORD:
        raise Malformed(N_("The record is too large: the limit is {limit} KB"), limit=LARGEST_RECORD // 1024)
    return record_from(parse_json(data))


def record_from(value: Any) -> Record:
    check_format(value, FORMAT)
    stored = convert(value, _Stored)
    rules = rule_set(stored.rules, **stored.options)
    if stored.names and len(stored.names) != rules.players:
        raise Malformed(N_("names must give one name for each of the {players} seats"), players=rules.players)
    plays = [_spelled_play(number, play) for number, play in enumerate(stored.plays, 1)]
    deal = Deal.of(rules, _hands(stored, rules, plays), stored.first, stored.side_bets or ())
    lowest = min(deal.dealt)[0]
    has_opening = stored.opening is not None or (rules.open_with_lowest and not rules.winner_leads)
    if (has_opening or not rules.winner_leads) and lowest not in deal.dealt[stored.first]:
        raise Malformed(
            N_("first is seat {seat}, which does not hold the lowest card, {card}"),
            seat=stored.first,
            card=repr(lowest),
        )
    if stored.opening is not None and spell(stored.opening) not in (
        [(lowest.rank, lowest.suit)],
        [(lowest.rank, None)],
    ):
        raise Malformed(N_("opening must be the lowest card dealt, {card}"), card=repr(lowest))
    return Record(_opening_with(deal, has_opening).after(*stored.plays), stored.stake, tuple(stored.names or ()))


def _spelled_play(number: int, play: str) -> list[Spelled]:
    try:
        find_in_deck(spelled := spell(play), 52)
    except Malformed as error:
        raise Malformed(N_("Play {number} is not a set of cards: {cause}"), number=number, cause=error) from error
    return spelled


def _opening_with(deal: Deal, lowest: bool) -> Deal:
    board = msgspec.structs.replace(deal.board, opening=min(deal.dealt)[0] if lowest else None)
    return Deal(board, deal.dealt, deal.hands)


def _hands(stored: _Stored, rules: RuleSet, plays: list[list[Spelled]]) -> list[Cards]:
    if len(stored.hands) != rules.players:
        raise Malformed(N_("These rules need {players} hands"), players=rules.players)
    check_seat("first", stored.first, rules)
    spelled, size = [spell(hand) for hand in stored.hands], rules.hand_size
    for seat, hand in enumerate(spelled):
        if len(hand) != size:
            raise Malformed(
                N_("Seat {seat} is dealt {found} cards instead of {size}"), seat=seat, found=len(hand), size=size
            )
    # Cards without suits get theirs from the leader onwards, which gives the leader the lowest suit of each rank.
    order = [(stored.first + step) % rules.players for step in range(rules.players)]
    _take_suits_from(plays, [spelled[seat] for seat in order], rules)
    written = [card for seat in order for card in spelled[seat]]
    if rules.heart_ten and any(str(card) == "T" for card in written):
        raise Malformed(N_("Under heart_ten the hands must give the suit of every ten"))
    cards = find_in_deck(written, rules.deck)
    return [cards[order.index(seat) * size :][:size] for seat in range(rules.players)]


def _take_suits_from(plays: list[list[Spelled]], hands: list[list[Spelled]], rules: RuleSet) -> None:
    """A card that a hand gives by its rank has the suit that it is played in. The leader's hand comes first."""
    claimed = {card for hand in hands for card in hand}
    for hand, play in zip(cycle(hands), plays):
        for card in play:
            if card not in claimed and card.card in rules.cards and (bare := Spelled(card.rank, None)) in hand:
                hand[hand.index(bare)] = card
                claimed.add(card)
