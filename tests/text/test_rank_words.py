"""What is said of a rating, and the two words for points."""

import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

import game
from game.text.language import translator
from game.text.rank_words import rating_change_text, share_text


@pytest.mark.parametrize(
    ("before", "after", "counted", "points", "words"),
    [
        (1500, 1490, 3, 8, "you won, but chose below"),
        (1500, 1510, 3, -8, "you lost, but chose above"),
        (1500, 1500, 0, 8, "only unaided choices count"),
        (None, 1432, 3, 8, "Placement is over: your rating is 1432"),
        (None, None, 0, 8, "Only a deal with an unaided choice counts"),
    ],
)
def test_a_rating_that_seems_unfair_is_explained(before, after, counted, points, words):
    assert words in rating_change_text(translator("en"), before, after, counted, points)


def test_only_a_perfect_share_is_shown_as_one():
    assert [share_text(each) for each in (None, 0, 0.998, 1)] == ["–", "0%", "99%", "100%"]


def test_no_figure_in_stakes_or_of_the_rating_is_called_points():
    with (Path(game.__file__).parent / "locale" / "zh.po").open("rb") as file:
        chinese = {str(each.id): str(each.string) for each in read_po(file)}
    in_stakes = [text for text in chinese if re.search(r"(?<!\{)(?<!the )\b[Ss]takes\b", text)]
    of_rating = [text for text in chinese if re.search(r"\{rating\}|more to \{rank\}", text)]
    assert len(in_stakes) > 5 < len(of_rating)
    assert [text for text in in_stakes if "倍底分" not in chinese[text]] == []
    assert [text for text in of_rating if re.search(r"\} 分", chinese[text])] == []
