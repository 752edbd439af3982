"""Checking what people say and throw."""

from collections.abc import Container

from game.protocol.actions import Say, Throw
from game.protocol.limits import Allowance, plain
from game.protocol.notices import Chat, ChatThrottled

CHAT_BURST, CHAT_EVERY = 4, 2.5


class Moderator:
    def __init__(self) -> None:
        self._allowances: dict[int, Allowance] = {}

    def hear(self, member: int, what: Say | Throw, targets: Container[int], now: float) -> Chat | ChatThrottled | None:
        """What to pass on to everyone, a word for the speaker alone, or nothing."""
        if isinstance(what, Say):
            what = Say(phrase=what.phrase) if what.phrase else Say(plain(what.text))
        if what == Say() or (isinstance(what, Throw) and (what.at == member or what.at not in targets)):
            return None
        allowance = self._allowances.setdefault(member, Allowance(CHAT_BURST, CHAT_EVERY))
        return Chat(member, what) if allowance.take(now) else ChatThrottled()
