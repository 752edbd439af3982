"""What the solo knockout says."""

from game.protocol.values import Face, Level
from game.rules.errors import N_, Plural
from game.text.bracket_words import TIE_RULE, round_name
from game.text.language import Translate
from game.text.statement import signed
from game.text.words import player_name

CUP_NAMES: dict[Level, str] = {"easy": N_("Easy Cup"), "normal": N_("Normal Cup"), "master": N_("Master Cup")}
PRIZE_NAMES = (N_("Last nine"), N_("Finalist"), N_("Champion"))
THROUGH = (N_("Last nine!"), N_("Into the final!"), N_("Champion!"))
RULES = (
    N_("27 players, three at a table. Each round is six deals under the classic rules, and about seven minutes."),
    N_("Only the one with the most points at each table moves up. Every round starts from zero."),
    TIE_RULE,
    N_("The entry is paid once, and the deals move no coins. Each prize is paid as you reach it, and they add up."),
    N_("Leave whenever you like: your table waits at the same play. Giving up does not return the entry."),
)


def table_title(_: Translate, level: Level, number: int, rounds: int) -> str:
    return f"{_(CUP_NAMES[level])} · {round_name(_, number, rounds)}"


def way_to_the_top(_: Translate, entrants: int, left: int, tables: int) -> str:
    climbing = _("{entrants} set out", entrants=entrants)
    to_go = _(Plural("win {count} more table for the cup", "win {count} more tables for the cup"), count=tables)
    return " · ".join([climbing, *[_("{left} still in", left=left)] * (left < entrants), to_go])


def chase_text(_: Translate, lead: int, deals_left: int) -> str:
    """`lead` is over the better of the other two."""
    left = _(Plural("{count} deal to go", "{count} deals to go"), count=deals_left)
    if not lead:
        return _("{left}, and you share the lead.", left=left)
    template = N_("{left}, and you lead by {gap}.") if lead > 0 else N_("{left}, and you are {gap} behind the leader.")
    return _(template, left=left, gap=abs(lead))


def shortfall_text(_: Translate, missing: int, kept: int, cheapest: bool) -> str:
    lack = _("You are {missing} short of the entry and {kept} to play on with.", missing=f"{missing:,}", kept=kept)
    advice = _("Today's tasks will soon earn it.") if cheapest else _("Try a smaller cup, or today's tasks.")
    return _("{lack} {advice}", lack=lack, advice=advice)


def beaten_text(_: Translate, number: int, rounds: int, winner: Face, theirs: int, mine: int | None) -> str:
    """Without `mine`, the player gave up."""
    name, stage = player_name(_, winner), round_name(_, number, rounds)
    if mine is None:
        return _("{round}: you gave up, and {name} won the table.", round=stage, name=name)
    points = {"theirs": signed(theirs), "mine": signed(mine)}
    return _("{round}: {name} won the table with {theirs}, to your {mine}.", round=stage, name=name, **points)
