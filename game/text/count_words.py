"""The few words that stand under a play, or beside a seat that has passed."""

from game.coach.outside import Outside, Pass, bare
from game.coach.play_facts import PlayFacts
from game.rules import Combo, Kind
from game.rules.board import Turn
from game.rules.errors import Plural
from game.rules.tally import count
from game.text.coach_words import Sentence, sentence
from game.text.language import Translate
from game.text.play_names import named, noun
from game.text.words import rank_name


def passed(_: Translate, proof: Pass) -> str:
    text = _("could not beat {play} at play {number}", number=proof.number, play=named(_, bare(proof.over)))
    return sentence(text).text


def lacks(_: Translate, proof: Pass) -> Sentence:
    over, top = proof.over, rank_name(proof.over.top)
    if over.kind is Kind.SINGLE:
        return sentence(_("has no card above *{top}*", top=top), "fault")
    if over.kind is Kind.PAIR:
        return sentence(_("has no pair above *{top}*", top=top), "fault")
    return sentence(_("has no {kind} that beats *{play}*", kind=noun(_, over), play=named(_, bare(over))), "fault")


def step_note(_: Translate, outside: Outside, line: list[Combo], place: int) -> str:
    """Why that play of a sure line holds."""
    combo = line[place]
    if place == len(line) - 1:
        return _("Go out")
    if not combo.tally:
        return _("Let it go by")
    if safe := _why_it_is_safe(_, outside, combo):
        return safe
    after = line[place + 1]
    higher = (after.kind, after.width) == (combo.kind, combo.width) and after.power > combo.power
    return _("Take it back if beaten") if higher or after.kind is Kind.BOMB else _("Safe even if beaten")


def move_note(_: Translate, seat: int, turns: list[Turn], place: int) -> str:
    """On that turn of the best defence against the seat."""
    turn, earlier = turns[place], [each for each in turns[:place] if each.cards]
    if not turn.cards:
        return _("Let it go by") if turn.seat == seat else _("Lets it stand")
    if turn.seat != seat:
        return _("Their best try")
    if place == len(turns) - 1:
        return _("Go out")
    if not earlier:
        return _("Start here")
    return _("Still your lead") if earlier[-1].seat == seat else _("The lead is yours again")


def thrown_note(_: Translate, play: PlayFacts) -> str:
    """Under a play that let go of a sure win."""
    if play.passes:
        return _("The win is no longer sure")
    return _("If beaten, the lead may not come back") if play.risk else _("The rest is no longer safe")


def risk_note(_: Translate, play: PlayFacts) -> str:
    """What may beat it."""
    if safe := _why_it_is_safe(_, play.outside, play.combo):
        return safe
    if not play.beaters:
        return _("Only a bomb beats it")
    if play.combo.kind is Kind.SINGLE:
        cards = sum(count(play.view.unseen, each.top) for each in play.above)
        return _(Plural("{count} card out beats it", "{count} cards out beat it"), count=cards)
    return _(Plural("{count} play out beats it", "{count} plays out beat it"), count=len(play.above))


def _why_it_is_safe(_: Translate, outside: Outside, combo: Combo) -> str | None:
    if outside.counted.beaten(combo):
        return None
    if not outside.above(combo):
        return _("Nobody can beat it")
    if outside.is_split(combo):
        return _("They hold one {rank} each", rank=rank_name(outside.above(combo)[0].top))
    return _("Their passes show it is safe") if outside.passes_show(combo) else _("They have too few cards")
