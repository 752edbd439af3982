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
        ("3s 445678999JQAAA2", "34556788TTJJQQKK", "3345667789TTJQKK"),
        None,
        ("234567", "-", "56789T", "-", "-", "3", "J", "Q", "K", "AAA4", "-", "-", "9998Q"),
        (
            N_("You hold the ♠3, so you lead the first deal. A straight may begin with the A or the 2: play 2 to 7."),
            N_("By the canals you may pass even if you can beat a play. Save your three aces, and click Pass."),
            N_("Follow with the J, and keep an eye on me: I have not played a card yet."),
            N_("A bomb must carry one card, unless it is all that you hold. AAA is the highest: play it with the 4."),
            N_("Three of a rank go alone or with any two cards, and there are no planes. Go out with 999, 8 and Q."),
        ),
        N_("Your bomb doubled the score. And 15 cards left count as shut out, so do not pass for too long!"),
    ),
    Lesson(
        N_("Chaoshan rules"),
        ("3d 459999JJJKA2", "457788TQQKK22", "3556688TQQAA2", "33446677TTJKA"),
        None,
        ("345", "-", "-", "-", "KA2", "-", "-", "-", "JJJ", "-", "-", "-", "9999"),
        (
            N_("On the coast four play, and whoever holds the ♦3 leads. Three in a row are a straight: play 3 4 5."),
            N_("Here the 2 follows the A in a run, so no straight of three beats K A 2. Play it."),
            N_("Three of a rank go alone or with a pair, never with odd cards. Play JJJ."),
            N_("Four of a rank may carry one card, but are then no bomb. Play them bare: each bomb doubles the score!"),
        ),
        N_(
            "Nobody else played a card: that is Spring, and doubles the score again. And beware: when the next "
            "player has one card, your single must be your highest."
        ),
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
