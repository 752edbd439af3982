"""The coach's sentences. In a template, stars mark the words that a screen colours."""

import re
from typing import NamedTuple

from game.coach.claims import Claim, Fault, Merit
from game.coach.merits import merit_of
from game.coach.play_facts import PlayFacts
from game.coach.reasons import reason_for
from game.protocol.review import Tone
from game.rules import Combo, Kind, View
from game.rules.bidding import BidView
from game.rules.cards import Cards
from game.rules.errors import N_
from game.rules.tally import count, ranks_of
from game.text.language import Translate
from game.text.words import rank_name

_PLAIN: Tone = "plain"

CLAUSES: dict[Fault | Merit, str] = {
    Fault.HAD_A_SURE_WIN: N_("you *had a sure win*"),
    Fault.LETS_IN: N_("somebody has yet to play, and {made} *may let them escape a shut-out*"),
    Fault.ENDS_SPRING: N_("nobody else has played, and {made} *may cost you the spring*"),
    Fault.FEEDS_ONE_CARD: N_("the next player has one card, and {made} *may let it go*"),
    Fault.LETS_OUT: N_("somebody is down to {number}, and *could go out on* {made}"),
    Fault.BREAKS: N_("{made} *breaks up {group}*"),
    Fault.WASTES_BOMB: N_("{made} *does not count as a bomb*"),
    Fault.SPLITS: N_("{made} *splits {group}*"),
    Fault.MORE_TURNS: N_("after {made} you *still need {number} turns*"),
    Fault.COULD_RIDE: N_("{made} *could have gone along with {group}* as a kicker"),
    Fault.STRANDS: N_("{made} *leaves {ranks} stranded*"),
    Fault.SPENDS: N_("{made} is *spent too soon*, with {number} turns still to go"),
    Fault.SPENDS_HIGH: N_("{made} is *spent too soon*"),
    Fault.OVERPAYS: N_("{made} is *higher than it need be*"),
    Fault.CARRIES: N_("{made} *throws away {ranks} as a kicker*"),
    Fault.TOO_LOW: N_("{made} is *too low to hold the trick*"),
    Fault.BEATABLE: N_("{made} *may be beaten*"),
    Fault.NO_WAY_BACK: N_("if {made} is beaten, you have *nothing to win it back with*"),
    Fault.HIGH_FIRST: N_("{made} is *the higher one, played first*"),
    Fault.SHEDS_FEW: N_("{made} *sheds only {number}*"),
    Fault.PASSES: N_("you *passed with a play in hand*"),
    Fault.PASSES_UNPLAYED: N_("you have yet to play, and passing *risks a shut-out*"),
    Fault.PASSES_WITH_TOO_MANY: N_("you passed, and {number} cards left *still count as a shut-out*"),
    Fault.PASSES_NEAR_END: N_("you *passed to a player who is down to {number}*"),
    Fault.SPARES_THE_BID: N_("any play against the bidder wins at once, and *you passed*"),
    Fault.WINS_LESS: N_("{made} wins too, but *for less*"),
    Fault.RISKS_THE_BID: N_("after {made}, *the bid's chance is {chance}*"),
    Fault.FORFEITS_CASH: N_("{made} *gives up cash for {group}*"),
    Fault.JUDGEMENT: N_("this one is *a matter of judgement*"),
    Merit.GOES_OUT: N_("play {better} and *go out*"),
    Merit.SURE: N_("play {better}, and *nobody can stop you going out*"),
    Merit.PASSES_SHOW: N_("the others' passes show that *nobody can beat {better}*"),
    Merit.UNBEATABLE: N_("play {better}, which *nobody can beat*"),
    Merit.TOP: N_("play {better}, which *only a bomb can beat*"),
    Merit.WAY_BACK: N_("lead {better}, and keep *{group} to win the lead back*"),
    Merit.KEEPS: N_("{instead}, and *keep {group} whole*"),
    Merit.WHOLE: N_("play {better} *in one go*"),
    Merit.SAVES: N_("{instead}, and *save {group} for later*"),
    Merit.TURNS: N_("after {better}, *the rest goes in {number} turns*"),
    Merit.LAST_TURN: N_("after {better}, *the rest goes in one play*"),
    Merit.SHEDS: N_("play {better}, which *sheds {number} cards at once*"),
    Merit.HARDER: N_("play {better}, which is *harder to beat*"),
    Merit.CARRIES: N_("*carry {ranks}* instead"),
    Merit.HIGHEST_SINGLE: N_("block with *your highest single, {better}*"),
    Merit.TOO_MANY: N_("play {better}, which *a hand of {number} cannot follow*"),
    Merit.LONE: N_("*get rid of the lone {better}* first"),
    Merit.WAITS: N_("pass, and *keep your hand as it is*"),
    Merit.FOILS: N_("play {better}, and *the bid fails at once*"),
    Merit.FOILS_WITH_CASH: N_("play {better}, which *ends the bid and collects bomb cash*"),
    Merit.MAKES_THE_BID: N_("play {better}, and *the bid is made*"),
    Merit.SURE_BID: N_("play {better}, and *nobody can stop the bid*"),
    Merit.LEAVES_FOR_LAST: N_("play {better} and *leave {group} for last*, for a chance of {chance}"),
    Merit.BID_CHANCE: N_("play {better}, and *the bid's chance is {chance}*"),
    Merit.PLAIN: N_("the Master would *{instead}*"),
}
_NAMES = {
    Kind.SINGLE: "{top}",
    Kind.PAIR: N_("{top}-{top}"),
    Kind.STRAIGHT: N_("the straight {low}–{top}"),
    Kind.PAIR_CHAIN: N_("the pair chain {low}–{top}"),
    Kind.BOMB: N_("the bomb of {top}s"),
}
# Chinese puts a space beside a card's letter, and none between its own characters or before its punctuation.
_NEEDLESS_SPACE = re.compile(r"(?<=[\u3000-\uffff]) (?=\*?[\u3000-\uffff])|(?<=[\u3000-\uffff]\*) (?=[\u3000-\uffff])")


