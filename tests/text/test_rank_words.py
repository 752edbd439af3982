"""What is said of a rating."""

import pytest

from game.text.language import translator
from game.text.rank_words import rating_change_text


@pytest.mark.parametrize(
    ("after", "counted", "points", "words"),
    [
        (1490, 3, 8, "you won, but it goes by choices"),
        (1510, 3, -8, "you lost, but it goes by choices"),
        (1500, 0, 8, "only choices that you make without help count"),
    ],
)
def test_a_rating_that_seems_unfair_is_explained(after, counted, points, words):
    assert words in rating_change_text(translator("en"), 1500, after, counted, points)
