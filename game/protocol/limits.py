"""Bounds on the rate and the text of what players send."""

import unicodedata

_MARKS = ("Mn", "Me")


class Allowance:
    """Up to `burst` at once, and then one every `every` seconds."""

    def __init__(self, burst: int, every: float) -> None:
        self._burst, self._every = burst, every
        self._spent_until = float("-inf")

    def has(self, now: float) -> bool:
        return self._spent_until - now <= (self._burst - 1) * self._every

    def take(self, now: float) -> bool:
        allowed = self.has(now)
        if allowed:
            self._spent_until = max(self._spent_until, now) + self._every
        return allowed


def plain(text: str) -> str:
    """One line, without control characters, direction overrides or stacked accents."""
    words = unicodedata.normalize("NFC", text).split()
    kept = (c for c in " ".join(words) if c.isprintable() and unicodedata.category(c) not in _MARKS)
    return "".join(kept).strip()
