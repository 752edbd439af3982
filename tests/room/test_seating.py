from collections import Counter
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from game.protocol.values import FORMATS
from game.room.debts import transfers
from game.room.seating import biggest_loser, filled, next_round, tables_for

people, seats = st.integers(1, 16), st.integers(2, 4)


def rounds(people, tables, seats, count):
    past = ()
    for _ in range(count):
        rows = next_round(tuple(range(people)), tables, seats, past)
        past += tuple(tuple(member for member in row if member is not None) for row in rows)
        yield rows, past


@given(st.sampled_from([each for each in FORMATS if each != "knockout"]), people, seats, st.integers(0, 8))
def test_no_table_is_empty_and_under_duplicate_nobody_sits_out(format, people, seats, wanted):
    tables = tables_for(format, people, seats, wanted)
    assert 0 <= (tables - 1) * seats < people
    if format == "duplicate":
        assert tables * seats >= people
    elif not wanted:
        assert people - tables * seats < seats


@settings(max_examples=40)
@given(people, seats, st.integers(0, 3))
def test_in_rotation_everyone_plays_as_many_deals_give_or_take_one(people, seats, wanted):
    tables = tables_for("rotate", people, seats, wanted)
    for rows, past in rounds(people, tables, seats, 8):
        sitting = [member for row in rows for member in row if member is not None]
        assert len(set(sitting)) == len(sitting) == min(people, tables * seats)
        deals = [sum(member in table for table in past) for member in range(people)]
        assert max(deals) - min(deals) <= 1


@settings(max_examples=15)
@given(st.integers(4, 16))
def test_in_rotation_no_two_people_meet_much_more_often_than_any_others(people):
    *_, (_, past) = rounds(people, people // 3, 3, 12)
    met = Counter(pair for table in past for pair in combinations(sorted(table), 2))
    meetings = [met[pair] for pair in combinations(range(people), 2)]
    assert max(meetings) - min(meetings) <= 3


def test_the_front_of_the_bench_sits_down_and_in_a_tie_whoever_has_sat_longest_gets_up():
    assert (filled((None, 1, None), [7]), filled((None, 1, None), [7, 8, 9])) == ((7, 1, None), (7, 1, 8))
    assert biggest_loser([4, 5, 6], [10, -5, -5], longest_first=[6, 4, 5]) == 6
    assert biggest_loser([4, 5, 6], [11, -6, -5], longest_first=[6, 4, 5]) == 5


def most_groups(points):
    """By trying every way to split off a group with the first of them."""
    if not points:
        return 0
    first, *rest = points
    groups = (group for size in range(len(points)) for group in combinations(range(len(rest)), size))
    settled = (group for group in groups if first + sum(rest[n] for n in group) == 0)
    return 1 + max(most_groups([each for n, each in enumerate(rest) if n not in group]) for group in settled)


@given(st.lists(st.integers(-9, 9), max_size=8))
def test_debts_are_settled_in_the_fewest_transfers(some):
    points = [*some, -sum(some)]
    paid = transfers(dict(enumerate(points)))
    for member, due in enumerate(points):
        assert sum(t.points * ((t.payee == member) - (t.payer == member)) for t in paid) == due
    assert len(paid) == len(points) - most_groups(points)
