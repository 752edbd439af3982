from tests.repeats import repeats
from tests.rough.contest_kills import check


def test_an_evening_that_is_killed_in_each_competition_ends_as_one_that_was_not(tmp_path):
    hits, deals = check(tmp_path, repeats(1, slow=10))
    assert hits.total() >= 3
    assert deals >= 5 + 8 + 6
