"""A stage and its goals in words. The career lies above this package, so they come as plain values."""

from game.rules import RuleSet
from game.rules.errors import N_, Plural
from game.text.language import Translate
from game.text.statement import signed

_BRIEFS = {
    "match": N_("Run out of cards before they do."),
    "shutout": N_("Go out before somebody has played a single card."),
    "poor": N_("No 2, no bomb, and at most one ace. It can still be won."),
    "hopeless": N_("This hand has next to no chance. Shed all that you can."),
    "guard": N_("You take over a deal under way. The next player has one card left."),
    "master": N_("The Master has played this very hand against the same opponents."),
    "endgame": N_("Every hand lies open, and they defend perfectly. There is a sure win."),
}
_PLAIN = {"win": N_("Be first out"), "shutout": N_("Shut someone out"), "guard": N_("Stop the last card")}


def brief_text(_: Translate, kind: str, rules: RuleSet) -> str:
    if kind == "shutout" and rules.shutout_at:
        return _("Go out while somebody still holds {cards} cards or more.", cards=rules.shutout_at)
    return _(_BRIEFS[kind])


def goal_text(_: Translate, deals: int, measure: str, amount: int, by: int) -> str:
    match measure:
        case "top":
            return _(Plural("Top score in {deals} deal", "Top score in {deals} deals"), deals=deals)
        case "plays":
            return _(Plural("Win within {plays} play", "Win within {plays} plays"), plays=amount)
        case "points" if amount < 0:
            return _("Lose {points} or less", points=-amount)
        case "points":
            return _("Score {points} or more", points=amount)
        case "master" if by > 1:
            return _("Beat the Master by {points}", points=by)
        case "master" if by:
            return _("Beat the Master's {score}", score=signed(amount))
        case "master":
            return _("Match the Master's {score}", score=signed(amount))
    return _(_PLAIN[measure])


def outcome_line(_: Translate, open_hands: bool, passed: bool, points: int) -> str:
    if open_hands:
        return _("You found the way out.") if passed else _("This deal could have been won.")
    return _("Your score: {points}", points=signed(points))


def outcome_note(_: Translate, stars: int, without_hints: int, missing: int) -> str:
    """The try won `stars`, where the same plays would have won those `without_hints`. The stage has some `missing`."""
    if not stars:
        return _("A retry is free, and hints can get you through.")
    if stars < without_hints:
        return _("You took a hint, so this try earns one star.")
    if not missing:
        return _("You hold all three stars of this stage.")
    return _("Come back for the other stars at any time.") if missing > 1 else _("One star is still to be won here.")


def stage_title(_: Translate, number: int, title: str) -> str:
    return _("{number} · {title}", number=number, title=_(title))
