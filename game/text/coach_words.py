"""The coach's sentences. In a template, stars mark the words that a screen colours."""

import re
from typing import NamedTuple

from game.coach.claims import EVEN, Chances, Claim, Counted, Fault, Merit
from game.coach.merits import merit_of, with_its_count
from game.coach.play_facts import PlayFacts
from game.coach.reasons import reason_for
from game.protocol.review import Tone
from game.rules import View
from game.rules.cards import Cards
from game.rules.errors import N_, Plural
from game.text.language import Translate
from game.text.play_names import listed, named, noun, play_name, still_out, together

_PLAIN: Tone = "plain"
# Beside a count that speaks for the better play, these faults are the lesser half.
_SAID_SECOND = (Fault.BEATABLE, Fault.TOO_LOW)

CLAUSES: dict[Counted | Fault | Merit, str] = {
    Counted.HIGHEST: N_("the highest {kind} still out is *{groups}*"),
    Counted.NO_PAIR: N_("*no pair* is still out"),
    Counted.ONLY_PAIRS: N_("no pair is still out but *{groups}*"),
    Counted.NONE_ABOVE: N_("*no {kind}* still out beats {group}"),
    Counted.ONLY_ABOVE: N_("no {kind} still out beats {group} but *{groups}*"),
    Counted.CARDS_ABOVE: Plural("*{count} card* still out beats {group}", "*{count} cards* still out beat {group}"),
    Counted.PLAYS_ABOVE: Plural(
        "the cards still out make *{count} {kind}* above {group}",
        "the cards still out make *{count} {kind}s* above {group}",
    ),
    Counted.PASSED: N_("the others' passes show that none of them holds *{groups}*"),
    Counted.FEW_CARDS: Plural("nobody else has more than *{count} card*", "nobody else has more than *{count} cards*"),
    Counted.NO_BOMB: N_("*no bomb* is still out"),
    Fault.LIABLE: N_("the next player has one card, and if {made} lets it go *you pay for everyone*"),
    Fault.ALREADY_WON: N_("you are likely to win either way, but {made} *may let the others shed cards*"),
    Fault.ALREADY_LOST: N_("a win is unlikely, and *every card that you keep costs points*"),
    Fault.LETS_IN: N_("somebody has yet to play, and {made} *may let them escape a shut-out*"),
    Fault.ENDS_SPRING: N_("nobody else has played, and {made} *may cost you the spring*"),
    Fault.FEEDS_ONE_CARD: N_("the next player has one card, and {made} *may let it go*"),
    Fault.LETS_OUT: N_("somebody is down to {count}, and *could go out on* {made}"),
    Fault.BREAKS: N_("{made} *breaks up {group}*"),
    Fault.WASTES_BOMB: N_("{made} *does not count as a bomb*"),
    Fault.SPLITS: N_("{made} *splits {group}*"),
    Fault.MORE_TURNS: Plural(
        "after {made} you *still need {count} turn*", "after {made} you *still need {count} turns*"
    ),
    Fault.COULD_RIDE: N_("{made} *could have gone along with {group}* as a kicker"),
    Fault.STRANDS: N_("{made} *leaves {ranks} stranded*"),
    Fault.SPENDS: N_("{made} is *spent too soon*, with {groups} still to get rid of"),
    Fault.SPENDS_HIGH: N_("{made} is *spent too soon*"),
    Fault.OVERPAYS: N_("{made} is *higher than it need be*"),
    Fault.CARRIES: N_("{made} *throws away {ranks} as a kicker*"),
    Fault.CARRIES_A_PAIR: N_("{made} *gives away a pair*, and keeps the loose {ranks}"),
    Fault.USES_UP: N_("{made} *uses up {ranks}*, which your small singles need to win the lead"),
    Fault.DOUBLES_A_LOSS: N_("a win is unlikely, and {made} *doubles what you pay*"),
    Fault.LETS_ESCAPE: N_("somebody still holds {count}, and {made} *may let them escape a shut-out*"),
    Fault.WEAK_BLOCK: N_("somebody is down to {count}, and {made} *may not stop them*"),
    Fault.FEEDS_A_SHORT_HAND: N_("somebody is down to {count}, and {made} *lets them slip a small card through*"),
    Fault.KEEPS_SINGLES: N_("somebody has one card, and {made} *leaves you {ranks} to lead to them*"),
    Fault.LEAVES_OUT: N_("{made} *could have taken {ranks} along*"),
    Fault.SPENDS_IN_VAIN: N_("{made} *may be spent without winning the lead*"),
    Fault.DOUBLES_TOO_SOON: N_("{made} *doubles the stakes*, with {groups} still to get rid of"),
    Fault.TOO_LOW: N_("{made} is *too low to hold the trick*"),
    Fault.BEATABLE: N_("{made} *may be beaten*"),
    Fault.NO_WAY_BACK: N_("if {made} is beaten, you have *nothing to win it back with*"),
    Fault.HIGH_FIRST: N_("{made} is *the higher one, played first*"),
    Fault.SHEDS_FEW: N_("{made} *sheds only {count}*"),
    Fault.PASSES: N_("you *passed with a play in hand*"),
    Fault.PASSES_UNPLAYED: N_("you have yet to play, and passing *risks a shut-out*"),
    Fault.PASSES_WITH_TOO_MANY: Plural(
        "you passed, and {count} card left *still counts as a shut-out*",
        "you passed, and {count} cards left *still count as a shut-out*",
    ),
    Fault.PASSES_NEAR_END: N_("you *passed to a player who is down to {count}*"),
    Fault.SPARES_THE_BID: N_("any play against the bidder wins at once, and *you passed*"),
    Fault.WINS_LESS: N_("{made} wins too, but *for less*"),
    Fault.RISKS_THE_BID: N_("after {made}, *the bid's chance is {chance}*"),
    Fault.FORFEITS_CASH: N_("{made} *gives up cash for {group}*"),
    Fault.JUDGEMENT: N_("this one is *a matter of judgement*"),
    Merit.GOES_OUT: N_("play {better} and *go out*"),
    Merit.SURE: N_("*play {better} and the win is sure*"),
    Merit.SURE_LATER: N_("nobody can beat {group}: *play {better} and the win is sure*"),
    Merit.SURE_RETAKING: N_("play {better}, take the lead back with {group}, and *the win is sure*"),
    Merit.SURE_RETAKING_LATER: N_("{group} can take the lead back: *play {better} and the win is sure*"),
    Merit.SURE_WITH_IT_LAST: N_("play {better}, *leave {made} for last, and the win is sure*"),
    Merit.SURE_ANYWAY: N_("{instead}, and *the win is sure whatever they do*"),
    Merit.SPARE: N_("play *the spare {better}*"),
    Merit.LEAVES: N_("play {better}, which *leaves {groups}*"),
    Merit.PASSES_SHOW: N_("the others' passes show that *nobody can beat {better}*"),
    Merit.UNBEATABLE: N_("play {better}, which *nobody can beat*"),
    Merit.TOP: N_("play {better}, which *only a bomb can beat*"),
    Merit.WAY_BACK: N_("lead {better}, and keep *{group} to win the lead back*"),
    Merit.KEEPS: N_("{instead}, and *keep {group} whole*"),
    Merit.WHOLE: N_("play {better} *in one go*"),
    Merit.SAVES: N_("{instead}, and *save {group} for later*"),
    Merit.TURNS: Plural(
        "after {better}, *the rest goes in {count} turn*", "after {better}, *the rest goes in {count} turns*"
    ),
    Merit.LAST_TURN: N_("after {better}, *the rest goes in one play*"),
    Merit.SHEDS: Plural(
        "play {better}, which *sheds {count} card at once*", "play {better}, which *sheds {count} cards at once*"
    ),
    Merit.SHEDS_SAFELY: Plural(
        "play {better}, which *sheds {count} card and has fewer answers*",
        "play {better}, which *sheds {count} cards and has fewer answers*",
    ),
    Merit.SHEDS_AND_SAVES: Plural(
        "shed {count} card with {better}, and *save {group} to win the lead back*",
        "shed {count} cards with {better}, and *save {group} to win the lead back*",
    ),
    Merit.TAKES_THE_LEAD: N_("play {better} to *take the lead and shed more*"),
    Merit.CARRIES_OFF: N_("play {better}, which *carries off the loose {ranks}*"),
    Merit.LOW_FIRST: N_("*play the lower cards first*, {better}, and keep {group} for later"),
    Merit.SAFER: N_("play {better}, which *has fewer answers*"),
    Merit.SAVES_THE_TOP: N_("{group} is the best of its kind: {instead}, and *save it to win the lead back*"),
    Merit.SAVES_CARDS: N_("{better} is enough, and *saves {ranks}*"),
    Merit.SAVES_TO_CARRY: N_("{instead}, and *let {group} carry {ranks}*"),
    Merit.DOUBLES: N_("play {better}, which *takes the lead and doubles the stakes*"),
    Merit.CASHES: N_("play {better}, which *takes the lead and bomb cash* unless it is beaten"),
    Merit.CARRIES_AND_KEEPS: N_("carry {ranks} instead, and *keep {group} whole*"),
    Merit.HARDER: N_("play {better}, which is *harder to beat*"),
    Merit.CARRIES: N_("*carry {ranks}* instead"),
    Merit.HIGHEST_SINGLE: N_("block with *your highest single, {better}*"),
    Merit.TOO_MANY: N_("play {better}, which *a hand of {count} cannot follow*"),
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


def why(_: Translate, view: View, made: Cards, better: Cards, chances: Chances = EVEN) -> Sentence:
    """For a mistake."""
    reason = reason_for(view, made, better, chances)
    halves: list[tuple[Claim, Tone]] = [(reason.merit, "merit")]
    if reason.fault:
        counts = reason.merit.because is not None or reason.merit.says is Merit.PASSES_SHOW
        halves.insert(counts and reason.fault.says in _SAID_SECOND, (reason.fault, "fault"))
    clauses = [_clause(_, claim, view, made, better) for claim, _tone in halves]
    if reason.also:
        halves.insert(1, (reason.also, "fault"))
        second = _clause(_, reason.also, view, made, better, made_as=_("this play"))
        clauses.insert(1, _("also, {claim}", claim=second))
    text = _("; ").join(clauses)
    return sentence(_("{merit}.", merit=text), *(each for half in halves for each in _tones(*half)))


def praise(_: Translate, view: View, tempting: Cards, made: Cards, chances: Chances = EVEN) -> Sentence:
    """For a 妙手."""
    merit = reason_for(view, tempting, made, chances).merit
    obvious = play_name(_, view, tempting) if tempting else _("passing")
    text = _("better than {obvious}: {merit}.", obvious=obvious, merit=_clause(_, merit, view, tempting, made))
    return sentence(text, *_tones(merit, "merit"))


def hint_reason(_: Translate, view: View, cards: Cards) -> str:
    """What speaks for a play."""
    play = PlayFacts(view, cards)
    merit = with_its_count(merit_of(play), play)
    return sentence(_("{merit}.", merit=_clause(_, merit, view, cards, cards)), *_tones(merit, "merit")).text


def likelihood(_: Translate, chance: float) -> str:
    """For a chance that comes from imagined hands, and so is never a certainty."""
    if chance < 0.01 or chance > 0.99:
        return _("under 1%") if chance < 0.01 else _("over 99%")
    return _("about {chance}", chance=f"{chance:.0%}")


def _tones(claim: Claim, tone: Tone) -> tuple[Tone, ...]:
    return ("fault", tone) if claim.because else (tone,)


def _clause(_: Translate, claim: Claim, view: View, made: Cards, better: Cards, made_as: str = "") -> str:
    name = play_name(_, view, better)
    groups = (
        still_out(_, claim.groups, view.unseen, claim.says is Counted.ONLY_ABOVE)
        if isinstance(claim.says, Counted)
        else together(_, claim.groups)
    )
    text = _(
        CLAUSES[claim.says],
        made=made_as or (play_name(_, view, made) if made else _("passing")),
        better=name,
        instead=_("play {cards}", cards=name) if better else _("pass"),
        group=claim.group and named(_, claim.group),
        kind=claim.group and noun(_, claim.group),
        groups=groups,
        ranks=listed(_, claim.ranks),
        count=claim.number,
        chance=likelihood(_, claim.chance),
    )
    return (
        _("{fact}: {claim}", fact=_clause(_, claim.because, view, made, better), claim=text) if claim.because else text
    )


def sentence(marked: str, *tones: Tone) -> Sentence:
    """The marked stretches take those tones in turn."""
    marked = re.sub("[^*]", lambda first: first[0].upper(), _NEEDLESS_SPACE.sub("", marked), count=1)
    order: list[Tone] = ["plain", *(each for tone in tones for each in (tone, _PLAIN))]
    return Sentence(tuple((text, tone) for text, tone in zip(marked.split("*"), order, strict=False) if text))
