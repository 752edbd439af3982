"""The one authority at a table: it deals, checks every action, keeps the clock and says what each viewer may see."""

import random
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from functools import lru_cache
from typing import Protocol

from msgspec.structs import replace

from game.protocol.actions import Auto, Bet, Bid, Play, Ready, TableAction
from game.protocol.notices import Advice, Chat, Event, Refused
from game.protocol.table import Phase, Player, Private, Public
from game.protocol.values import Face
from game.rules import Combo, IllegalPlay, View
from game.rules.cards import Cards
from game.table import pace
from game.table.ahead import Ahead
from game.table.bot_chat import BotChat
from game.table.match import Match
from game.table.mover import Mover, Think, bid_from, has_to_choose, hint_from, move_from, think_here
from game.table.private import Hands, is_slow_to_rank
from game.table.public import board_of, outcome_of, turn_of
from game.text.language import in_both
from game.text.statement import bid_stakes
from game.text.words import broken_rule


class Audience(Protocol):
    """Whoever holds the table."""

    def show(self, table: "Table", event: Event) -> None:
        """Its viewers need an update."""

    def tell(self, table: "Table", notice: Advice | Refused | Chat, seat: int | None = None) -> None:
        """One seat, or all its viewers."""

    def show_again(self, table: "Table", seat: int) -> None:
        """That seat's choices are now in a better order. Nothing else has changed."""

    def scored(self, table: "Table") -> None:
        """A deal has just ended, and nobody has been shown it yet."""

    def totals(self, table: "Table") -> list[int]:
        """Each seat's score, apart from the deal in hand."""


