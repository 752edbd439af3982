"""The reader's language. English is the source text; game/locale/zh.po holds the Chinese."""

import gettext
import locale
import os
import sys
from functools import cache
from pathlib import Path
from typing import Literal

Language = Literal["zh", "en"]

CATALOGUES = Path(__file__).parent.parent / "locale"
_WINDOWS_CHINESE = 0x04

_current: Language = "en"


def system_language() -> Language:
    """What the system asks for, found without pygame."""
    names = [os.environ.get(variable) for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32" and not any(names):
        import ctypes

        return "zh" if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == _WINDOWS_CHINESE else "en"
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "zh" if name.lower().startswith("zh") else "en"


def speak(language: Language) -> None:
    global _current
    _current = language


def spoken() -> Language:
    return _current


@cache
def _catalogue(language: Language) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    with (CATALOGUES / f"{language}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def _(template: str, **details: object) -> str:
    """The template in the reader's language, with its blanks filled."""
    return _catalogue(_current).gettext(template).format(**details)
