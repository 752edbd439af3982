"""Bad input, described so that a front end can say it in the reader's language."""

import re
from collections.abc import Mapping
from typing import Self

from game.rules.graphemes import clipped

SHOWN = 120


def N_(template: str) -> str:
    """Mark text for the translation catalogue without translating it here."""
    return template


class Plural(str):
    """A template with two English forms, marked as by `N_`.

    The blank that `by` names chooses between them. Left out, that is {count}, or else the first.
    """

    many: str
    by: str

    def __new__(cls, one: str, many: str = "", by: str = "") -> Self:
        template = super().__new__(cls, one)
        template.many, template.by = many, by
        return template

    def number(self, details: Mapping[str, object]) -> int:
        """What gettext chooses a form by. A figure may come signed or grouped, and a fraction counts as several."""
        by = self.by or ("count" if "{count}" in self.many else re.findall(r"{(\w+)", self.many)[0])
        figure = str(details[by]).lstrip("+-−").replace(",", "")
        return int(figure) if figure.isdecimal() else 2


def _one_line(value: object) -> str:
    text = "".join(c if c.isprintable() or c == "\u200d" else " " for c in str(value))
    return text if len(text) <= SHOWN else clipped(text, SHOWN) + "…"


class Malformed(ValueError):
    """Input that cannot be understood: not cards, not an option, not a record. A detail may be its cause."""

    def __init__(self, template: str, **details: object) -> None:
        super().__init__(template)
        self.template = template
        self.details = {
            name: value if isinstance(value, Malformed) else _one_line(value) for name, value in details.items()
        }

    def __str__(self) -> str:
        template = self.template
        if isinstance(template, Plural) and template.number(self.details) != 1:
            template = template.many
        return template.format(**self.details)
