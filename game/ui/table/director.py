"""Turns the host's updates into animation and sound, in order and at a human pace, however fast they arrive."""

import math
from collections import deque
from collections.abc import Sequence
from functools import partial

from game.career import victories
from game.client.session.table_state import TableState
from game.protocol.notices import Event
from game.protocol.table import Board, Outcome, Phase, Turn
from game.rules import Card, Kind
from game.rules.cards import RANKS, Cards
from game.ui.engine.language import _
from game.ui.engine.motion import Span, Timeline, Tween
from game.ui.shell import Shell
from game.ui.table import effects, finale, headlines
from game.ui.table.effects import Effects
from game.ui.table.hand import DEAL_FLIGHT, DEAL_GAP, Hand
from game.ui.table.seats import Figure
from game.ui.table.trick import FLIGHT, Trick
from game.ui.widgets.cards import high_first

TRICK_RESTS, BIDS_REST, BID_SECONDS = 0.5, 0.9, 1.5
LONGEST_QUEUE = 2
"""With more updates waiting than this, they are shown without their pauses until the screen has caught up."""


class Director:
    """`state` is what the screen shows, and `latest` the newest word from the host."""

    def __init__(self, shell: Shell, timeline: Timeline, hand: Hand, first: TableState) -> None:
        self._shell, self._timeline, self.hand = shell, timeline, hand
        self.state = self.latest = first
        self.trick, self.effects = Trick(timeline), Effects(timeline)
        self.figures = [Figure(timeline) for _player in first.players]
        self.dealing = Span(timeline)
        self.result: Span | None = None
        self._queue: deque[TableState] = deque()
        self.purses = (0,) * len(first.players)
        self.scoring = True
        self._next_at = 0.0
        self._shown_step: int | None = None
        self._heard_at = 0.0
        self._anticipated: frozenset[Card] | None = None
        self._looks = shell.settings.low_first, shell.settings.large_print

    @property
    def caught_up(self) -> bool:
        return not self._queue and self.dealing.over

    @property
    def clock(self) -> int | None:
        """The seconds to show on the turn clock."""
        latest = self.latest
        if latest.clock is None or not self.caught_up:
            return None
        left = latest.clock - (0 if latest.held else self._timeline.now - self._heard_at)
        everyone_here = all(player.online for player in latest.players)
        # The dealing is not on the clock. Only a phone that sleeps is given longer than it.
        return math.ceil(max(0, min(left, latest.terms.clock) if latest.terms.clock and everyone_here else left))

    def place(self, seat: int) -> int:
        """A seat's place round the table, counted from the player's own."""
        return (seat - self.state.seat) % len(self.figures)

    def receive(self, table_state: TableState) -> None:
        self.latest, self._heard_at = table_state, self._timeline.now
        self._queue.append(table_state)

    def hurry(self) -> None:
        """The player has acted, and should see it at once."""
        self._next_at = 0

    def anticipate(self, cards: Cards, kind: Kind) -> None:
        """The player's own play is laid before a distant room has answered."""
        self._anticipated = frozenset(cards)
        self.trick.lay(self.place(self.state.seat), high_first(cards), kind, self.hand.remove(cards))
        self._sound("play" if cards else "pass")

    def take_back_anticipated(self) -> None:
        if (cards := self._anticipated) is not None:
            self._show_as_it_stands()
            self.hand.select(cards.intersection(self.hand.cards))

    def advance(self) -> bool:
        if self._looks != (now := (self._shell.settings.low_first, self._shell.settings.large_print)):
            self._looks = now
            self.sort_hand()
        if not self._queue or (self._timeline.now < self._next_at and len(self._queue) <= LONGEST_QUEUE):
            return False
        before, self.state = self.state, self._queue.popleft()
        board, event = self.state.board, self.state.event
        moved = event in (Event.PLAYED, Event.ANSWERED)
        follows, self._shown_step = self._shown_step == self.state.step - moved, self.state.step
        if before.covered and not self.state.covered:
            self.sort_hand()
        if board and event is Event.DEALT:
            self._deal(board)
        elif board and board.history and event is Event.PLAYED and follows and self.dealing.over:
            self._play(before, board, board.history[-1])
        elif board and event is Event.ANSWERED and follows and self.dealing.over:
            self._answer(board)
        elif not (event is Event.CHANGED and follows and self.state.totals == before.totals):
            self._show_as_it_stands()
        elif self.state.held:
            self.take_back_anticipated()
        return True

    def sort_hand(self, dealing: bool = False) -> None:
        self.hand.large = self._shell.settings.large_print
        if self.state.covered and self.state.board:
            self.hand.cover(self.state.board.counts[self.state.seat], dealing)
        else:
            self.hand.show(self.sorted_hand(self.state), dealing)

    def sorted_hand(self, table_state: TableState) -> Sequence[Cards]:
        mine, settings = table_state.private, self._shell.settings
        groups = () if mine is None else mine.groups if settings.sort == "combination" else [high_first(mine.hand)]
        return [group[::-1] for group in reversed(groups)] if settings.low_first else groups

    def show_totals(self) -> None:
        """At once, without counting up."""
        for seat, total in enumerate(self.state.totals):
            self._figure(seat).score = Tween(self._timeline, self._shown_total(seat, total))

    def show_result(self) -> None:
        if self.state.phase is Phase.SETTLED and self.result is None:
            self.result = self._timeline.span(0.3)

    def _sound(self, name: str, delay: float = 0) -> None:
        if delay:
            self._timeline.after(delay, partial(self._shell.sound, name))
        else:
            self._shell.sound(name)

    def _say(self, seat: int, line: str, minor: bool = False) -> None:
        self._shell.audio.say(self.state.players[seat].mascot, line, minor=minor)

    def _figure(self, seat: int) -> Figure:
        return self.figures[self.place(seat)]

    def _shown_total(self, seat: int, total: int) -> int:
        """Coins never show below zero. Without a purse, a plate shows the score in the match."""
        return max(0, self.purses[seat] + total) if any(self.purses) else total

    def _reset(self) -> None:
        self._timeline.cancel_calls()
        self.effects.clear()
        self.trick.laid.clear()
        self._anticipated = None
        self.result, self.dealing = None, Span(self._timeline)
        counted = self.state.terms.counts and self._shell.settings.counts
        self.figures = [Figure(self._timeline, counted) for _player in self.state.players]
        self.show_totals()
        for seat, bet in enumerate(self.state.board.side_bets if self.state.board else ()):
            self._figure(seat).bet = bet
            self._figure(seat).bidder = seat == self.state.bidder

    def _show_as_it_stands(self) -> None:
        self._reset()
        self.sort_hand()
        if board := self.state.board:
            self._count(board.counts)
            self._lay_trick(board)
            for seat in board.declined if self.state.phase is Phase.BIDDING else ():
                self.trick.decline(self.place(seat))
            self._pass_turn(board)
        self.show_result()

    def _lay_trick(self, board: Board) -> None:
        if top := board.to_beat:
            self.trick.lay(self.place(top.seat), top.cards, top.kind)

    def _close_trick(self) -> None:
        self.trick.clear(delay=TRICK_RESTS)

    def _count(self, counts: tuple[int, ...]) -> None:
        for seat, cards in enumerate(counts):
            self._figure(seat).cards = cards

    def _deal(self, board: Board) -> None:
        self._reset()
        self.sort_hand(dealing=True)
        cards, seconds = max(board.counts), effects.dealing_seconds(max(board.counts))
        self.dealing, self._next_at = self._timeline.span(seconds), self._timeline.now + seconds
        self.effects.add(effects.dealing(cards), seconds)
        self._sound("deal")
        for dealt in range(2, cards + 1):  # From 2: a count of 1 would raise the one-card alarm.
            landed = (dealt - 1) * DEAL_GAP + DEAL_FLIGHT / 2
            self._timeline.after(landed, partial(self._count, (dealt,) * len(self.figures)))
        self._timeline.after(seconds, partial(self._pass_turn, board))
        if self.state.phase is not Phase.BIDDING:
            self._announce_lead(board, seconds - 0.2)

    def _announce_lead(self, board: Board, delay: float) -> None:
        self.effects.add(effects.announce(self.place(board.turn or 0), _("Leads")), 0.9, delay, still=0.5)

    def _answer(self, board: Board) -> None:
        """Somebody has said 抢 or 不抢."""
        self._next_at = self._timeline.now + FLIGHT
        if board.bidder is None:
            self.trick.decline(self.place(board.declined[-1]))
            self._sound("pass")
            self._say(board.declined[-1], "no_bid", minor=True)
        else:
            self._next_at += BIDS_REST
            self._figure(board.bidder).bidder = True
            self._figure(board.bidder).feel("happy", BID_SECONDS)
            self.effects.add(headlines.bid(self.place(board.bidder)), BID_SECONDS, still=0.5)
            self._sound("shutout")
            self._say(board.bidder, "bid")
        self._pass_turn(board)
        if self.state.phase is Phase.BIDDING:
            return
        if board.bidder is None:
            self.trick.clear(self.place(board.turn or 0))
            self._announce_lead(board, 0.15)
        self.trick.clear(delay=BIDS_REST)

    def _pass_turn(self, board: Board) -> None:
        for figure in self.figures:
            figure.in_turn = False
        if board.turn is None:
            return
        self._figure(board.turn).take_turn()
        mine, choices = self.state.seated and board.turn == self.state.seat, self.state.choices
        if board.to_beat or mine:
            self.trick.clear(self.place(board.turn))
        asked = (choices and choices.offers) or (self.state.private and self.state.private.may_bid)
        if asked and not self.latest.players[board.turn].auto:
            self._sound("turn", 0.2)

    def _play(self, before: TableState, board: Board, turn: Turn) -> None:
        place, kind = self.place(turn.seat), turn.kind
        self._next_at = self._timeline.now + FLIGHT
        anticipated, self._anticipated = self._anticipated, None
        if anticipated != frozenset(turn.cards):
            self.trick.lay(place, turn.cards, kind, self.hand.remove(turn.cards))
            self._sound("play" if turn.cards else "pass")
            if anticipated is not None:  # The clock ran out first, and other cards were played.
                self.sort_hand()
        elif self.trick.laid:
            self.trick.laid[-1].cards = turn.cards  # In the room's order.
        self._count(board.counts)
        self._pass_turn(board)
        self._flourish(place, kind)
        mascot = self.state.players[turn.seat].mascot
        self._shell.audio.say(mascot, call_for(turn, self.state.terms.rules.must_play), minor=not turn.cards)
        if turn.cards and board.counts[turn.seat] == 1 and not self.state.outcome:
            self.figures[place].sound_alarm()
            self._figure(turn.seat - 1).feel("sad", 1.2)
            self._sound("alarm", 0.25)
            self._shell.audio.say(mascot, "last-card")
        if self.state.outcome:
            self._finish(before, self.state.outcome, 1.2 if kind is Kind.BOMB else 0.7)
            return
        if board.to_beat is None:
            self._close_trick()
        self._pay(before, 0.1)

    def _flourish(self, place: int, kind: Kind) -> None:
        if kind is Kind.BOMB:
            bang = effects.BOMB_SECONDS * effects.FUSE
            self.effects.add(effects.bomb(place), effects.BOMB_SECONDS, still=0.5)
            self.effects.shake(bang)
            self._sound("bomb", bang)
            for other, figure in enumerate(self.figures):
                figure.feel("happy" if other == place else "sad", 1.4)
        elif kind in (Kind.PLANE, Kind.TRIPLE_CHAIN):
            self.effects.add(effects.plane(kind), 1.3, still=0.5)
            self.figures[place].feel("happy", 1.3)
            self._sound("plane")
        elif kind in (Kind.STRAIGHT, Kind.PAIR_CHAIN):
            self.effects.add(effects.streak(place, kind), 0.95, 0.15, still=0.75)
            self._sound("straight", 0.15)

    def _pay(self, before: TableState, delay: float) -> None:
        """Move coins for whatever changed the totals."""
        totals = self.state.totals
        gains = {self.place(seat): total - before.totals[seat] for seat, total in enumerate(totals)}
        if not (self.scoring and any(gains.values())):
            return
        self._sound("coins", delay + 0.3)
        for seat, total in enumerate(totals):
            place = self.place(seat)
            self.figures[place].score.to(self._shown_total(seat, total), 0.6, delay + 0.4)
            if gains[place]:
                self.effects.add(effects.gain(place, gains[place]), 1.3, delay + 0.2, still=0.5)
            for payee in (other for other, gained in gains.items() if gained > 0 > gains[place]):
                self.effects.add(effects.coins(place, payee), 1.0, delay)

    def _finish(self, before: TableState, outcome: Outcome, delay: float) -> None:
        self._timeline.after(delay, partial(self._show_hands, outcome))
        for effect, sound, pause, call in finale.moments(self.state, outcome, self.place, self.scoring):
            self.effects.add(effect, finale.SECONDS, delay, still=0.7)
            self._sound(sound, delay + 0.3)
            if call:
                self._timeline.after(delay + 0.3, partial(self._say, *call))
                self._timeline.after(delay + 0.3, partial(self._figure(call[0]).feel, "happy"))
            delay += pause
        won = finale.is_glad(outcome, self.state.bidder, self.state.seat) or not self.state.seated
        shown = 1.6 if self.scoring else 0.6
        if (victory := self.state.players[outcome.winner].look.victory) in victories.VICTORIES:
            self.effects.add(effects.victory(victory), victories.SECONDS, delay, still=victories.STILL)
            shown = victories.SECONDS - 0.4
        elif won:
            self.effects.add(effects.petals, 2.4, delay)
        self._sound("win" if won else "lose", delay + 0.1)
        self._pay(before, delay + 0.2)
        self._timeline.after(delay + shown, self.show_result)

    def _show_hands(self, outcome: Outcome) -> None:
        for seat, hand in enumerate(outcome.hands):
            figure = self._figure(seat)
            figure.feel("happy" if finale.is_glad(outcome, self.state.bidder, seat) else "sad")
            if seat == outcome.winner:  # The play that broke a bid stays in sight, though its seat has cards left.
                continue
            figure.cards = 0
            if hand and not (self.state.seated and seat == self.state.seat):
                self.trick.lay(self.place(seat), high_first(hand), None)
            elif hand:
                self.trick.clear(0)


def call_for(turn: Turn, must_play: bool) -> str:
    if turn.kind is Kind.PASS:
        return "cannot" if must_play else "pass"
    return f"{turn.kind}-{RANKS[turn.cards[0].rank]}" if turn.kind in (Kind.SINGLE, Kind.PAIR) else turn.kind
