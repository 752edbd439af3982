"""What the home screen proposes, in both languages. Where `played` is None, it is not begun."""

from collections.abc import Callable, Sequence
from datetime import date

from game.protocol.agenda import Activity, Proposal
from game.protocol.values import Face, Level, Words
from game.rules import RuleSet
from game.rules.errors import N_, Plural
from game.text.bracket_words import round_name
from game.text.daily_words import date_text, deals_title, weekday_name
from game.text.knockout_words import table_title
from game.text.language import Translate, both, in_both
from game.text.league_words import division_name
from game.text.rule_words import preset_name, rules_name
from game.text.statement import signed
from game.text.words import player_name, table_name

_GO_ON, _LOOK = N_("Go on"), N_("Take a look")

_Writer = Callable[[Translate], str]


def _proposal(
    activity: Activity,
    title: _Writer,
    line: _Writer,
    verb: str,
    brief: _Writer | None = None,
    faces: Sequence[Face] = (),
) -> Proposal:
    return Proposal(activity, in_both(title), in_both(line), both(verb), in_both(brief or title), tuple(faces))


def _parts(*parts: str) -> str:
    return " · ".join(parts)


def _so_far(_: Translate, played: int, deals: int) -> str:
    return _("On deal {number} of {total}", number=min(played + 1, deals), total=deals)


def match_line(rules: RuleSet, level: Level, number: int, deals: int) -> Words:
    return in_both(lambda _: f"{rules_name(_, rules)} · {table_name(_, level)} · {number}/{deals}")


def match(line: Words, faces: tuple[Face, ...]) -> Proposal:
    title = both(N_("Unfinished match"))
    return Proposal("match", title, line, both(_GO_ON), title, faces)


def knockout(level: Level, round_: int, rounds: int, played: int, deals: int) -> Proposal:
    return _proposal(
        "knockout",
        lambda _: table_title(_, level, round_, rounds),
        lambda _: _parts(_("Knockout"), _so_far(_, played, deals)),
        _GO_ON,
        lambda _: _("Resume knockout"),
    )


def knockout_news() -> Proposal:
    return _proposal("knockout", lambda _: _("Knockout"), lambda _: _("Your result is in"), _LOOK)


def fixture(number: int, rivals: Sequence[Face], played: int | None, deals: int) -> Proposal:
    def line(_: Translate) -> str:
        if played is not None:
            return _so_far(_, played, deals)
        return _("{one} and {other} await", one=player_name(_, rivals[0]), other=player_name(_, rivals[1]))

    verb = N_("Start") if played is None else _GO_ON
    return _proposal("fixture", lambda _: _("League round {number}", number=number), line, verb, faces=rivals)


def season_played(division: str) -> Proposal:
    return _proposal("fixture", lambda _: division_name(_, division), lambda _: _("The season is played out"), _LOOK)


def same_deals(day: date, today: date, preset: str, faces: Sequence[Face], played: int | None, deals: int) -> Proposal:
    def line(_: Translate) -> str:
        return _parts(preset_name(_, preset), _("Same for all") if played is None else _so_far(_, played, deals))

    verb = N_("Go") if played is None else _GO_ON
    return _proposal("same_deals", lambda _: deals_title(_, day, today), line, verb, faces=faces)


def tutorial() -> Proposal:
    return _proposal("tutorial", lambda _: _("Tutorial"), lambda _: _("Five short lessons"), N_("Learn"))


def first_game() -> Proposal:
    return _proposal("first_game", lambda _: _("Your first game"), lambda _: _("A seat is waiting for you"), N_("Deal"))


def mistakes(due: int) -> Proposal:
    count = Plural("{count} mistake to try again", "{count} mistakes to try again")
    return _proposal(
        "mistakes",
        lambda _: _("Mistake book"),
        lambda _: _(count, count=due),
        N_("Practise"),
        lambda _: _("Mistakes due: {count}", count=due),
    )


def week(task: str, done: int, goal: int, reward: int) -> Proposal:
    def title(_: Translate) -> str:
        return _("Task of the week")

    if done >= goal:
        return _proposal(
            "week_prize",
            title,
            lambda _: _("Done! Its prize is {prize}", prize=f"{reward:,}"),
            N_("Claim"),
            lambda _: _("The week's prize"),
        )
    return _proposal(
        "week",
        title,
        lambda _: f"{_(task, goal=goal)} · {done}/{goal}",
        N_("Go"),
        lambda _: _("This week: {done}/{goal}", done=done, goal=goal),
    )


def journey(place: str, number: int, faces: Sequence[Face]) -> Proposal:
    def line(_: Translate) -> str:
        return _parts(_(place), _("Stage {number}", number=number))

    return _proposal("journey", lambda _: _("Journey"), line, N_("Go"), faces=faces)


# On the tiles.


def day_line(_: Translate, today: date) -> str:
    return f"{date_text(_, today)} {weekday_name(_, today)}"


def daily_line(_: Translate, played: int, deals: int, points: int) -> str:
    if played == deals:
        return _("Done: {total}", total=signed(points))
    return _("Deals {played}/{total}", played=played, total=deals)


def league_line(_: Translate, division: str, place: int | None) -> str:
    return (
        division_name(_, division)
        if place is None
        else _("{division} · no. {place}", division=_(division), place=place)
    )


def knockout_line(_: Translate, round_: int | None, rounds: int, cups: int) -> str:
    if round_ is not None:
        return round_name(_, round_, rounds)
    return _("Cups won: {count}", count=cups) if cups else _("27 for one cup")
