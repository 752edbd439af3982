"""Bounds on the rate and the text of what players send."""

import unicodedata

from game.rules.graphemes import clipped, is_simple

PING_EVERY = 2.0
SILENCE = 7.0

_PICTURE = r"\p{Extended_Pictographic}[\p{Emoji_Modifier}\ufe0f]?"
_KEPT = "|".join(
    [
        r"\U0001f3f4[\U000e0061-\U000e007a]{4,6}\U000e007f",  # The flag of Scotland, and its like.
        rf"{_PICTURE}(?:\u200d{_PICTURE}){{0,3}}",
        r"[0-9#*]\ufe0f?\u20e3",
        # Thai and Tibetan need up to three marks on a letter. More only spill over the lines around.
        r"[^\p{C}\p{M}\p{Z}\p{DI}][^\P{M}\p{Me}\p{DI}]{0,3}",
        " ",
    ]
)


class TokenBucket:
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


def plain(text: str, longest: int | None = None) -> str:
    """One line, without control or invisible characters, direction overrides or piles of accents. Emoji stay whole."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if not (is_simple(line) and line.isprintable()):
        import regex  # It would add 11 ms to every start.

        line = " ".join(unicodedata.normalize("NFC", "".join(regex.findall(_KEPT, line))).split())
    return line if longest is None else clipped(line, longest).rstrip()
