import pickle
import re
from itertools import chain

import pytest

from game.career.achievements import ACHIEVEMENTS
from game.career.tasks import POOLS, WEEKLY
from game.rules.errors import Malformed, Plural
from game.text.language import both, translator
from game.text.words import error_text
from tools.translations import source_texts

ZH, EN = translator("zh"), translator("en")
TIMES = Plural("Once", "{count} times")
_NO_NOUN = r"(?!(?:\w+ss|has|was|its|this|comes|does|goes)\b)"
_THINGS = r"(?: (?:more|unaided|different|saved|whole|best|big|small))* (?:people|" + _NO_NOUN + r"[a-z]{2,}s)\b"

# Blanks that hold words or cards, and so may stand before a verb.
NO_COUNTS = {"name", "names", "host", "file", "made", "better", "group", "rank", "ranks", "card"}
# Sizes and prices that the game fixes above one, figures with a decimal point, and goals, which are tested below.
NEVER_ONE = {
    *("limit", "most", "size", "players", "factor", "price", "entry", "coins", "full", "less"),
    *("cost", "gain", "luck", "skill", "goal"),
}
# Texts that are only shown for several, or in which the word names a kind of score.
SEVERAL = {
    "This one comes back in {days} days.",
    "Last {deals} deals",
    "Last {deals} deals {change}",
    "Last {deals} deals · {points} stakes",
    "In the last {some} of {deals} deals · mistakes {count}",
    "Go out while somebody still holds {cards} cards or more.",
    "{kind} must be as long as the one on the table: {cards} cards",
    "The career has {deals} deals, and the limit is {limit}",
    "{choices} choices",
    "{choices} turns",
    "{cards} cards",
    "{cards} cards, {cash} bomb cash",
    "expect {points} pts",
}


def counted_in(text):
    return set(re.findall(r"\{(\w+)\}\*?" + _THINGS, text)) - NO_COUNTS - NEVER_ONE


def test_a_count_of_things_is_told_from_a_name_and_its_verb():
    assert counted_in("{name} wins {count} more deals at table {number}") == {"count"}


def test_every_english_text_with_a_count_has_a_singular():
    plain = {message.id for message in source_texts() if not message.pluralizable}
    assert set(filter(counted_in, plain - SEVERAL)) == set(), "write each as a Plural"


def test_no_goal_of_one_is_worded_as_several():
    lines = [EN(goal.text, goal=goal.goal) for goal in (*chain(*POOLS), *WEEKLY, *ACHIEVEMENTS.values())]
    assert [line for line in lines if re.search(r"\b1" + _THINGS, line)] == []


@pytest.mark.parametrize(
    ("count", "text"),
    [(0, "0 times"), (1, "Once"), (2, "2 times"), ("−1", "Once"), ("1.0", "1.0 times"), ("1,001", "1,001 times")],
)
def test_english_has_two_forms_and_chinese_one(count, text):
    words = both(TIMES, count=count)
    assert (words.en, words.zh) == (text, f"犯了 {count} 次")


def test_an_error_counts_by_the_blank_that_it_names_even_from_another_process():
    template = Plural("Seat {seat} has {found} card", "Seat {seat} has {found} cards", by="found")
    error = Malformed(pickle.loads(pickle.dumps(template)), seat=2, found=1)
    assert str(error) == error_text(EN, error) == "Seat 2 has 1 card"
    assert str(Malformed(template, seat=1, found=2)) == "Seat 1 has 2 cards"
