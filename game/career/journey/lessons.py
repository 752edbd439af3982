"""One scripted deal for each place, which shows what differs there."""

from game.career.journey.stages import PLACES
from game.career.lessons import Lesson
from game.rules.errors import N_

_LESSONS = (
    Lesson(
        N_("Tea house rules"),
        ("345888A", "69Q", "7TJK"),
        2,
        ("K", "A", "-", "-", "88834", "-", "-", "5"),
        (
            N_("Welcome! In my tea house, if you can beat a play, you must. Put your A on that K."),
            N_("Here three of a rank carry any two cards, which is how you shed low ones. Play 888 with the 3 and 4."),
            N_("Nobody can follow. Go out with your last card."),
        ),
        N_("Losers pay a point for each card left, and double if they are shut out without a play."),
    ),
    Lesson(
        N_("Hunan rules"),
        ("3566669K", "J", "478Q"),
        0,
        ("666635", "-", "-", "K", "-", "-", "9"),
        (
            N_("In Hunan four of a rank carry two cards, though they are then no bomb. Play 6666 with the 3 and 5."),
            N_("The next player has one card. Here your single has to be your highest, so play the K."),
            N_("Blocked! Go out, and see what the player with one card pays."),
        ),
        N_("One card left costs nothing here, and the winner leads the next deal."),
    ),
    Lesson(
        N_("Guanpai rules"),
        ("2345677799AAA", "8JJQ", "8TTK"),
        2,
        ("TT", "-", "JJ", "-", "AAA", "-", "-", "23456", "-", "-", "77799"),
        (
            N_("By the canals you may pass whenever you like. Keep your three aces together, and click Pass."),
            N_("Here AAA is the highest bomb. Play it now, and take the lead."),
            N_("A straight may begin with the A or the 2. Play 2 3 4 5 6."),
            N_("Three of a rank go alone or with a pair, never with odd cards. Go out with 777 and the 9s."),
        ),
        N_("A shut-out costs triple here, and 13 cards left cost double. So do not pass for too long!"),
    ),
    Lesson(
        N_("Chaoshan rules"),
        ("A234577798888", "46JJJQ", "56TK", "39QK"),
        0,
        ("A2345", "-", "-", "-", "7779", "JJJ4", "-", "-", "8888"),
        (
            N_("On the coast four play with a whole pack, so there are four 2s. Open with the straight A 2 3 4 5."),
            N_("Three of a rank carry one card or a pair. Play 777 with the 9."),
            N_("A bomb collects nothing at once here. It doubles what every loser pays. Drop it!"),
        ),
        N_("Every bomb doubles the score, whoever plays it. Passing is free, and nobody pays for all."),
    ),
    Lesson(
        N_("Reading a pass"),
        ("46688", "59QA", "37TK2"),
        0,
        ("66", "-", "-", "88", "-", "-", "4"),
        (
            N_("Up here the rules are the tea house's, but we remember every pass. Test us with your pair of 6s."),
            N_("Whoever can beat a play must, so those passes prove that we hold no higher pair. Your 8s are safe."),
            N_("You never lost the lead, so even the 4 wins."),
        ),
        N_("The Masters never see your cards. They count them and read your passes, as you have just done."),
    ),
)
LESSONS = {place: lesson._replace(preset=place.preset) for place, lesson in zip(PLACES, _LESSONS, strict=True)}
