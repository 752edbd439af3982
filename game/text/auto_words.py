"""What the coach says of the turns that 托管 or the clock took for a person."""

from game.rules.errors import Plural
from game.text.language import Translate


def auto_remark(_: Translate, own: bool) -> str:
    """In a replay, at such a turn of the seat that is reviewed, or of another."""
    return _("Auto took this turn, so it does not count for or against you.") if own else _("Auto took this turn.")


def left_out_text(_: Translate, count: int) -> str:
    return _(Plural("{count} turn on Auto is left out.", "{count} turns on Auto are left out."), count=count)
