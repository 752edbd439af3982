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
from game.table.match import Match, Phase, Player
from game.table.messages import Action, Auto, Bet, Event, Notice, Outcome, Play, Ready, Refused, TableState, Update

AUTO_LEVEL = "normal"
REMEMBERED_PASSES = 12

Think = Callable[[str, View, int], Future[Cards]]
Send = Callable[[int, Notice], None]


def _decided(cards: Cards) -> Future[Cards]:
    future: Future[Cards] = Future()
    future.set_result(cards)
    return future


def think_here(level: str, view: View, seed: int) -> Future[Cards]:
    return _decided(choose(level, view, seed))


class TableHost:
    """Time moves only through `tick`. Without a seed, shuffles come from the system's entropy."""

    def __init__(
        self, match: Match, players: Sequence[Player], send: Send, think: Think = think_here, seed: int | None = None
    ) -> None:
        self.match = match
        self.players = list(players)
        self.step = 0
        self._send, self._think = send, think
        # Separate sources: how a match is played must not change the cards that a seed deals.
        self._shuffler = random.SystemRandom() if seed is None else random.Random(seed)
        self._chance = random.Random(None if seed is None else f"chance {seed}")
        self._bot_seed = self._chance.getrandbits(32)
        self._now = 0.0
        self._turn_began = 0.0
        self._due = 0.0
        self._move: Future[Cards] | None = None
        self._answers: dict[int, int] = {}
        self._chosen_passes = [deque[float](maxlen=REMEMBERED_PASSES) for _ in players]

    def start(self) -> None:
        """Deal, or go on with the deal that the match already holds."""
        if self.match.deal is None:
            self._begin_deal()
        else:
            self._enter(self.match, Event.SYNCED)

    def tick(self, seconds: float) -> None:
        self._now += seconds
        if self._move is not None and self._now >= self._due and self._move.done():
            self._play(self._move.result())

    def receive(self, seat: int, action: Action) -> None:
        deal = self.match.deal
        match action:
            case Auto(on):
                self._set_auto(seat, on)
            case Play(self.step, cards) if deal and deal.winner is None and deal.turn == seat:
                self._receive_play(seat, cards, deal.view())
            case Bet(self.step, amount) if deal is None and amount in (0, *self.match.terms.rules.side_bets):
                self._answer(seat, amount)
            case Ready(self.step) if self.match.phase is Phase.SETTLED:
                self._answer(seat, 0)

    def state(self, seat: int) -> TableState:
        match, deal = self.match, self.match.deal
        return TableState(
            terms=match.terms,
            seat=seat,
            players=tuple(self.players),
            scores=match.scores,
            phase=match.phase,
            step=self.step,
            awaited=self._awaited(),
            view=deal.view(seat) if deal else None,
            outcome=Outcome(deal, settle(deal, match.terms.stake)) if deal and deal.winner is not None else None,
        )

    def _people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.level is None]

    def _awaited(self) -> tuple[int, ...]:
        if self.match.phase is Phase.PLAYING:
            return ()
        betting = self.match.phase is Phase.BETTING
        return tuple(s for s in self._people() if s not in self._answers and not (betting and self.players[s].auto))

    def _tell(self, event: Event) -> None:
        for seat in self._people():
            self._send(seat, Update(event, self.state(seat)))

    def _enter(self, match: Match, event: Event) -> None:
        self.match, self._answers = match, {}
        self.step += 1
        self._turn_began = self._now + (pace.DEALING if event is Event.DEALT else 0)
        self._plan_move()
        self._tell(event)

    def _begin_deal(self) -> None:
        self.match, self._answers = self.match.cleared(), {}
        if self.match.terms.rules.side_bets and self._awaited():
            self._enter(self.match, Event.SYNCED)
        else:
            self._deal()

    def _deal(self) -> None:
        offered = (0, *self.match.terms.rules.side_bets)
        bets = tuple(
            self._answers.get(seat, 0) if player.level is None else self._chance.choice(offered)
            for seat, player in enumerate(self.players)
        )
        self._enter(self.match.dealt(self._shuffler, bets), Event.DEALT)

    def _answer(self, seat: int, amount: int) -> None:
        if seat in self._awaited():
            self._answers[seat] = amount
            self._go_on()

    def _go_on(self) -> None:
        if self.match.phase is Phase.PLAYING or self._awaited():
            self._tell(Event.CHANGED)
        elif self.match.phase is Phase.BETTING:
            self._deal()
        else:
            self._begin_deal()

    def _set_auto(self, seat: int, on: bool) -> None:
        if self.players[seat].auto != on:
            self.players[seat] = replace(self.players[seat], auto=on)
            if self.match.deal and self.match.deal.turn == seat:
                self._plan_move()
            self._go_on()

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

    def _plan_move(self) -> None:
        """Set up the move that the table makes by itself, if the seat in turn is not a person with a choice."""
        if self._move is not None:
            self._move.cancel()
        self._move, deal = None, self.match.deal
        if deal is None or deal.winner is not None:
            return
        view, player = deal.view(), self.players[deal.turn]
        level = AUTO_LEVEL if player.auto else player.level
        stuck = view.legal_plays() == [()]
        if stuck and deal.rules.must_play:
            self._move, delay = _decided(()), pace.FORCED_PASS
        elif level is not None:
            self._move = self._think(level, view, self._bot_seed + self.step)
            delay = pace.bot_delay(deal.board, self._chance)
        elif stuck:
            self._move, delay = _decided(()), pace.disguised_pass(self._chosen_passes[view.seat], self._chance)
        else:
            return
        self._due = self._turn_began + delay
