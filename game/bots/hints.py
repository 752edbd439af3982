from game.rules import View
from game.rules.cards import Cards


def hints(view: View) -> list[Cards]:
    return view.legal_plays()