class Table:
    """Time moves only through `tick`, and `tempo` scales the table's own pauses. A turn ends `lag` after its clock.

    Without a seed, shuffles come from the system's entropy. Its holder begins each deal. The absent are `excused` when
    it is to go ahead without them. One that is `parked` waits for nobody's go-ahead.

    With `ahead`, no play waits while the next seat's long hand is ranked: that seat has rough hints for a moment.
    """

    def __init__(
        self,
        match: Match,
        players: Sequence[Player],
        audience: Audience,
        think: Think = think_here,
        seed: int | None = None,
        step: int = 0,
        pack: random.Random | None = None,
    ) -> None:
        self.match, self.players, self.step = match, list(players), step
        self.tempo, self.lag, self.excused, self._pack = 1.0, 0.0, False, pack
        self._audience, self.parked = audience, False
        # Separate sources: how a match is played must not change the cards that a seed deals.
        self._shuffler = random.SystemRandom() if seed is None else random.Random(seed)
        self._chance = random.Random(None if seed is None else f"chance {seed}")
        self._bot_seed = self._chance.getrandbits(32)
        self._mover, self._bot_chat = Mover(think, self._chance), BotChat(random.Random(self._bot_seed))
        self._held = self._advised = self._may_end = False
        self._elapsed = self._now = 0.0  # Only the second stops while the table is held.
        self._turn_began = self._grace_until = self._silence = 0.0
        self._shown_at: float | None = None  # When people first saw their hands, until one of them acts.
        self._answers: dict[int, int] = {}
        self.ahead: Ahead | None = None
        self._left_at = [0.0] * len(players)
        self._hands, self._turns, self._outcome = Hands(), lru_cache(maxsize=64)(turn_of), lru_cache(1)(outcome_of)

    def start(self) -> None:
        """Go on from wherever the match stands."""
        if self.match.phase is Phase.BETTING:
            self.deal_from(self._pack)
        else:
            self._shown_at = self._now
            self._enter(self.match, Event.SYNCED)

    def prepare(self, match: Match, players: Sequence[Player], step: int) -> None:
        """Clear the table for its next deal. `deal_from` must follow."""
        self.match = replace(match, deal=None, declined=None, auto=())
        self.players, self.step, self._answers = list(players), step, {}

    def deal_from(self, pack: random.Random | None) -> None:
        """Once any side bets are in. Tables with the same `pack` deal the same hands, with the same leader."""
        self._pack = pack
        if self._held or self.awaited():
            self._enter(self.match, Event.SYNCED)
        else:
            self._deal()

    def stop(self) -> None:
        """Drop any thinking that is under way."""
        self._mover.stop()
        self._may_end = False
        if self.ahead:
            self.ahead.stop_ranking()

    def waits(self) -> Iterator[float]:
        """The seconds until each thing that `tick` has to do. Thinking that is under way is not among them."""
        if (remark_at := self._bot_chat.next_at) is not None:
            yield remark_at - self._elapsed
        if self._unsent_hint() or self._may_end or (self.ahead and self.ahead.is_due):
            yield 0
        if self._held:
            return
        if (move := self._mover.move) is None:
            if (clock := self._clock(self.lag)) is not None:
                yield clock
        elif move.done():
            yield self._moves_at - self._now

    def tick(self, seconds: float) -> None:
        self._elapsed += seconds
        for remark in self._bot_chat.due(self._elapsed):
            self._audience.tell(self, remark)
        if (hint := self._unsent_hint()) and self.match.deal:
            self._advised, view = True, self.match.deal.view()
            self._audience.tell(self, Advice(self.step, *hint_from(hint, view)), view.seat)
        if self.ahead and self.ahead.tick() and self.match.deal:
            self._audience.show_again(self, self.match.deal.turn)
        if self._may_end and (deal := self.match.deal):  # The result is put into words while that player thinks.
            self._may_end = False
            self._outcome(deal.play(deal.view().hand), self.match.terms.stake, self._faces())
        if self._held:
            return
        self._now += seconds
        if self._mover.move is None and self._clock(self.lag) == 0:
            self._time_out()
        move, deal = self._mover.move, self.match.deal
        if deal and move and move.done() and self._now >= self._moves_at:
            if (turn := self.match.turn) is not None and (self.players[turn].auto or self.players[turn].stand_in):
                self.match = self.match.on_auto()
            if self.match.bidding:
                self._answer_bid(bid_from(move))
            else:
                self._play(move_from(move, deal.view()))

    def excuse_silence(self, seconds: float) -> None:
        """The line of the seat in turn was silent for that long."""
        if not self._held:
            self._silence = min(self._silence + seconds, pace.LONGEST_SILENCE)

    def receive(self, seat: int, action: TableAction) -> None:
        deal, bidding, is_asked = self.match.deal, self.match.bidding, self.match.turn == seat and not self._held
        match action:
            case Auto(on):
                self.seat(seat, replace(self.players[seat], auto=on))
            case Bid(self.step, yes) if bidding and is_asked:
                self._shown_at = None
                self._answer_bid(yes)
            case Play(self.step, cards) if deal and is_asked and not bidding:
                self._shown_at = None
                self._receive_play(deal.view(), cards)
            case Bet(self.step, amount) if self.match.phase is Phase.BETTING and amount in self._bets:
                self._answer(seat, amount)
            case Ready(self.step) if self.match.phase is Phase.SETTLED:
                self._answer(seat, 0)

    def overhear(self, chat: Chat) -> None:
        """What a person here has said or thrown."""
        self._bot_chat.answer(chat, self.players, self._elapsed)

    def seat(self, seat: int, player: Player) -> None:
        """Put another player in the seat, or the same one in another state."""
        before, self.players[seat] = self.players[seat], player
        if before == player:
            return
        if before.online and not player.online:
            self._left_at[seat] = self._now
        elif before.phone and player.online and not before.online and self.match.turn == seat:
            self._grace_until = min(self._now + pace.WAKING, self._turn_began + pace.SLEEPING_TURN + pace.WAKING)
        if self.match.turn == seat:
            self._plan_move()
        self._go_on()

    def hold(self, held: bool) -> None:
        if held != self._held:
            self._held = held
            self._go_on()

    def stop_waiting(self) -> None:
        """Deal without whoever is absent or not ready."""
        if self.match.phase is Phase.SETTLED:
            self.excused = True
            self._answers |= dict.fromkeys(self._people(), 0)
            self._go_on()
        elif self.match.phase is Phase.BETTING:
            self._deal()

    def end_early(self, void_last: bool = False) -> None:
        self.excused = False
        self._enter(self.match.ended_early(void_last), Event.SYNCED)

    def go_back_to(self, match: Match) -> None:
        """An earlier moment of the deal in hand. No message asks for this, so it cannot happen across a network."""
        self._enter(match, Event.SYNCED)

    def play_for_seat(self, cards: Cards) -> None:
        """The next play of a replay, whoever's turn it is."""
        self._play(cards)

    @property
    def asked_for_more(self) -> bool:
        """Whether anybody has given the go-ahead since the deal ended."""
        return bool(self._answers) or self.excused

    def advise_again(self) -> None:
        """For a seat that has reconnected."""
        self._advised = False

    def public(self) -> Public:
        match, deal, stake = self.match, self.match.deal, self.match.terms.stake
        cash = deal.board.bomb_cash if deal and match.phase is Phase.PLAYING else (0,) * len(self.players)
        clock = self._clock()
        return Public(
            step=self.step,
            phase=match.phase,
            number=match.dealt_so_far + (match.phase is not Phase.SETTLED),
            players=tuple(self.players),
            totals=tuple(total + stake * cash[seat] for seat, total in enumerate(self._audience.totals(self))),
            awaited=self.awaited(),
            bets=self._bets if match.phase is Phase.BETTING and match.terms.rules.side_bets else (),
            board=board_of(deal.board, match.declined, self._turns, match.auto) if deal else None,
            outcome=self._outcome(deal, stake, self._faces()) if deal and deal.winner is not None else None,
            finished=match.finished,
            clock=None if clock is None else round(clock, 2),
            held=self._held,
            bid_stakes=in_both(bid_stakes, match.terms, any(deal.board.side_bets)) if deal and match.bidding else None,
        )

    def private(self, seat: int) -> Private:
        if self.match.deal is None:
            return Private(seat)
        match, view, player = self.match, self.match.deal.view(seat), self.players[seat]
        if match.terms.face_down and not match.has_had_a_turn(seat):
            return Private(seat, covered=True)
        if match.bidding:
            may_bid = match.turn == seat and not (player.level or player.auto)
            return replace(self._hands.private(view, match.terms, choosing=False), may_bid=may_bid)
        ranking = self.ahead.ranking if self.ahead else None
        return self._hands.private(view, match.terms, has_to_choose(view, player), ranking)

    def awaited(self) -> tuple[int, ...]:
        """The seats that the next deal waits for."""

        def missing(seat: int) -> bool:
            if self.players[seat].resting:
                return False
            if not self.players[seat].online:
                return not self.excused
            no_bet = self.players[seat].auto or not self.match.terms.rules.side_bets
            return seat not in self._answers and not (self.match.phase is Phase.BETTING and no_bet)

        return () if self.match.phase.has_hands or self.parked else tuple(filter(missing, self._people()))

    @property
    def _bets(self) -> tuple[int, ...]:
        return (0, *self.match.terms.rules.side_bets)

    @property
    def _moves_at(self) -> float:
        return max(self._turn_began, self._read_at()) + self._mover.delay * self.tempo

    def _read_at(self) -> float:
        """When everybody who plays by hand has had time to read their cards."""
        match, shown_at = self.match, self._shown_at
        if shown_at is None or match.deal is None or not self._mover.chosen or self.tempo <= pace.UNWATCHED:
            return 0
        cards = [
            len(match.deal.hands[seat])
            for seat, player in enumerate(self.players)
            if player.online and not (player.level or player.auto or player.stand_in or match.terms.face_down)
        ]
        return shown_at + pace.READING * max(cards, default=0) * self.tempo

    def _unsent_hint(self) -> Future[Cards] | None:
        hint = self._mover.hint
        return hint if hint and not self._advised and hint.done() else None

    def _faces(self) -> tuple[Face, ...]:
        return tuple(Face(player.mascot, player.name, player.character, player.look) for player in self.players)

    def _people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.level is None]

    def _clock(self, lag: float = 0) -> float | None:
        """It runs for every seat alike, so that it cannot show which of them has a choice."""
        clock, deal = self.match.terms.clock, self.match.deal
        awaits_nobody_online = deal is None and not any(self.players[seat].online for seat in self.awaited())
        if self.match.phase is Phase.SETTLED or awaits_nobody_online:
            return None
        ends = max(self._turn_began + clock + self._silence, self._grace_until) if clock else None
        if (turn := self.match.turn) is not None and not (player := self.players[turn]).online:
            since = self._turn_began if clock else max(self._turn_began, self._left_at[turn])
            ends = since + pace.SLEEPING_TURN if player.phone else ends or since + pace.ABSENT_TURN
        return None if ends is None else max(0.0, ends + lag - self._now)

    def _time_out(self) -> None:
        if (turn := self.match.turn) is None:
            self._answers |= {seat: 0 for seat in self.awaited() if self.players[seat].online}
            self._go_on()
        elif self.match.bidding and self.players[turn].online:
            self.match = self.match.on_auto()
            self._answer_bid(False)
        else:
            player = self.players[turn]
            self.seat(turn, replace(player, auto=True) if player.online else replace(player, stand_in=True))

    def _enter(self, match: Match, event: Event) -> None:
        self.match, self._answers = match, {}
        self.step, self._grace_until, self._silence = self.step + 1, 0.0, 0.0
        self._turn_began = self._now + (pace.DEALING * self.tempo if event is Event.DEALT else 0)
        if event is Event.DEALT:
            self._shown_at = self._turn_began
        self._plan_move()
        if event is Event.PLAYED and match.phase is Phase.SETTLED:
            self._audience.scored(self)
        self._audience.show(self, event)

    def _deal(self) -> None:
        bets = tuple(
            self._answers.get(seat, 0) if player.level is None else self._chance.choice(self._bets)
            for seat, player in enumerate(self.players)
        )
        self.excused = False
        rules, ahead = self.match.terms.rules, None if self._pack else self.ahead
        hands = ahead.take_hands(rules, self._hands) if ahead else None
        self._enter(self.match.dealt(self._pack or self._shuffler, bets, self._leader(), hands), Event.DEALT)
        if ahead:
            ahead.shuffle(rules, self._shuffler)
        if not self.match.dealt_so_far:
            self._bot_chat.welcome(self.players, self._elapsed + pace.DEALING)

    def _answer(self, seat: int, amount: int) -> None:
        if seat in self.awaited():
            self._answers[seat] = amount
            self._go_on()

    def _go_on(self) -> None:
        if self.match.phase is Phase.BETTING and not (self._held or self.awaited()):
            self._deal()
        else:
            self._audience.show(self, Event.CHANGED)

    def _leader(self) -> int | None:
        """The seat of the last winner, if they are still here."""
        scores, members = self.match.scores, [player.member for player in self.players]
        if self._pack or not scores:
            return None
        winner = scores[-1].members[scores[-1].winner]
        return members.index(winner) if winner in members else None

    def _receive_play(self, view: View, cards: Cards) -> None:
        waited = self._now - self._turn_began
        try:
            self._play(cards)
        except IllegalPlay as error:
            self._audience.tell(self, Refused(error.reason, in_both(broken_rule, error)), view.seat)
            return
        if not cards and not view.stuck:
            self._mover.note_chosen_pass(self.players[view.seat], waited)

    def _answer_bid(self, bid: bool) -> None:
        self._enter(self.match.answered(bid), Event.ANSWERED)

    def _play(self, cards: Cards) -> None:
        self._enter(self.match.played(cards, tuple(player.member for player in self.players)), Event.PLAYED)
        if self.match.deal:
            self._bot_chat.watch(self.match.deal.board, self.players, self._elapsed)

    def _plan_move(self) -> None:
        self.stop()
        self._advised = False
        deal, terms = self.match.deal, self.match.terms
        seed = self._bot_seed + self.step
        if bidding := self.match.bidding:
            self._mover.plan_bid(bidding.view(), self.players[bidding.turn], seed)
        elif deal and deal.winner is None:
            view, player, with_hint = deal.view(), self.players[deal.turn], terms.hints and terms.master_hints
            if self.ahead and has_to_choose(view, player):
                if is_slow_to_rank(view, terms):
                    self.ahead.rank(view)
                self._may_end = isinstance(view.judge(view.hand), Combo)
            self._mover.plan(view, player, seed, with_hint, len(self._people()) > 1)
