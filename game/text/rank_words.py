"""Ranks, ratings, luck and skill in the reader's words."""

from game.coach.rating import Rating
from game.rules.errors import N_, Plural
from game.text.language import Translate

TITLES = (
    N_("Wood Player"),
    N_("Bronze Player"),
    N_("Silver Player"),
    N_("Gold Player"),
    N_("Jade Player"),
    N_("Amethyst Player"),
    N_("Card King"),
)

# By whether luck, and then skill, was bad, even or good.
_SUMMINGS_UP = (
    (
        N_("Poor cards, and mistakes cost you more on top."),
        N_("You played steadily; the cards were poor."),
        N_("The cards were poor, but your play won points back."),
    ),
    (
        N_("The cards were fair; fewer mistakes will pay."),
        N_("Fair cards, and steady play."),
        N_("The cards were fair; your play made the difference."),
    ),
    (
        N_("Good cards, and they could have earned more."),
        N_("Good cards, and steady play."),
        N_("Good cards, and you played them well."),
    ),
)
# In stakes, for one deal. Over many they grow with the square root, as chance does.
_EVEN_LUCK, _EVEN_SKILL = 3.0, 1.0


def rank_title(_: Translate, rank: int) -> str:
    return _(TITLES[rank - 1]) if rank else _("No rank yet")


def rating_text(_: Translate, rating: Rating, provisional: bool) -> str:
    figures = f"{rating.rating} ± {rating.margin}"
    return _("{rating} (provisional)", rating=figures) if provisional else figures


def rating_change_text(_: Translate, before: int, after: int, counted: int, points: int) -> str:
    """With the reason, wherever the change would seem unfair."""
    if not counted:
        return _("Your rating stays at {rating}: only choices that you make without help count.", rating=after)
    if before == after:
        return _("Your rating stays at {rating}.", rating=after)
    change = _("Rating {before} → {after}", before=before, after=after)
    if after < before and points > 0:
        return _("{change}: you won, but it goes by choices, and these were below your usual.", change=change)
    if after > before and points < 0:
        return _("{change}: you lost, but it goes by choices, and these were above your usual.", change=change)
    return change


def summing_up(_: Translate, luck: float, skill: float, deals: int) -> str:
    """Both are sums over that many deals, in stakes."""

    def grade(total: float, even: float) -> int:
        return 1 if abs(total) <= even * deals**0.5 else 2 * (total > 0)

    return _(_SUMMINGS_UP[grade(luck, _EVEN_LUCK)][grade(skill, _EVEN_SKILL)])


def way_up(_: Translate, rank: int, points: int, choices: int) -> list[str]:
    """From that rank to the next, which needs so many more points of rating and unaided choices."""
    if rank == len(TITLES):
        return [_("The highest rank of all")]
    title = rank_title(_, rank + 1)
    wanted = _(Plural("{choices} more unaided choice", "{choices} more unaided choices"), choices=choices)
    if not rank and choices:
        return [wanted, _("earn your first rank")]
    if points:
        more = _(Plural("and {choices} unaided choice", "and {choices} unaided choices"), choices=choices)
        return [_("{points} more to {rank}", points=points, rank=title), *[more] * bool(choices)]
    if choices:
        return [wanted, _("to reach {rank}", rank=title)]
    return [_("Play one more deal to move up")]
