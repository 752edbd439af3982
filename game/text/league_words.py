"""What the league says. A `division` is its untranslated name, and a `lead` is the player's."""

from collections.abc import Sequence
from typing import Literal

from game.protocol.values import Face
from game.rules.errors import N_, Plural
from game.text.language import Translate
from game.text.rule_words import preset_name
from game.text.words import player_name

Aim = Literal["title", "promotion", "trophy", "safety"]

RULES = (
    (
        N_("The same hand for all three"),
        N_(
            "You and two rivals each play the very same hand, at a table of your own, against the same two house "
            "players. Nobody can blame the cards."
        ),
    ),
    (
        N_("Losing less is winning"),
        N_(
            "Deals in a fixture: {deals}. The best total comes first. If you lose 3 with a bad hand and a rival "
            "loses 10 with it, you have gained 7."
        ),
    ),
    (
        N_("The table"),
        N_(
            "Rounds in a season: {rounds}, two against each rival. First place scores {first} in the table, and "
            "second {second}. Level players go by first places, then by their totals."
        ),
    ),
    (
        N_("Up and down"),
        N_(
            "Finish in the top two, and you go up a division. Finish in the bottom two, and you go down. The "
            "characters stay in their own divisions."
        ),
    ),
    (
        N_("Prizes"),
        N_(
            "It is free, and no deal costs you coins. A fixture pays {gold}, {silver} or {bronze}. Every season "
            "pays more at its end, and the top three get trophies."
        ),
    ),
    (
        N_("In your own time"),
        N_("There is no deadline. Leave when you like, and go on later from the same play. There are no hints."),
    ),
)
"""赛制: headings and texts."""

_PLACES = (N_("You come first!"), N_("You come second"), N_("You come third"))
_LABELS = (N_("{division} 1st"), N_("{division} 2nd"), N_("{division} 3rd"))
_CHASING: dict[Aim, str] = {
    "title": N_("The top of the table is {gap} away"),
    "promotion": N_("Promotion is {gap} away"),
    "trophy": N_("A trophy is {gap} away"),
    "safety": N_("Safety is {gap} away"),
}


def division_name(_: Translate, division: str) -> str:
    return _("{division} League", division=_(division))


def fixture_title(_: Translate, division: str, round_: int) -> str:
    return _("{division} · round {number}", division=division_name(_, division), number=round_)


def terms(_: Translate, preset: str, deals: int) -> str:
    return f"{preset_name(_, preset)} · {_(Plural('{deals} deal', '{deals} deals', by='deals'), deals=deals)}"


def scoring(_: Translate, first: int, second: int) -> str:
    return _("1st: {first} · 2nd: {second}", first=first, second=second)


def trophy_label(_: Translate, division: str, place: int) -> str:
    return _(_LABELS[place - 1], division=_(division))


# Before a fixture.


def next_headline(_: Translate, round_: int, begun: bool) -> str:
    return _("Now · round {number}", number=round_) if begun else _("Next · round {number}", number=round_)


def last_meeting(_: Translate, lead: int | None) -> str:
    if lead is None:
        return _("A first meeting")
    if not lead:
        return _("Last time: a tie")
    return _("You won by {lead}", lead=lead) if lead > 0 else _("You lost by {lead}", lead=-lead)


def so_far(_: Translate, played: int, deals: int) -> str:
    return _("Played so far: {played}/{deals}", played=played, deals=deals)


def opening_aim(_: Translate) -> str:
    return _("Same cards for all. Skill decides!")


def holding(_: Translate, aim: Aim) -> str:
    return _("You lead the table. Hold on!") if aim == "title" else _("You are in a promotion place!")


def chasing(_: Translate, aim: Aim, gap: int) -> str:
    return _(_CHASING[aim], gap=gap) if gap else _("Level with the place you need!")


def playing_on(_: Translate, prize: int) -> str:
    return _("First place still pays {prize}", prize=prize)


def others_still_playing(_: Translate) -> str:
    return _("The other tables are still playing…")


# At the table.


def rivals_still_playing(_: Translate) -> str:
    return _("Your rivals are still playing this hand…")


def deal_verdict(_: Translate, mine: int, theirs: Sequence[tuple[Face, int]], place: int, lead: int) -> str:
    """What the deal was worth beside the rivals' play of it, and how the fixture stands."""
    if lead > 0:
        standing = _("You lead the fixture by {lead}.", lead=lead)
    elif lead:
        standing = _("You are No. {place}, and trail by {gap}.", place=place, gap=-lead)
    else:
        standing = _("You share the lead.")
    return _("{verdict} {standing}", verdict=_beside(_, mine, theirs), standing=standing)


def _beside(_: Translate, mine: int, theirs: Sequence[tuple[Face, int]]) -> str:
    (worse, least), (better, most) = sorted(theirs, key=lambda each: each[1])
    if mine > most:
        return _("A loss, but smaller than both rivals': you gain!") if mine < 0 else _("You played this hand best!")
    if mine > least:
        name, gain = player_name(_, worse), mine - least
        if mine < 0:
            return _("A loss, but {gain} smaller than {name}'s.", name=name, gain=gain)
        return _("You made {gain} more of it than {name}.", name=name, gain=gain)
    if mine == most:
        return _("Both rivals lost as much: no harm done.") if mine < 0 else _("All three of you made the same of it.")
    return _("{name} made {gain} more of the same hand.", name=player_name(_, better), gain=most - mine)


def fixture_verdict(_: Translate, place: int, league_points: int) -> str:
    return _("That was the last deal. Your place: {place}. For the table: +{gain}.", place=place, gain=league_points)


# Afterwards.


def place_headline(_: Translate, place: int) -> str:
    return _(_PLACES[place - 1])


def fixture_story(_: Translate, place: int, total: int) -> str:
    if place == 1 and total < 0:
        return _("They were bad hands, and nobody lost less with them than you.")
    if place == 1:
        return _("Nobody made more of these hands than you.")
    if total > 0:
        return _("They were good hands, and a rival made even more of them.")
    return _("All three of you held the same hands. The best total wins.")


def season_headline(_: Translate, place: int, move: int) -> str:
    if place == 1:
        return _("Champion!")
    return {1: _("Promoted!"), 0: _("The season is over"), -1: _("Relegated")}[move]


def season_story(_: Translate, division: str, place: int, move: int, after: str) -> str:
    details = {"division": division_name(_, division), "place": place, "after": division_name(_, after)}
    if move > 0:
        return _("Place {place} in the {division}. Next season you play in the {after}!", **details)
    if move < 0:
        return _("Place {place} in the {division}. Win your way back from the {after}!", **details)
    return _("Place {place} in the {division}. You play there again next season.", **details)
