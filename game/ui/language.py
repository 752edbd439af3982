"""The language that the window speaks just now."""

from game.protocol.values import Words
from game.text.language import Language, translator

LANGUAGES: dict[Language, str] = {"zh": "中文", "en": "English"}

_current: Language = "en"


def speak(language: Language) -> None:
    global _current
    _current = language


def spoken() -> Language:
    return _current


def _(template: str, /, **details: object) -> str:
    return translator(_current)(template, **details)


def read(words: Words) -> str:
    return words.zh if _current == "zh" else words.en
