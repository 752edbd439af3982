"""The engine's requests: one JSON object in, one out. docs/engine.md is the contract."""

from typing import Annotated, Any

import msgspec

from game.bots import bids, choose
from game.cli.coach_requests import Deals, SeatOfADeal, answer_rate, answer_review
from game.rules import Card, Combo, IllegalPlay, Kind, Malformed, Record, Refusal, RuleSet, View, read_cards, rule_set
from game.rules.board import Board, Turn
from game.rules.cards import Cards
from game.rules.combos import PASS, readings
from game.rules.deal import check_bidder, check_seat, leading_card
from game.rules.documents import convert, parse_json
from game.rules.errors import N_
from game.rules.position import Position, read_play
from game.rules.record import LARGEST_RECORD, record_from
from game.rules.spelling import Spelled, find, find_in_deck, spell
from game.rules.tally import tally_of, write_ranks
from game.text.language import Translate
from game.text.words import error_text, refusal_text

LONGEST_REQUEST = 8 * LARGEST_RECORD


class _Holding(msgspec.Struct, kw_only=True):
    rules: str
    options: dict[str, Any] | None = None
    opening: str | None = None
    hand: str

    @property
    def rule_set(self) -> RuleSet:
        return rule_set(self.rules, **self.options or {})


class _Legal(_Holding, kw_only=True):
    over: str | None = None
    over_kind: Kind | None = None
    next_cards: Annotated[int, msgspec.Meta(ge=1)] | None = None


class _Judge(_Legal, kw_only=True):
    play: str


class _Bid(_Holding, kw_only=True):
    level: str
    seat: int
    first: int
    seed: int = 0


class _Choose(_Bid, kw_only=True):
    bidder: int | None = None
    plays: list[str]


class _Settle(msgspec.Struct):
    record: dict[str, Any]


_FIELDS = {"ask", *_Judge.__struct_fields__, *_Choose.__struct_fields__, *_Settle.__struct_fields__, "deals"}


