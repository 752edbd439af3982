"""The bots' occasional remarks."""

import random
from collections.abc import Sequence

from game.protocol.actions import Prop, Say, Throw
from game.protocol.notices import Chat
from game.protocol.table import Player
from game.rules import Kind
from game.rules.board import Board

BOT_QUIET = 25.0
BOT_REACTION = 0.9

_JEERS: tuple[Prop, ...] = ("egg", "tomato", "slipper")
_GIFTS: tuple[Prop, ...] = ("flower", "tea")


class Banter:
    def __init__(self, chance: random.Random) -> None:
        self._chance = chance
        self._quiet_until = 0.0
        self._planned: tuple[float, Chat] | None = None

    def watch(self, board: Board, players: Sequence[Player], now: float) -> None:
        """Perhaps have a bot react to the last play. It goes by the public board alone, so it gives nothing away."""
        last = board.history[-1]
        if now < self._quiet_until or (board.winner is None and last.combo.kind is not Kind.BOMB):
            return
        bots = [player.member for player in players if player.level and not player.stand_in]
        if not bots or self._chance.random() > 0.4:
            return
        bot, mover = self._chance.choice(bots), players[last.seat].member
        reactions: list[Say | Throw]
        if bot == mover:
            reactions = [Say(phrase="lucky")]
        elif board.winner is None:
            reactions = [Say(phrase="ouch"), Say(phrase="nice"), *(Throw(prop, mover) for prop in _JEERS)]
        else:
            reactions = [Say(phrase="bad_hand"), Say(phrase="again"), *(Throw(prop, mover) for prop in _GIFTS)]
        what = self._chance.choice(reactions)
        self._planned, self._quiet_until = (now + BOT_REACTION, Chat(bot, what)), now + BOT_QUIET

    def due(self, now: float) -> Chat | None:
        if self._planned is None or now < self._planned[0]:
            return None
        (_time, chat), self._planned = self._planned, None
        return chat
