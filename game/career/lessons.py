"""The tutorial: short scripted deals. The learner is seat 0."""

from typing import NamedTuple

from game.rules import Deal, rule_set
from game.rules.errors import N_
from game.rules.ruleset import DEFAULT_PRESET

TUTORIAL_REWARD = 500


class Lesson(NamedTuple):
    """`plays` is the whole deal, and `advice` has one line for each of the learner's plays.

    Where `first` is None, the cards decide the lead.
    """

    title: str
    hands: tuple[str, ...]
    first: int | None
    plays: tuple[str, ...]
    advice: tuple[str, ...]
    moral: str
    preset: str = DEFAULT_PRESET

    @property
    def deal(self) -> Deal:
        return Deal.written(rule_set(self.preset), self.hands, self.first)


_SWEEP = N_(
    "First to play every card wins. Five or more in a row are a straight: hold the mouse, sweep "
    "from the 7 to the 3, then click Play."
)
_FINISH = N_("Finish with your pair. A right-click plays too.")
BY_TOUCH = {
    _SWEEP: N_(
        "First to play every card wins. Five or more in a row are a straight: slide a finger from the 7 to the 3, "
        "then tap Play."
    ),
    _FINISH: N_("Finish with your pair."),
}
"""For advice that speaks of the mouse."""

LESSONS = (
    Lesson(
        N_("Combinations"),
        ("3456799QQQTK", "48JKA", "58JA"),
        0,
        ("34567", "-", "-", "QQQTK", "-", "-", "99"),
        (
            _SWEEP,
            N_(
                "Nobody could beat it, so you lead again. Three of a rank carry any two cards: pick QQQ, the K "
                "and the 10."
            ),
            _FINISH,
        ),
        N_("Each loser pays a point for every card left, and double if they never played one."),
    ),
    Lesson(
        N_("Beat it if you can"),
        ("8JJ2", "46K", "357"),
        2,
        ("5", "8", "K", "-", "2", "-", "-", "JJ"),
        (
            N_("Follow with the same kind, but higher. The 8 is enough to beat a 5."),
            N_("There is no Pass button: if you can beat a play, you must. The 2 is the highest card."),
            N_("The lead is yours again. Go out with the jacks."),
        ),
        N_("A high card wins the lead, and the lead lets you shed low cards. When in doubt, click Hint."),
    ),
    Lesson(
        N_("Bombs"),
        ("336666", "459T", "78AA"),
        2,
        ("AA", "6666", "-", "-", "33"),
        (
            N_("Four of a rank are a bomb, and beat any other kind. Drop your four 6s on those aces!"),
            N_("A bomb that nobody beats collects 10 from each player at once. Now go out."),
        ),
        N_("Keep a bomb whole: it is worth 20 points, and wins the lead."),
    ),
    Lesson(
        N_("Paying for all"),
        ("4A", "K", "35789"),
        0,
        ("4", "K"),
        (
            N_(
                "The siren means that the next player has one card left. See what happens if you are careless: "
                "play the 4, and ignore the warning."
            ),
        ),
        N_("Your low single let the last card through, so you paid for both losers. Now do it properly."),
    ),
    Lesson(
        N_("Block the last card"),
        ("4A", "K", "35789"),
        0,
        ("A", "-", "-", "4"),
        (
            N_("Before a player with one card, play your highest single, or anything but a single. Play the A."),
            N_("Blocked! Now the 4 wins."),
        ),
        N_("That is the whole game. Enjoy your first table!"),
    ),
)
