"""A card night's knockout in words."""

from game.protocol.heats import Heat, NightBracket
from game.text.bracket_words import round_name
from game.text.language import Translate


def round_title(_: Translate, fields: tuple[int, ...], round: int) -> str:
    cut = _("{entered} → {left}", entered=fields[round], left=(*fields, 1)[round + 1])
    return f"{round_name(_, round, len(fields))} · {cut}"


def stakes_text(_: Translate, heat: Heat) -> str:
    """For a table whose players are out."""
    return _("For places {best}–{worst}", best=heat.best, worst=heat.worst)


def heat_text(_: Translate, bracket: NightBracket, table: int, deal: int) -> tuple[str, str]:
    """What that table plays for in the match's deal of that number, and which deal of its round that is."""
    round = bracket.rounds[index := bracket.round_of(deal)]
    heat, deals = round.heats[min(table, len(round.heats) - 1)], round.until - round.after
    stakes = round_name(_, index, len(bracket.fields)) if heat.best == 1 else stakes_text(_, heat)
    return stakes, _("Deal {number}/{deals}", number=max(1, deal - round.after), deals=deals)


def who_goes_on(_: Translate, fields: tuple[int, ...], round: int, seats: int) -> str:
    if round + 1 == len(fields):
        return _("The most points in the final take the title.")
    if (spare := fields[round + 1] - fields[round] // seats) > 0:
        return _("Each table's winner goes on, and so do the best {spare} of the rest.", spare=spare)
    return _("Each table's winner goes on.") if spare == 0 else _("The winners with the most points go on.")


def verdict_text(_: Translate, bracket: NightBracket, member: int) -> str:
    """Where that member stands."""
    if (heat := bracket.current.heat_of(member)) is None:
        return _("You are watching this knockout.")
    if bracket.places:
        place = bracket.places.index(member) + 1
        return _("You are the champion!") if place == 1 else _("You finished in place {place}.", place=place)
    if heat.best > 1:
        return _("You are out, but places {best}–{worst} are still to play for.", best=heat.best, worst=heat.worst)
    if len(bracket.rounds) == 1:
        return round_title(_, bracket.fields, 0)
    if len(bracket.rounds) == len(bracket.fields):
        return _("You are through to the final!")
    return _("You are among the last {field}!", field=heat.worst)
