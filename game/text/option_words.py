"""Each option of the rules in players' words, and the groups that they are found in."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.rules import RuleSet
from game.rules.cards import TWO
from game.rules.errors import N_
from game.rules.settlement import NEAR_SHUTOUT_CARDS


class Moot(NamedTuple):
    """Why an option changes nothing, under the rules for which this `holds`."""

    sentence: str
    holds: Callable[[RuleSet], bool]


class OptionWords(NamedTuple):
    """An option without `choices` is on or off. With `several`, its value is any subset of the choices."""

    name: str
    explanation: str
    choices: Mapping[Any, str] | None = None
    several: bool = False
    moot: Moot | None = None

    def matters(self, rules: RuleSet) -> bool:
        return not (self.moot and self.moot.holds(rules))


class Group(NamedTuple):
    name: str
    line: str
    options: Mapping[str, OptionWords]


def _numbers(*values: int, before: str = "") -> dict[int, str]:
    return {value: f"{before}{value}" for value in values}


_OFF = {0: N_("off")}
_SHORT = {True: N_("Both"), "triple": N_("Triple"), "plane": N_("Plane"), False: N_("Neither")}
_NEVER_SHORT = Moot(N_("Matters only where a triple must carry two"), lambda rules: not rules.carry.short)
_NO_TWO = Moot(N_("Changes nothing: this deck has no 2"), lambda rules: rules.cards[-1].rank != TWO)

_START = {
    "players": OptionWords(N_("Players"), N_("Spare cards stay hidden"), _numbers(2, 3, 4)),
    "deck": OptionWords(
        N_("Cards each"), N_("From a deck of 48, 45, 52 or 40 cards"), {48: "16", 45: "15", 52: "13", 40: "10"}
    ),
    "first_lead": OptionWords(
        N_("First lead"),
        N_("Whoever is dealt this card leads"),
        {"lowest": N_("Lowest card"), "spade": N_("Lowest ♠"), "diamond": N_("Lowest ♦"), "random": N_("Anybody")},
    ),
    "open_with_lowest": OptionWords(
        N_("Open with that card"),
        N_("The card that wins the lead is in the first play"),
        moot=Moot(N_("Changes nothing: no card decides the lead"), lambda rules: rules.first_lead == "random"),
    ),
    "winner_leads": OptionWords(N_("Winner leads"), N_("From the second deal, the last winner leads")),
}
_TURNS = {
    "must_play": OptionWords(N_("Must beat"), N_("No passing with a play that beats, even a bomb")),
    "guard": OptionWords(
        N_("Next player on one card"),
        N_("Your duty to stop that card"),
        {"liable": N_("Pay all"), "forced": N_("Block"), "none": N_("No duty")},
    ),
    "last_card_free": OptionWords(N_("Last card is free"), N_("A loser with one card pays nothing for it")),
}
_RUNS = {
    "shortest_straight": OptionWords(N_("Shortest straight"), N_("The fewest cards in a straight"), _numbers(3, 4, 5)),
    "twos_in_runs": OptionWords(N_("2 after the A"), N_("Every run may go on from the A to the 2"), moot=_NO_TWO),
    "low_straights": OptionWords(N_("Low straights"), N_("In a straight, A and 2 may stand below the 3"), moot=_NO_TWO),
    "triple_chain": OptionWords(N_("Triple chains"), N_("Triples in a row may go without wings")),
}
_KICKERS = {
    "triples": OptionWords(
        N_("A triple carries"),
        N_("Only the first three have planes"),
        {
            "any-two": N_("Any 2"),
            "up-to-two": N_("0, 1 or any 2"),
            "pair": N_("0 or pair, planes"),
            "one-or-pair": N_("0, 1 or pair"),
            "bare-or-pair": N_("0 or pair"),
            "bare-or-two": N_("0 or any 2"),
            "bare": N_("No kickers"),
        },
    ),
    "short_lead": OptionWords(
        N_("Short last lead"), N_("Last cards with too few kickers may lead"), _SHORT, moot=_NEVER_SHORT
    ),
    "short_follow": OptionWords(
        N_("Short last follow"), N_("Last cards with too few kickers may follow"), _SHORT, moot=_NEVER_SHORT
    ),
    "four_with": OptionWords(
        N_("Four may carry"), N_("With kickers it is no bomb"), _numbers(1, 2, 3, before="+"), several=True
    ),
}
_BOMBS = {
    "bomb_kicker": OptionWords(
        N_("Bomb with a kicker"),
        N_("With one more card it stays a bomb"),
        {False: N_("No kickers"), True: N_("May carry"), "must": N_("Must carry")},
    ),
    "triple_bomb": OptionWords(N_("Triples are bombs"), N_("Three of a rank are a bomb, below any bomb of four")),
    "ace_bomb": OptionWords(N_("AAA is a bomb"), N_("Three aces are the highest bomb")),
    "split_bombs": OptionWords(
        N_("Splitting bombs"), N_("Whether a bomb's cards may leave apart"), {True: N_("Allowed"), False: N_("Never")}
    ),
    "bombs": OptionWords(
        N_("Bombs score"), N_("Cash from each player, or double the deal"), {"cash": N_("Cash"), "double": N_("Double")}
    ),
    "bomb_value": OptionWords(
        N_("Cash for a bomb"),
        N_("What each other player pays for it"),
        _numbers(1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 25, 30, 40, 50, 100),
        moot=Moot(N_("Matters only where bombs score cash"), lambda rules: rules.bombs != "cash"),
    ),
    "bomb_cap": OptionWords(
        N_("Bombs that double"),
        N_("Further bombs add nothing"),
        _numbers(*range(14)),
        moot=Moot(N_("Matters only where bombs double"), lambda rules: rules.bombs != "double"),
    ),
}
_SHUTOUTS = {
    "shutout": OptionWords(N_("Shut-out"), N_("For a loser who played no card"), _numbers(1, 2, 3, 4, before="×")),
    "shutout_at": OptionWords(
        N_("Shut out with"),
        N_("This many cards left are a shut-out too"),
        _OFF | _numbers(*range(1, 17)),
        moot=Moot(
            N_("Changes nothing: whoever has played holds fewer"), lambda rules: rules.shutout_at >= rules.hand_size
        ),
    ),
    "near_shutout": OptionWords(
        N_("Near shut-out"),
        N_("13 or more cards left pay double"),
        moot=Moot(
            N_("Changes nothing: only the shut-out keep 13 cards"),
            lambda rules: min(rules.shutout_at or rules.hand_size, rules.hand_size) <= NEAR_SHUTOUT_CARDS,
        ),
    ),
    "reverse_shutout": OptionWords(N_("Reverse shut-out"), N_("A first leader who never plays again is shut out")),
    "spring": OptionWords(N_("Spring"), N_("Debts double if only the winner played")),
    "shutout_bid": OptionWords(N_("Shut-out bid"), N_("Before the first play, bid to shut everybody out")),
}
_EXTRAS = {
    "heart_ten": OptionWords(N_("♥10 doubles"), N_("Whoever is dealt it wins or loses double")),
    "special_value": OptionWords(
        N_("Special hands"),
        N_("What each player pays for one, such as all red"),
        _OFF | _numbers(1, 2, 3, 5, 10, 15, 20, 30, 50, 100),
    ),
    "side_bets": OptionWords(
        N_("Side bets"), N_("Amounts on offer before the deal"), _numbers(1, 2, 3, 5, 10), several=True
    ),
}
GROUPS = {
    "start": Group(N_("The deal"), N_("Who plays, and who leads"), _START),
    "turns": Group(N_("Turns"), N_("Passing, and the last card"), _TURNS),
    "runs": Group(N_("Runs"), N_("How short, and where the 2 goes"), _RUNS),
    "kickers": Group(N_("Kickers"), N_("What triples and fours carry"), _KICKERS),
    "bombs": Group(N_("Bomb"), N_("What is one, and what it earns"), _BOMBS),
    "shutouts": Group(N_("Shut out"), N_("When a loser pays more"), _SHUTOUTS),
    "extras": Group(N_("Extras"), N_("Lucky cards and bets"), _EXTRAS),
}
OPTION_WORDS = {option: words for group in GROUPS.values() for option, words in group.options.items()}
