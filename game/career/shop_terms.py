"""The shop's shelves, and how what is not for sale is earned."""

from game.career.cosmetics import Cosmetic, Kind
from game.career.league.divisions import DIVISIONS
from game.rules.errors import N_, Plural
from game.text.language import Translate
from game.text.league_words import division_name
from game.text.rank_words import rank_title

SHELVES: dict[Kind, tuple[str, str]] = {
    "costume": (N_("Costumes"), N_("Any mascot can wear it, and everybody at your table sees it.")),
    "frame": (N_("Frames"), N_("It rings your portrait, and stands behind you at every table.")),
    "prop": (N_("Props"), N_("Throw it from the chat panel, as often as you like.")),
    "victory": (N_("Victories"), N_("The whole table sees it whenever you win a deal.")),
    "back": (N_("Card backs"), N_("It shows at your tables, and in the rooms that you host.")),
    "place": (N_("Card tables"), N_("It shows at your tables, and in the rooms that you host.")),
}
"""Each one's name, and where what is on it shows."""


def terms_of(_: Translate, cosmetic: Cosmetic) -> str:
    goal = cosmetic.goal
    match cosmetic.deed:
        case "stage":
            return _("Pass stage {stage} of the journey, and it is yours.", stage=goal)
        case "rank":
            return _("Become a {rank}, and it is yours.", rank=rank_title(_, goal))
        case "division":
            return _("Climb to the {league}, and it is yours.", league=division_name(_, DIVISIONS[goal - 1].name))
        case "cups":
            return _(Plural("Win a knockout, and it is yours.", "Win {count} knockouts, and it is yours."), count=goal)
    return _("Finish the day's deals on {goal} days, and it is yours. They need not be in a row.", goal=goal)


def short_terms_of(_: Translate, cosmetic: Cosmetic) -> str:
    """For a price tag."""
    goal = cosmetic.goal
    match cosmetic.deed:
        case "stage":
            return _("Stage {number}", number=goal)
        case "rank":
            return rank_title(_, goal)
        case "division":
            return _(DIVISIONS[goal - 1].name)
        case "cups":
            return _(Plural("{count} cup", "{count} cups"), count=goal)
    return _(Plural("{count} daily", "{count} dailies"), count=goal)
