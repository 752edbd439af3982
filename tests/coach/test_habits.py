from datetime import date, timedelta

from game.coach.claims import Code
from game.coach.habits import RIGHTS_TO_LEARN, Habit, Schedule, Slip, costliest, to_practise
from game.rules import read_cards
from game.text.habit_words import HABITS

TODAY = date(2027, 1, 1)


def test_every_clear_reason_for_a_play_is_a_habit_with_an_example():
    assert set(HABITS) == set(Code) - {Code.UNCLEAR, Code.RASH_BID, Code.MISSED_BID}
    for words in HABITS.values():
        assert len(read_cards(f"{words.kept} {words.played}")) == len(words.kept.split()) + 1


def test_habits_are_ranked_by_what_they_cost_and_unclear_is_none():
    costs = [(Code.BREAKS_RUN, 2), (Code.UNCLEAR, 30), (Code.UNGUARDED, 9), (Code.BREAKS_RUN, 3)]
    slips = [Slip("deal", number, *each) for number, each in enumerate(costs)]
    assert costliest(slips) == [Habit(Code.UNGUARDED, 1, 9), Habit(Code.BREAKS_RUN, 2, 5)]


def test_a_puzzle_returns_at_growing_intervals_until_it_is_learnt():
    when, day, gaps = Schedule(), TODAY, []
    while (when := when.after(True, day)).due:
        gaps.append((when.due - day).days)
        day = when.due
    assert (gaps, when.rights, when.is_due(date.max)) == ([2, 5, 12], RIGHTS_TO_LEARN, False)


def test_a_wrong_answer_brings_it_back_tomorrow_and_an_early_right_one_earns_nothing():
    when = Schedule(2, 2, TODAY + timedelta(3))
    assert when.after(False, TODAY) == Schedule(3, 0, TODAY + timedelta(1))
    assert when.after(True, TODAY) == Schedule(3, 2, when.due)


def test_old_puzzles_come_before_new_ones_and_a_habit_with_none_due_offers_its_others():
    cheap, dear, old = (Slip("deal", n, Code.BREAKS_RUN, cost) for n, cost in enumerate((2, 9, 3)))
    later = Slip("deal", 9, Code.UNGUARDED, 20)
    book = {cheap: Schedule(), dear: Schedule(), old: Schedule(1, 1, TODAY), later: Schedule(1, 1, date.max)}
    assert to_practise(book, TODAY) == to_practise(book, TODAY, Code.BREAKS_RUN) == [old, dear, cheap]
    assert to_practise(book, TODAY, Code.UNGUARDED) == [later]
