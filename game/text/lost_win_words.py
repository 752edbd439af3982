"""What the coach says of an endgame that was lost with open hands."""

from game.rules import Deal
from game.rules.cards import Cards
from game.text.coach_words import Sentence, sentence
from game.text.language import Translate
from game.text.play_names import play_name


def lost_here(_: Translate, before: Deal, made: Cards, better: Cards) -> Sentence:
    view, number = before.view(), len(before.board.history) + 1
    names = {"made": play_name(_, view, made), "better": play_name(_, view, better)}
    if not made:
        said = _("*Passing* at play {number} lost the deal; *{better} wins by force*.", number=number, **names)
    elif not better:
        said = _("Playing *{made}* at play {number} lost the deal; *a pass wins by force*.", number=number, **names)
    else:
        said = _("Playing *{made}* at play {number} lost the deal; *{better} wins by force*.", number=number, **names)
    return sentence(said, "fault", "merit")


def what_follows(_: Translate, before: Deal, end: Deal) -> str:
    """What came of the next turn, by the time that it was the same seat's again, in a deal that had that end."""
    number, seat = len(before.board.history), before.turn
    made, *others = end.board.history[number : number + before.rules.players]
    deal, beaten_by = before.play(made.cards), ""
    if deal.winner == seat:
        return _("Out!")
    if not made.cards:
        return _("Lets it go by")
    for turn in others:
        beaten_by = play_name(_, deal.view(), turn.cards) if turn.cards else beaten_by
        deal = deal.play(turn.cards)
    if beaten_by:
        return sentence(_("Beaten by {play}", play=beaten_by)).text
    if end.winner != seat:
        return _("The rest is stuck")
    return _("Takes the lead") if before.board.to_beat else _("Nobody follows")
