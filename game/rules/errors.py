"""Bad input, described so that a front end can say it in the reader's language."""

from game.rules.graphemes import clipped

SHOWN = 120


def N_(template: str) -> str:
    """Mark text for the translation catalogue without translating it here."""
    return template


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
        return self.template.format(**self.details)
