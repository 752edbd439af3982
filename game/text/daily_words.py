"""每日 in words: dates, the almanac's sayings, a result beside par, and the line that is sent to friends."""

from datetime import date

from game.rules import RuleSet
from game.rules.errors import N_, Plural
from game.text.language import Translate
from game.text.rule_words import passing_text, preset_name
from game.text.statement import signed

_MONTHS = N_("January February March April May June July August September October November December")
_SHORT_MONTHS = N_("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")
_WEEKDAYS = N_("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
_SHORT_WEEKDAYS = N_("Mon Tue Wed Thu Fri Sat Sun")
_GOOD = (
    N_("count the cards"),
    N_("plan your hand"),
    N_("keep a way back"),
    N_("watch who passes"),
    N_("take your time"),
    N_("call the family"),
    N_("brew some tea"),
    N_("review a deal"),
)
_BAD = (
    N_("play in a hurry"),
    N_("forget the 2s"),
    N_("blame the cards"),
    N_("stay up late"),
    N_("sit too long"),
    N_("gloat too soon"),
    N_("miss a last card"),
    N_("argue over points"),
    N_("skip a meal"),
)


def month_name(_: Translate, day: date) -> str:
    return _(_MONTHS).split()[day.month - 1]


def weekday_name(_: Translate, day: date) -> str:
    return _(_WEEKDAYS).split()[day.weekday()]


def near_day_name(_: Translate, day: date, today: date) -> str:
    """For one within a week of today."""
    return _("Today") if day == today else _(_SHORT_WEEKDAYS).split()[day.weekday()]


def date_text(_: Translate, day: date) -> str:
    return _("{day} {month}", day=day.day, month=_(_SHORT_MONTHS).split()[day.month - 1])


def good_today(_: Translate, day: date) -> str:
    return _(_GOOD[day.toordinal() % len(_GOOD)])


def bad_today(_: Translate, day: date) -> str:
    return _(_BAD[day.toordinal() % len(_BAD)])


def deals_title(_: Translate, day: date, today: date) -> str:
    return _("Today's deals") if day == today else _("Deals of {date}", date=date_text(_, day))


def against_par(_: Translate, lead: int) -> str:
    if not lead:
        return _("Level with the Master")
    above = Plural("{count} point above the Master", "{count} points above the Master")
    below = Plural("{count} point below the Master", "{count} points below the Master")
    return _(above if lead > 0 else below, count=abs(lead))


def progress_text(_: Translate, played: int, deals: int, lead: int | None) -> str:
    """`lead` is over par in the deals that are played, and None while par is being worked out."""
    if not played:
        return _(Plural("{count} deal, one try, no hints", "{count} deals, one try, no hints"), count=deals)
    standing = _("The Master is still playing") if lead is None else against_par(_, lead)
    return standing if played == deals else f"{played}/{deals} · {standing}"


def standing_text(_: Translate, total: int, lead: int | None) -> str:
    if lead is None:
        return _("So far {total}.", total=signed(total))
    return _("So far {total}. {standing}.", total=signed(total), standing=against_par(_, lead))


def rules_line(_: Translate, rules: RuleSet) -> str:
    seats = _("A table of {seats}", seats=rules.players)
    return f"{seats} · {passing_text(_, rules)}"


def way_on_text(_: Translate, played: int, begun: bool) -> str:
    return _("Go on with deal {number}", number=played + 1) if begun else _("Start")


def left_over_text(_: Translate, day: date) -> str:
    return _("The deals of {date} are waiting for you", date=date_text(_, day))


def month_title(_: Translate, day: date) -> str:
    return _("All of {month}", month=month_name(_, day))


def month_note(_: Translate, days: int, firsts: int) -> str:
    played = _(Plural("{count} day", "{count} days"), count=days)
    return f"{played} · " + _(Plural("{count} first place", "{count} first places"), count=firsts) if firsts else played


def share_text(_: Translate, day: date, preset: str, name: str, total: int, lead: int | None, code: str) -> str:
    about = {"date": date_text(_, day), "rules": preset_name(_, preset), "name": name, "total": signed(total)}
    result = _("Paodekuai, deals of {date} ({rules}): {name} {total}", **about)
    verdict = [] if lead is None else [against_par(_, lead)]
    return " · ".join([result, *verdict, _("Copy this and paste it under Daily to compare: {code}", code=code)])
