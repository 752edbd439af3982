"""The formats of a stored review."""

import zlib

import msgspec
import pytest

from game.store import reviews
from tests.commands import SAMPLES


def sample(number):
    return msgspec.json.decode((SAMPLES / f"review-format-{number}.json").read_bytes())


def opened(fields):
    stored = reviews.stored_from(zlib.compress(msgspec.msgpack.encode(fields)))
    return stored and stored.review()


@pytest.mark.parametrize("number", [1, 2])
def test_each_format_opens_whole(number):
    review = opened(sample(number))
    assert [each.number for each in review.decisions] == [3, 15, 18, 33]
    assert [each.number for each in review.brilliants] == [18]


def test_format_2_is_taken_at_its_word_and_a_later_format_is_made_again():
    fields = sample(2)
    fields["decisions"] = [[*each[:6], False] for each in fields["decisions"]]
    assert (opened(fields).brilliants, opened(fields | {"format": 3})) == ([], None)
