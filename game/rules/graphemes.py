"""Characters as a reader counts them: 👍🏽, 🇨🇳 and a letter with its accents are one each, of several code points."""

import re

# None of these joins a neighbour, and most text has no others.
_SOLITARY = re.compile("[ -\u02ff\u2010-\u2027\u2190-\u266f\u3000-\u3029\u3400-\u9fff\uff01-\uff5e]*")


def is_simple(text: str) -> bool:
    return bool(_SOLITARY.fullmatch(text))


def graphemes(text: str) -> list[str]:
    if is_simple(text):
        return list(text)
    import regex  # It would add 11 ms to every start.

    return regex.findall(r"\X", text)


def clipped(text: str, longest: int) -> str:
    """As many whole characters as fit in that many code points."""
    if len(text) <= longest:
        return text
    return "".join(graphemes(text[: max(0, longest) + 1])[:-1])