def answer(_: Translate, line: bytes) -> dict[str, Any]:
    try:
        if len(line) > LONGEST_REQUEST:
            raise Malformed(N_("The request is too large: the limit is {limit} KB"), limit=LONGEST_REQUEST // 1024)
        return _dispatch(_, convert(parse_json(line), dict[str, Any]))
    except (Malformed, IllegalPlay) as error:
        return {"error": error_text(_, error)}


def summary(record: Record) -> dict[str, Any]:
    settlement = record.settlement
    return {"winner": settlement.winner, "points": list(settlement.points)}


def _dispatch(_: Translate, request: dict[str, Any]) -> dict[str, Any]:
    if unknown := request.keys() - _FIELDS:
        raise Malformed(N_("No request has a field '{field}'"), field=min(unknown))
    match request.get("ask"):
        case "legal":
            legal = _view(convert(request, _Legal)).position.legal()
            return {"plays": [write_ranks(combo.tally) for combo in legal if combo.tally], "pass": PASS in legal}
        case "judge":
            return _judge(_, convert(request, _Judge))
        case "choose":
            asked = convert(request, _Choose)
            return {"play": write_ranks(tally_of(choose(asked.level, _replayed(asked), asked.seed)))}
        case "bid":
            bid = convert(request, _Bid)
            return {"bid": bids(bid.level, _before_the_bids(bid), bid.seed)}
        case "settle":
            return summary(record_from(convert(request, _Settle).record))
        case "review":
            return answer_review(_, convert(request, SeatOfADeal))
        case "rate":
            return answer_rate(_, convert(request, Deals))
        case other:
            raise Malformed(N_("ask must be legal, judge, choose, bid, settle, review or rate, not {ask}"), ask=other)


def _hand(text: str, rules: RuleSet) -> Cards:
    hand = read_cards(text, rules.deck)
    if not 0 < len(hand) <= rules.hand_size:
        raise Malformed(N_("hand must hold 1 to {size} cards"), size=rules.hand_size)
    return hand


def _opening(request: _Holding, hand: Cards) -> Card | None:
    if request.opening is None:
        return None
    wanted = spell(request.opening)
    if all(card.suit is None for card in spell(request.hand)):
        wanted = [Spelled(card.rank, None) for card in wanted]
    found = find(wanted, hand)
    if isinstance(found, Spelled) or len(found) != 1:
        raise Malformed(N_("opening must be one card of the hand, not {card}"), card=request.opening)
    return found[0]


def _view(request: _Legal) -> View:
    """Seat 0 of a board that has only what the request tells."""
    rules = request.rule_set
    hand = _hand(request.hand, rules)
    counts = (len(hand), *[request.next_cards or rules.hand_size] * (rules.players - 1))
    if request.over is None:
        return View(Board(rules, counts, 0, _opening(request, hand)), 0, hand)
    cards = read_cards(request.over, rules.deck)
    for combo in readings(tally_of(cards), rules):
        if not combo.short and request.over_kind in (None, combo.kind):
            return View(Board(rules, counts, 0, to_beat=Turn(rules.players - 1, cards, combo)), 0, hand)
    raise Malformed(
        N_("over is not a play that can be followed: {over}"), over=f"{request.over} {request.over_kind or ''}".strip()
    )


def _judge(_: Translate, request: _Judge) -> dict[str, Any]:
    view, wanted = _view(request), spell(request.play)
    suited = [card for card in wanted if card.suit is not None]
    if any(card.suit is None for card in spell(request.hand)) and len(set(suited)) == len(suited):
        wanted = [Spelled(card.rank, None) for card in wanted]
    found = find(wanted, sorted(view.hand, key=lambda card: card != view.board.opening))
    cards = () if isinstance(found, Spelled) else found
    verdict = Refusal.NOT_HELD if isinstance(found, Spelled) else view.judge(cards)
    if isinstance(verdict, Combo):
        return {"legal": True, "kind": verdict.kind}
    reason = refusal_text(_, verdict, view.position, tally_of(cards), view.board.required)
    return {"legal": False, "reason": reason, "code": verdict}


def _implied_opening(request: _Holding, hand: Cards) -> Card:
    """A hand that gives no suits leads with its lowest rank."""
    by_ranks = all(card.suit is None for card in spell(request.hand))
    return hand[0] if by_ranks else leading_card([hand], request.rule_set)


def _as_dealt(request: _Bid) -> Board:
    rules = request.rule_set
    check_seat("seat", request.seat, rules)
    check_seat("first", request.first, rules)
    return Board(rules, (rules.hand_size,) * rules.players, request.first, side_bets=(0,) * rules.players)


def _before_the_bids(request: _Bid) -> View:
    rules = (board := _as_dealt(request)).rules
    if len(hand := _hand(request.hand, rules)) != rules.hand_size:
        raise Malformed(N_("A bid is made on a whole hand of {size} cards"), size=rules.hand_size)
    return View(board, request.seat, hand)


def _replayed(request: _Choose) -> View:
    rules = (board := _as_dealt(request)).rules
    hand, plays = _hand(request.hand, rules), [spell(play) for play in request.plays]
    # The asker's own suits are kept; the suits of cards already played no longer matter.
    gone = [Spelled(card.rank, None) for play in plays for card in play]
    played = iter(find_in_deck([Spelled(card.rank, card.suit) for card in hand] + gone, rules.deck)[len(hand) :])
    if not plays and request.bidder is None:
        implied = rules.open_with_lowest and not (rules.winner_leads or rules.first_lead == "random")
        opening = _opening(request, hand) if request.opening or not implied else _implied_opening(request, hand)
        board = msgspec.structs.replace(board, opening=opening)
    if request.bidder is not None:
        check_bidder(request.bidder, rules)
        board = board.bid_by(request.bidder)
    for play in plays:
        board = _after_public(board, tuple(sorted(next(played) for _card in play)))
    if board.winner is not None:
        raise Malformed(N_("The deal is already over"))
    if board.turn != request.seat:
        raise Malformed(
            N_("After those plays it is the turn of seat {turn}, not seat {seat}"), turn=board.turn, seat=request.seat
        )
    if board.counts[request.seat] != len(hand):
        raise Malformed(N_("After those plays the hand must hold {size} cards"), size=board.counts[request.seat])
    return View(board, request.seat, hand)


def _after_public(board: Board, cards: Cards) -> Board:
    """Judge a play from a hidden hand, by the rules that need no sight of it."""
    view, play, left = View(board, board.turn, cards), tally_of(cards), board.counts[board.turn]
    verdict: Combo | Refusal
    if board.winner is not None or len(cards) > left:
        verdict = Refusal.NOT_HELD if board.winner is None else Refusal.DEAL_OVER
    else:
        verdict = Position(board.rules, play, view.position.over).judge(play)
    if isinstance(verdict, Combo) and 0 < len(cards) < left:
        verdict = read_play(play, view.position.over, board.rules, whole_hand=False)
    if isinstance(verdict, Refusal):
        raise IllegalPlay(verdict, view, cards)
    return board.after(cards, verdict)
