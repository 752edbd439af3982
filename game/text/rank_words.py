"""Ranks, ratings, luck and skill in the reader's words."""

from game.coach.rating import PLACEMENT
from game.rules import Kind, View
from game.rules.cards import Cards
from game.rules.errors import N_, Plural
from game.text.language import Translate
from game.text.review_words import listed_name
from game.text.words import kind_name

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


def placement_text(_: Translate, done: int) -> str:
    return _("Placement {done}/{deals}", done=done, deals=PLACEMENT)


def rating_change_text(_: Translate, before: int | None, after: int | None, counted: int, points: int) -> str:
    """With the reason, wherever the change would seem unfair. During placement there is no rating."""
    if after is None:
        return _("The rating comes after placement.") if counted else _("Only a deal with an unaided choice counts.")
    if before is None:
        return _("Placement is over: your rating is {rating}.", rating=after)
    if not counted:
        return _("Rating stays at {rating}: only unaided choices count.", rating=after)
    if before == after:
        return _("Rating stays at {rating}.", rating=after)
    change = _("Rating {before} → {after}", before=before, after=after)
    if after < before and points > 0:
        return _("{change}: you won, but chose below your usual.", change=change)
    if after > before and points < 0:
        return _("{change}: you lost, but chose above your usual.", change=change)
    return change


def share_text(share: float | None) -> str:
    """Of best plays. Rounding never makes it perfect."""
    return "–" if share is None else f"{share if share == 1 else min(share, 0.99):.0%}"


def flawless_text(_: Translate, streak: int) -> str:
    return _("Flawless · {streak} in a row", streak=streak) if streak > 1 else _("A flawless deal")


def brilliant_name(_: Translate, view: View, cards: Cards) -> str:
    """A rank alone would not read as a play."""
    name = listed_name(_, view, cards)
    return f"{kind_name(_, Kind.SINGLE)} {name}" if len(cards) == 1 else name


def gain_text(_: Translate, points: float) -> str:
    """Of a 妙手."""
    return _("Beat the obvious play by {points}", points=f"{round(points):,}")


def summing_up(_: Translate, luck: float, skill: float, deals: int) -> str:
    """Both are sums over that many deals, in stakes."""

    def grade(total: float, even: float) -> int:
        return 1 if abs(total) <= even * deals**0.5 else 2 * (total > 0)

    return _(_SUMMINGS_UP[grade(luck, _EVEN_LUCK)][grade(skill, _EVEN_SKILL)])


def way_up(_: Translate, placed: int, rank: int, points: int, choices: int) -> list[str]:
    """Through placement, and then from that rank to the next, which needs so much more rating and unaided choices."""
    if placed < PLACEMENT:
        deals = Plural("{count} more unaided deal", "{count} more unaided deals")
        return [_(deals, count=PLACEMENT - placed), _("and you have a rating")]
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
