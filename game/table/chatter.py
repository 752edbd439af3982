"""Table talk: checking what people say and throw, and the bots' occasional remarks."""

import random
from collections.abc import Sequence

from game.rules import Kind
from game.rules.board import Board
from game.table.limits import Allowance, plain
from game.table.match import Player
from game.table.messages import Chat, ChatThrottled, Prop, Say, Throw

CHAT_BURST, CHAT_EVERY = 4, 2.5
BOT_QUIET = 25.0
BOT_REACTION = 0.9

_JEERS: tuple[Prop, ...] = ("egg", "tomato", "slipper")
_GIFTS: tuple[Prop, ...] = ("flower", "tea")


class Chatter:
    def __init__(self, seats: int, chance: random.Random) -> None:
        self._allowances = [Allowance(CHAT_BURST, CHAT_EVERY) for _seat in range(seats)]
        self._chance = chance
        self._quiet_until = 0.0
        self._planned: tuple[float, Chat] | None = None

    def hear(self, seat: int, what: Say | Throw, now: float) -> Chat | ChatThrottled | None:
        """What to pass on to everyone, a word for the speaker alone, or nothing."""
        if isinstance(what, Say):
            what = Say(phrase=what.phrase) if what.phrase else Say(plain(what.text))
        if what == Say() or (
            isinstance(what, Throw) and (what.at == seat or what.at not in range(len(self._allowances)))
        ):
            return None
        return Chat(seat, what) if self._allowances[seat].take(now) else ChatThrottled()

    def watch(self, board: Board, players: Sequence[Player], now: float) -> None:
        """Perhaps have a bot react to the last play. It goes by the public board alone, so it gives nothing away."""
        last = board.history[-1]
        if now < self._quiet_until or (board.winner is None and last.combo.kind is not Kind.BOMB):
            return
        bots = [seat for seat, player in enumerate(players) if player.level]
        if not bots or self._chance.random() > 0.4:
            return
        seat = self._chance.choice(bots)
        reactions: list[Say | Throw]
        if seat == last.seat:
            reactions = [Say(phrase="lucky")]
        elif board.winner is None:
            reactions = [Say(phrase="ouch"), Say(phrase="nice"), *(Throw(prop, last.seat) for prop in _JEERS)]
        else:
            reactions = [Say(phrase="bad_hand"), Say(phrase="again"), *(Throw(prop, last.seat) for prop in _GIFTS)]
        what = self._chance.choice(reactions)
        self._planned, self._quiet_until = (now + BOT_REACTION, Chat(seat, what)), now + BOT_QUIET

    def due(self, now: float) -> Chat | None:
        if self._planned is None or now < self._planned[0]:
            return None
        (_time, chat), self._planned = self._planned, None
        return chat
