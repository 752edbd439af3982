from game.rules import View
from game.rules.cards import Cards

LEVELS = ("easy", "normal")


def choose(level: str, view: View, seed: int = 0) -> Cards:
    return view.legal_plays()[0]
