"""The language that the window speaks just now."""

import pygame

from game.protocol.values import Words
from game.text.language import Language, translator

LANGUAGES: dict[Language, str] = {"zh": "中文", "en": "English"}
_READS: dict[str, Language] = {"zh": "zh", "yue": "zh", "en": "en"}

_current: Language = "en"


def preferred() -> Language:
    """The first of the system's languages that the game has. A Mac adds the script, as in zh-Hans and yue-Hant."""
    tags = (locale["language"].partition("-")[0] for locale in pygame.system.get_pref_locales())
    return next((_READS[tag] for tag in tags if tag in _READS), "en")


def speak(language: Language) -> None:
    global _current
    _current = language


def spoken() -> Language:
    return _current


def _(template: str, /, **details: object) -> str:
    return translator(_current)(template, **details)


def read(words: Words) -> str:
    return words.zh if _current == "zh" else words.en
