"""The sentences of 记牌训练. Stars mark the words that a screen colours."""

from collections.abc import Collection
from typing import NamedTuple

from game.protocol.counting import Topic
from game.protocol.review import Tone
from game.rules import Combo, Kind, RuleSet, View
from game.rules.board import Board
from game.rules.errors import N_, Plural
from game.rules.tally import take
from game.text.coach_words import sentence
from game.text.language import Translate
from game.text.play_names import play_name
from game.text.words import rank_name


class TopicWords(NamedTuple):
    name: str
    tip: str
    question: str


TOPIC_WORDS: dict[Topic, TopicWords] = {
    "high": TopicWords(
        N_("The top cards"),
        N_("Look at your own hand first. Then count every *{ranks}* that the others play."),
        N_("Counting every *{ranks}*, how many are still out?"),
    ),
    "single": TopicWords(
        N_("Highest single"),
        N_("Count from the top. As each *high rank* runs out, watch the next one."),
        N_("What is the *highest single* still out?"),
    ),
    "pair": TopicWords(
        N_("Highest pair"),
        N_("Watch the *high ranks*. One that is down to its last card makes no pair."),
        N_("What is the *highest pair* that could still be out?"),
    ),
    "bomb": TopicWords(
        N_("Spotting bombs"),
        N_("Note the *ranks that you lack*. A bomb can only be one of those."),
        N_("Could there still be a *bomb* out?"),
    ),
    "read": TopicWords(
        N_("Reading a hand"),
        N_("Remember *who could not beat what*. Here a hand that can beat a play must do so."),
        N_("Could {name} still hold *{play}*?"),
    ),
    "win": TopicWords(
        N_("Sure wins"),
        N_("See *what you will be left with*, and count the cards that beat it."),
        N_("It is your lead. Is this hand a *sure win*?"),
    ),
}
SMALL_BOMB_TIP = N_("Note the ranks of which you hold *one card or none*. Three of a rank are a bomb.")
ACE_BOMB_TIP = N_("Note the *ranks that you lack*. Here three aces are a bomb too.")
FREE_PASS_TIP = N_("Count the *high ranks*. Here anybody may pass, so a pass proves nothing.")
NO_TIP = N_("This time the question comes unannounced. *Remember all that you can.*")
ONCE_TIP = N_("The question comes unannounced, and the plays go by *only once*.")
MIXED_NAMES = (N_("Everything mixed"), N_("At a glance"))

FACTS: dict[str, str] = {
    "high": N_("The deck has {total}. You were dealt {dealt} and the others played {played}, which leaves *{out}*."),
    "top single": N_("The *{play}* has not been seen, and nothing is higher."),
    "top singles": N_("Not every *{play}* has been seen, and nothing is higher."),
    "single": N_("You have seen every {higher}, so the highest is *{play}*."),
    "top pair": Plural(
        "There is still {count} of the {rank}'s out, so *{play}* is possible.",
        "There are still {count} of the {rank}'s out, so *{play}* is possible.",
    ),
    "pair": N_("Too few of {higher} are out to make a pair, so the highest is *{play}*."),
    "bomb": Plural(
        "Yes: *{count} of the {rank}'s* is still unseen, and could be in one hand.",
        "Yes: *{count} of the {rank}'s* are still unseen, and could be in one hand.",
    ),
    "no bomb": N_("No: only *{ranks}* could have made a bomb, and too few are left."),
    "passed": N_("No: on turn {number} {name} *could not beat {over}*, and would have had to play {play}."),
    "not ruled out": Plural(
        "Yes: *{count} of the {rank}'s* is still out, and failing to beat {over} does not rule out {play}.",
        "Yes: *{count} of the {rank}'s* are still out, and failing to beat {over} does not rule out {play}.",
    ),
    "free pass": Plural(
        "Yes: *{count} of the {rank}'s* is still out, and {name} was free to pass on {over}.",
        "Yes: *{count} of the {rank}'s* are still out, and {name} was free to pass on {over}.",
    ),
    "gone": N_("No: there is *no {rank}* left out there."),
    "too few": N_("No: *only one {rank}* is still out."),
    "sure": N_("Yes: nothing that is out beats *{leads}*. Then {last} goes out."),
    "sure by counts": N_(
        "Yes: it takes a play like *{threat}* to beat {leads}, and nobody has so many cards. Then {last} goes out."
    ),
    "sure by passes": N_("Yes: the counter and the passes show that nobody beats *{leads}*. Then {last} goes out."),
    "not sure": N_("No: *{threat}* may be out, which beats {play}. Against these hands, every line can lose."),
}
_LACKS = {Kind.SINGLE: N_("No card above *{rank}*"), Kind.PAIR: N_("No pair above *{rank}*")}


def marked(text: str) -> str:
    """With the coach's spacing."""
    tones: list[Tone] = ["fault"] * text.count("*")
    parts = sentence(text, *tones).parts
    return "".join(words if tone == "plain" else f"*{words}*" for words, tone in parts)


def named(_: Translate, play: Combo, rules: RuleSet) -> str:
    """Whoever may hold it."""
    cards = take(rules.cards, play.tally)
    return play_name(_, View(Board(rules, (len(cards),) * rules.players, 0), 0, cards), cards)


def listed(_: Translate, names: list[str]) -> str:
    *first, last = names
    return _("{these} and {last}", these=_(", ").join(first), last=last) if first else last


def ranks_listed(_: Translate, ranks: tuple[int, ...]) -> str:
    return listed(_, [rank_name(rank) for rank in ranks])


def lacks(_: Translate, over: Combo, feared: Collection[Kind]) -> str:
    """What a forced pass on that play shows, as far as it bears on the kinds that were `feared`."""
    bombs = Kind.BOMB in feared and over.kind is not Kind.BOMB
    if bombs and set(feared) == {Kind.BOMB}:
        return _("No *bomb*")
    plain = _(_LACKS[over.kind], rank=rank_name(over.top)) if over.kind in _LACKS else _("Nothing that beats it")
    return _("{lacks}, and no bomb", lacks=plain) if bombs and over.kind in _LACKS else plain


def summing_up(_: Translate, right: int, asked: int, moved: int | None, at_the_top: bool) -> str:
    """A round that is off the ladder has not `moved`."""
    if moved is None:
        return _(
            "*{right} of {asked}* right. Practising one kind leaves your level as it is.", right=right, asked=asked
        )
    if moved:
        up, down = (
            N_("*{right} of {asked}* right. Up a level!"),
            N_("*{right} of {asked}* right. Down a level, to get it firm."),
        )
        return _(up if moved > 0 else down, right=right, asked=asked)
    if at_the_top:
        return _(
            "*{right} of {asked}* right at the top of the ladder. Nothing gets past you!", right=right, asked=asked
        )
    return _("*{right} of {asked}* right. Try this level once more.", right=right, asked=asked)