class Sentence(NamedTuple):
    """In stretches, so that a screen can colour the fault and the merit."""

    parts: tuple[tuple[str, Tone], ...]

    @property
    def text(self) -> str:
        return "".join(text for text, _tone in self.parts)


def plainly(text: str) -> Sentence:
    return Sentence(((text, "plain"),))


def play_name(_: Translate, view: View, cards: Cards) -> str:
    """A play that is legal in the view, as a player says it: K, 对5, 顺子3–9, 不出, 抢."""
    if isinstance(view, BidView):
        return _("Bid") if cards else _("No bid")
    combo = view.judge(cards)
    return _named(_, combo) if cards and isinstance(combo, Combo) else _("Pass")


def why(_: Translate, view: View, made: Cards, better: Cards) -> Sentence:
    """For a mistake."""
    reason = reason_for(view, made, better)
    fault, merit = (_clause(_, claim, view, made, better) for claim in (reason.fault, reason.merit))
    return sentence(_("{fault}; {merit}.", fault=fault, merit=merit), "fault", "merit")


def praise(_: Translate, view: View, made: Cards) -> Sentence:
    """For a decision that is `brilliant`."""
    merit = _clause(_, merit_of(PlayFacts(view, made)), view, made, made)
    return sentence(_("well found, and easy to miss: {merit}.", merit=merit), "merit")


def hint_reason(_: Translate, view: View, cards: Cards) -> str:
    """What speaks for a play."""
    merit = _clause(_, merit_of(PlayFacts(view, cards)), view, cards, cards)
    return sentence(_("{merit}.", merit=merit), "merit").text


def likelihood(_: Translate, chance: float) -> str:
    """For a chance that comes from imagined hands, and so is never a certainty."""
    if chance < 0.01 or chance > 0.99:
        return _("under 1%") if chance < 0.01 else _("over 99%")
    return _("about {chance}", chance=f"{chance:.0%}")


def _clause(_: Translate, claim: Claim, view: View, made: Cards, better: Cards) -> str:
    name = play_name(_, view, better)
    return _(
        CLAUSES[claim.says],
        made=play_name(_, view, made) if made else _("passing"),
        better=name,
        instead=_("play {cards}", cards=name) if better else _("pass"),
        group=claim.group and _named(_, claim.group),
        ranks=_listed(_, claim.ranks),
        number=claim.number,
        chance=likelihood(_, claim.chance),
    )


def sentence(marked: str, *tones: Tone) -> Sentence:
    """The marked stretches take those tones in turn."""
    marked = re.sub("[^*]", lambda first: first[0].upper(), _NEEDLESS_SPACE.sub("", marked), count=1)
    order: list[Tone] = ["plain", *(each for tone in tones for each in (tone, _PLAIN))]
    return Sentence(tuple((text, tone) for text, tone in zip(marked.split("*"), order, strict=False) if text))


def _named(_: Translate, combo: Combo) -> str:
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
    return _("{body} with {kickers}", body=body, kickers=_listed(_, ranks_of(kickers))) if kickers else body


def _listed(_: Translate, ranks: tuple[int, ...]) -> str:
    return _(", ").join(map(rank_name, ranks))
