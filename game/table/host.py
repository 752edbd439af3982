"""The one authority at a table: it deals, checks every action, moves the bots and tells each seat what it may see."""

import random
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future

from msgspec.structs import replace

from game.bots import choose
from game.rules import IllegalPlay, View, settle
from game.rules.cards import Cards
from game.table import pace
from game.table.chatter import Chatter
from game.table.match import Match, Phase, Player, totals_of
from game.table.messages import (
    Action,
    Auto,
    Bet,
    Chat,
    Event,
    Notice,
    Outcome,
    Play,
    Ready,
    Refused,
    Say,
    TableState,
    Throw,
    Update,
)

AUTO_LEVEL = "normal"
REMEMBERED_PASSES = 12

Think = Callable[[str, View, int], Future[Cards]]
Send = Callable[[int, Notice], None]


def decided(cards: Cards) -> Future[Cards]:
    future: Future[Cards] = Future()
    future.set_result(cards)
    return future


def think_here(level: str, view: View, seed: int) -> Future[Cards]:
    return decided(choose(level, view, seed))


class TableHost:
    """Time moves only through `tick`. Without a seed, shuffles come from the system's entropy.

    `before_deal` is called when seats may change hands, and `tempo` scales the table's own pauses.
    """

    def __init__(
        self, match: Match, players: Sequence[Player], send: Send, think: Think = think_here, seed: int | None = None
    ) -> None:
        self.match = match
        self.players = list(players)
        self.step = 0
        self.tempo = 1.0
        self.before_deal: Callable[[], None] = lambda: None
        self._send, self._think = send, think
        # Separate sources: how a match is played must not change the cards that a seed deals.
        self._shuffler = random.SystemRandom() if seed is None else random.Random(seed)
        self._chance = random.Random(None if seed is None else f"chance {seed}")
        self._bot_seed = self._chance.getrandbits(32)
        self._chatter = Chatter(len(players), random.Random(self._bot_seed))
        self._held = False
        self._elapsed = self._now = 0.0  # Only the second stops while the table is held.
        self._turn_began = self._due = 0.0
        self._move: Future[Cards] | None = None
        self._answers: dict[int, int] = {}
        self._absent_excused = False
        self._left_at = [0.0] * len(players)
        self._chosen_passes = [deque[float](maxlen=REMEMBERED_PASSES) for _ in players]

    def start(self) -> None:
        """Deal, or go on with the deal that the match already holds."""
        if self.match.phase is Phase.BETTING:
            self._begin_deal()
        else:
            self._enter(self.match, Event.SYNCED)

    def stop(self) -> None:
        """Drop any thinking that is under way."""
        if self._move is not None:
            self._move.cancel()
        self._move = None

    def hurry(self) -> None:
        """Make the table's own moves without a pause from now on."""
        self.tempo = self._due = 0

    def tick(self, seconds: float) -> None:
        self._elapsed += seconds
        if remark := self._chatter.due(self._elapsed):
            self._tell_all(remark)
        if self._held:
            return
        self._now += seconds
        if self._clock() == 0:
            self._time_out()
        if self._move is not None and self._now >= self._due and self._move.done():
            self._play(self._move.result())

    def receive(self, seat: int, action: Action) -> None:
        deal = self.match.deal
        match action:
            case Say() | Throw():
                self._chat(seat, action)
            case Auto(on):
                self.seat(seat, replace(self.players[seat], auto=on))
            case Play(self.step, cards) if deal and deal.winner is None and deal.turn == seat and not self._held:
                self._receive_play(seat, cards, deal.view())
            case Bet(self.step, amount) if self.match.phase is Phase.BETTING:
                if amount in (0, *self.match.terms.rules.side_bets):
                    self._answer(seat, amount)
            case Ready(self.step) if self.match.phase is Phase.SETTLED:
                self._answer(seat, 0)

    def seat(self, seat: int, player: Player) -> None:
        """Put another player in the seat, or the same one in another state."""
        before, self.players[seat] = self.players[seat], player
        if before == player:
            return
        if before.online and not player.online:
            self._left_at[seat] = self._now
        if self.match.deal and self.match.deal.turn == seat:
            self._plan_move()
        self._go_on()

    def hold(self, held: bool) -> None:
        if held != self._held:
            self._held = held
            self._go_on()

    def stop_waiting(self) -> None:
        """Deal without whoever is absent or not ready."""
        if self.match.phase is Phase.SETTLED:
            self._absent_excused = True
            self._begin_deal()
        elif self.match.phase is Phase.BETTING:
            self._deal()

    def end_early(self) -> None:
        self._enter(self.match.ended_early(), Event.SYNCED)

    def sync(self, seat: int) -> None:
        self._send(seat, Update(Event.SYNCED, self.state(seat)))

    def state(self, seat: int) -> TableState:
        match, deal = self.match, self.match.deal
        return TableState(
            terms=match.terms,
            seat=seat,
            players=tuple(self.players),
            scores=match.scores,
            phase=match.phase,
            step=self.step,
            awaited=self.awaited(),
            view=deal.view(seat) if deal else None,
            outcome=Outcome(deal, settle(deal, match.terms.stake)) if deal and deal.winner is not None else None,
            finished=match.finished,
            clock=self._clock(),
            held=self._held,
        )

    def awaited(self) -> tuple[int, ...]:
        """The seats that the next deal waits for."""

        def missing(seat: int) -> bool:
            if not self.players[seat].online:
                return not self._absent_excused
            no_bet = self.players[seat].auto or not self.match.terms.rules.side_bets
            return seat not in self._answers and not (self.match.phase is Phase.BETTING and no_bet)

        return () if self.match.phase is Phase.PLAYING else tuple(filter(missing, self._people()))

    def players_after_match(self) -> list[Player]:
        totals = totals_of(self.match.scores, len(self.players))
        return [replace(p, carried=p.carried + total) for p, total in zip(self.players, totals, strict=True)]

    def _people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.level is None]

    def _clock(self) -> float | None:
        """It runs for every seat alike, so that it cannot show which of them has a choice."""
        clock, deal = self.match.terms.clock, self.match.deal
        if self.match.phase is Phase.SETTLED or (
            deal is None and not any(self.players[s].online for s in self.awaited())
        ):
            return None
        if clock:
            return max(0, self._turn_began + clock - self._now)
        if deal and not self.players[deal.turn].online:
            return max(0, max(self._turn_began, self._left_at[deal.turn]) + pace.ABSENT_TURN - self._now)
        return None

    def _time_out(self) -> None:
        if self.match.deal is None:
            self._answers |= {seat: 0 for seat in self.awaited() if self.players[seat].online}
            self._go_on()
        elif self._move is None:
            player = self.players[seat := self.match.deal.turn]
            self.seat(seat, replace(player, auto=True) if player.online else replace(player, stand_in=True))

    def _tell(self, event: Event) -> None:
        for seat in self._people():
            self._send(seat, Update(event, self.state(seat)))

    def _tell_all(self, notice: Notice) -> None:
        for seat in self._people():
            self._send(seat, notice)

    def _chat(self, seat: int, what: Say | Throw) -> None:
        heard = self._chatter.hear(seat, what, self._elapsed)
        if isinstance(heard, Chat):
            self._tell_all(heard)
        elif heard is not None:
            self._send(seat, heard)

    def _enter(self, match: Match, event: Event) -> None:
        self.match, self._answers = match, {}
        self.step += 1
        self._turn_began = self._now + (pace.DEALING * self.tempo if event is Event.DEALT else 0)
        self._plan_move()
        self._tell(event)

    def _begin_deal(self) -> None:
        if self.match.finished:
            self.players = self.players_after_match()
        self.match, self._answers = self.match.cleared(), {}
        self.before_deal()
        if self._held or self.awaited():
            self._enter(self.match, Event.SYNCED)
        else:
            self._deal()

    def _deal(self) -> None:
        offered = (0, *self.match.terms.rules.side_bets)
        bets = tuple(
            self._answers.get(seat, 0) if player.level is None else self._chance.choice(offered)
            for seat, player in enumerate(self.players)
        )
        self._absent_excused = False
        self._enter(self.match.dealt(self._shuffler, bets), Event.DEALT)

    def _answer(self, seat: int, amount: int) -> None:
        if seat in self.awaited():
            self._answers[seat] = amount
            self._go_on()

    def _go_on(self) -> None:
        if self.match.phase is Phase.PLAYING or self._held or self.awaited() or not self._people():
            self._tell(Event.CHANGED)
        elif self.match.phase is Phase.BETTING:
            self._deal()
        else:
            self._begin_deal()

    def _receive_play(self, seat: int, cards: Cards, view: View) -> None:
        waited = self._now - self._turn_began
        try:
            self._play(cards)
        except IllegalPlay as error:
            self._send(seat, Refused(error.reason, cards))
            return
        if not cards and view.legal_plays() != [()]:
            self._chosen_passes[seat].append(waited)

    def _play(self, cards: Cards) -> None:
        self._enter(self.match.played(cards), Event.PLAYED)
        if self.match.deal:
            self._chatter.watch(self.match.deal.board, self.players, self._elapsed)

    def _plan_move(self) -> None:
        """Set up the move that the table makes by itself, if the seat in turn is not a person with a choice."""
        self.stop()
        deal = self.match.deal
        if deal is None or deal.winner is not None:
            return
        view, player = deal.view(), self.players[deal.turn]
        level = AUTO_LEVEL if player.auto or player.stand_in else player.level
        stuck = view.legal_plays() == [()]
        if stuck and deal.rules.must_play:
            self._move, delay = decided(()), pace.FORCED_PASS
        elif level is not None:
            self._move = self._think(level, view, self._bot_seed + self.step)
            delay = pace.bot_delay(deal.board, self._chance)
        elif stuck and player.online:
            self._move, delay = decided(()), pace.disguised_pass(self._chosen_passes[view.seat], self._chance)
        else:
            return
        self._due = self._turn_began + delay * self.tempo
