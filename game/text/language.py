"""The two languages. English is the source text; game/locale/zh.po holds the Chinese."""

import gettext
import locale
import os
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Literal, Protocol

from game.protocol.values import Words
from game.rules.errors import Plural

Language = Literal["zh", "en"]

CATALOGUES = Path(__file__).parent.parent / "locale"
_WINDOWS_CHINESE = 0x04


class Translate(Protocol):
    def __call__(self, template: str, /, **details: object) -> str:
        """The template in one language, with its blanks filled. A `Plural` takes the form that its count needs."""


def system_language() -> Language:
    """What the system asks for, found without pygame."""
    names = [os.environ.get(variable) for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32" and not any(names):
        import ctypes

        return "zh" if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == _WINDOWS_CHINESE else "en"
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "zh" if name.lower().startswith("zh") else "en"


@cache
def translator(language: Language) -> Translate:
    catalogue = gettext.NullTranslations()
    if language != "en":
        with (CATALOGUES / f"{language}.mo").open("rb") as file:
            catalogue = gettext.GNUTranslations(file)

    def translate(template: str, /, **details: object) -> str:
        if isinstance(template, Plural):
            # A form without a blank would come back as the template itself, which no message can carry.
            return str(catalogue.ngettext(template, template.many, template.number(details))).format(**details)
        return catalogue.gettext(template).format(**details)

    return translate


def both(template: str, **details: object) -> Words:
    return in_both(lambda _: _(template, **details))


def in_both(write: Callable[..., str], *about: Any) -> Words:
    """For a room, which has readers of both languages. `write` takes `_` and then `about`."""
    return Words(zh=write(translator("zh"), *about), en=write(translator("en"), *about))
