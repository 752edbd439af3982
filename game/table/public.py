"""What everyone may see of a deal, built up field by field."""

from collections.abc import Callable, Sequence

from game.protocol.table import Board, Item, Outcome, Phase, Public, Shown, Turn
from game.protocol.values import Face, Words
from game.rules import Combo, Deal, settle
from game.rules import board as rules
from game.rules.cards import ACE, RANKS, Card, Cards
from game.rules.record import AutoTurns
from game.rules.tally import count, highest, take
from game.text.language import Translate, in_both, translator
from game.text.statement import items, special_name, statement
from game.text.words import player_name


def as_played(cards: Cards, combo: Combo) -> Cards:
    """The body from low to high, then the kickers. In a low straight the A and the 2 come first."""
    body = take(cards, combo.body)
    low_straight = highest(combo.body) > combo.top

    def place(card: Card) -> int:
        return card.rank - len(RANKS) * (low_straight and card.rank >= ACE and card.rank > combo.top)

    kickers = (card for card in cards if card not in body)
    return (*sorted(body, key=place), *sorted(kickers, key=lambda card: (-count(combo.tally, card.rank), card)))


def turn_of(turn: rules.Turn) -> Turn:
    return Turn(turn.seat, turn.combo.kind, turn.cards and as_played(turn.cards, turn.combo))


def board_of(
    board: rules.Board, declined: int | None = None, shown: Callable[[rules.Turn], Turn] = turn_of, auto: AutoTurns = ()
) -> Board:
    """While bids are asked for, that many seats have `declined`. A table passes a `shown` that remembers."""
    seats = len(board.counts)
    turn = board.turn if declined is None else (board.first + declined) % seats
    if declined is None:
        declined = seats * board.rules.shutout_bid if board.bidder is None else (board.bidder - board.first) % seats
    return Board(
        counts=board.counts,
        side_bets=board.side_bets,
        history=tuple(map(shown, board.history)),
        turn=turn if board.winner is None else None,
        beat=board.history.index(board.to_beat) if board.to_beat else None,
        opening=board.opening,
        declined=tuple((board.first + step) % seats for step in range(declined)),
        bidder=board.bidder,
        auto=() if board.winner is None else auto,
    )


def outcome_of(deal: Deal, stake: int, players: Sequence[Face]) -> Outcome | None:
    """Hands open only when the deal is over."""
    if deal.winner is None:
        return None
    settlement = settle(deal, stake)

    def arithmetic(_: Translate, seat: int) -> str:
        return "\n".join(statement(_, settlement, seat, [player_name(_, player) for player in players]))

    def itemised(seat: int) -> tuple[Item, ...]:
        pairs = zip(items(translator("zh"), settlement, seat), items(translator("en"), settlement, seat), strict=True)
        return tuple(Item(Words(zh.label, en.label), zh.points, zh.kind) for zh, en in pairs)

    short = tuple(map(itemised, range(len(players))))
    sums = tuple(in_both(arithmetic, seat) for seat in range(len(players)))
    shut_out = tuple(debt.seat for debt in settlement.debts if debt.shut_out)
    specials = tuple(
        Shown(seat, special, in_both(special_name, special))
        for seat, shown in enumerate(settlement.specials)
        for special in shown
    )
    liable, spring = settlement.liable, settlement.spring
    return Outcome(deal.winner, settlement.points, deal.hands, short, sums, shut_out, liable, spring, specials)


def progress_of(whole: Public, totals: Sequence[int], last: bool) -> Public:
    """All that may be seen from outside while another table plays the same hands. `totals` are from before the deal.

    The counts and the turn would tell that table who goes out, and on plays of what length. So they show only at the
    `last` table where people still play, and only until it has finished.
    """
    board = whole.board if last and whole.phase is Phase.PLAYING else None
    counted = board and Board(board.counts, (0,) * len(totals), (), board.turn)
    return Public(
        whole.step, whole.phase, whole.number, whole.players, tuple(totals), board=counted, held=whole.held, veiled=True
    )
