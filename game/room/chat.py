"""Checking what people say and throw."""

from collections import defaultdict, deque
from collections.abc import Container

from game.protocol.actions import LONGEST_CHAT, Say, Throw
from game.protocol.limits import TokenBucket, plain
from game.protocol.notices import Chat, ChatThrottled, Remark
from game.room.member import Member

CHAT_BURST, CHAT_EVERY = 4, 2.5
NEWS_BURST, NEWS_EVERY = 8, 5.0
REMARKS_KEPT = 50


class Moderator:
    """`log` holds the latest remarks."""

    def __init__(self) -> None:
        self.log = deque[Remark](maxlen=REMARKS_KEPT)
        self._chat = defaultdict[int, TokenBucket](lambda: TokenBucket(CHAT_BURST, CHAT_EVERY))
        self._news = defaultdict[int, TokenBucket](lambda: TokenBucket(NEWS_BURST, NEWS_EVERY))

    def hear(
        self, member: Member, what: Say | Throw, targets: Container[int], now: float, logged: bool
    ) -> Chat | ChatThrottled | None:
        """What to pass on to everyone, a word for the speaker alone, or nothing."""
        if isinstance(what, Say):
            what = Say(phrase=what.phrase) if what.phrase else Say(plain(what.text, LONGEST_CHAT))
        if what == Say() or (isinstance(what, Throw) and (what.at == member.id or what.at not in targets)):
            return None
        if not self._chat[member.id].take(now):
            return ChatThrottled()
        if logged and isinstance(what, Say):
            self.log.append(Remark(member.face, what, member.id))
        return Chat(member.id, what)

    def allows_news(self, member: int, now: float) -> bool:
        """Resting and renaming are told to everyone, so they are limited too."""
        return self._news[member].take(now)
