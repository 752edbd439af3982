"""A play as a player says it: K, 对5, 顺子3–9, 不出, 抢."""

from collections.abc import Iterable, Sequence

from game.rules import Combo, Kind, View
from game.rules.bidding import BidView
from game.rules.cards import Cards
from game.rules.errors import N_
from game.rules.tally import Tally, count, ranks_of
from game.text.language import Translate
from game.text.words import rank_name

_NAMES = {
    Kind.SINGLE: "{top}",
    Kind.PAIR: N_("{top}-{top}"),
    Kind.STRAIGHT: N_("the straight {low}–{top}"),
    Kind.PAIR_CHAIN: N_("the pair chain {low}–{top}"),
    Kind.BOMB: N_("the bomb of {top}s"),
}
_NOUNS = {
    Kind.SINGLE: N_("single"),
    Kind.PAIR: N_("pair"),
    Kind.STRAIGHT: N_("straight"),
    Kind.PAIR_CHAIN: N_("pair chain"),
    Kind.BOMB: N_("bomb"),
}


def play_name(_: Translate, view: View, cards: Cards) -> str:
    """Of a play that is legal in the view."""
    if isinstance(view, BidView):
        return _("Bid") if cards else _("No bid")
    combo = view.judge(cards)
    return named(_, combo) if cards and isinstance(combo, Combo) else _("Pass")


def named(_: Translate, combo: Combo) -> str:
    # In a low straight, the A and the 2 stand below the 3.
    low = min(ranks_of(combo.body), key=lambda rank: (rank <= combo.top, rank))
    if combo.small:
        template = N_("the small bomb of {top}s")
    elif combo.kind in _NAMES:
        template = _NAMES[combo.kind]
    elif combo.width > 1:
        template = N_("the plane {low}–{top}")
    else:
        template = N_("the triple {top}") if count(combo.body, combo.top) == 3 else N_("the four {top}s")
    body = _(template, low=rank_name(low), top=rank_name(combo.top))
    kickers = combo.tally - combo.body
    return _("{body} with {kickers}", body=body, kickers=listed(_, ranks_of(kickers))) if kickers else body


def noun(_: Translate, combo: Combo) -> str:
    """Its kind, whatever it carries."""
    carrier = N_("plane") if combo.width > 1 else N_("triple") if count(combo.body, combo.top) == 3 else N_("four")
    return _(_NOUNS.get(combo.kind, carrier))


def listed(_: Translate, ranks: Sequence[int]) -> str:
    if len(ranks) == 2 and ranks[0] == ranks[1]:
        return _("{rank}, {rank}", rank=rank_name(ranks[0]))
    return _(", ").join(map(rank_name, ranks))


def together(_: Translate, groups: Iterable[Combo]) -> str:
    return _joined(_, [named(_, group) for group in groups])


def _joined(_: Translate, names: list[str]) -> str:
    return _(" and ").join(filter(None, (_(", ").join(names[:-1]), *names[-1:])))


def still_out(_: Translate, plays: Sequence[Combo], unseen: Tally, every_card: bool) -> str:
    """As a player counts them: 77, or with `every_card` 两张 2. Two 10s side by side could not be read."""

    has_tens = any(len(rank_name(play.top)) > 1 for play in plays)

    def name(play: Combo) -> str:
        rank, copies = rank_name(play.top), count(unseen, play.top)
        if play.kind is Kind.SINGLE and every_card and copies > 1:
            return _("{copies} × {rank}", copies=copies, rank=rank)
        return _("{rank}-{rank}", rank=rank) if play.kind is Kind.PAIR and not has_tens else named(_, play)

    return _joined(_, [name(play) for play in plays])
