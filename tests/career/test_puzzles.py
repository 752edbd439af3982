"""Checks the puzzles with a solver that shares no code with the game. PUZZLE_DAYS=365 checks a year."""

import json
import os
import random
from collections import Counter
from datetime import date, timedelta
from functools import cache
from itertools import combinations

import pytest

from game.bots.solver import Solver
from game.career.puzzles import RULES, open_hands_play, puzzles_for
from game.room.solo.lost_win import lost_win
from game.rules import Record
from tests.commands import paodekuai

DAYS = [date(2027, 1, 1) + timedelta(n) for n in range(int(os.environ.get("PUZZLE_DAYS", "4")))]
ACE = 11


def in_a_row(ranks):
    return ranks[-1] <= ACE and list(ranks) == list(range(ranks[0], ranks[-1] + 1))


def shapes(cards, last):
    """Each (kind, top) that the cards can be under the classic rules, in the order that a lead takes them."""
    counts, n = Counter(cards), len(cards)
    ranks, each = sorted(counts), set(counts.values())
    if len(ranks) == 1 and n != 3:
        return [({1: "single", 2: "pair", 4: "bomb"}[n], ranks[0])]
    found = []
    if len(each) == 1 and in_a_row(ranks) and len(ranks) >= {1: 5, 2: 2, 3: 2, 4: 99}[min(each)]:
        found.append((f"run {min(each)}x{len(ranks)}", ranks[-1]))
    found += [("four", rank) for rank in ranks if counts[rank] == 4 and n == 7]
    triples = [rank for rank in reversed(ranks) if counts[rank] >= 3]
    found += [("triple", rank) for rank in triples if n == 5]
    found += [("plane", rank) for rank in triples if rank - 1 in triples and n == 10]
    widest = max((w for w in (1, 2, 3) for rank in triples if all(rank - i in triples for i in range(w))), default=0)
    return found + [("short", 0)] * (last and n < 5 * widest)


@cache
def moves(hand, over):
    found = []
    for cards in {cards for n in range(1, len(hand) + 1) for cards in combinations(hand, n)}:
        for kind, top in shapes(cards, cards == hand):
            if over is None or (kind == over[0] and top > over[1]) or kind == "bomb" != over[0]:
                found.append((cards, tuple(sorted((Counter(hand) - Counter(cards)).elements())), (kind, top)))
                break
    return sorted(found, key=lambda move: len(move[1]))


def after(hands, turn, move):
    return (*hands[:turn], move[1], *hands[turn + 1 :]), (turn + 1) % 3, move[2], turn


def fewest_plays(hands, turn=0, over=None, owner=0):
    return next((plays for plays in range(11) if wins(hands, turn, over, owner, plays)), None)


@cache
def wins(hands, turn, over, owner, plays=10):
    if not all(hands):
        return not hands[0]
    if not plays:
        return False
    options = moves(hands[turn], None if turn == owner else over)
    if not options:
        return wins(hands, (turn + 1) % 3, over, owner, plays)
    left = plays if turn or plays == 10 else plays - 1
    return (all if turn else any)(wins(*after(hands, turn, move), left) for move in options)


@cache
def hands_of(day):
    return [tuple(tuple(card.rank for card in hand) for hand in deal.dealt) for deal in puzzles_for(day)]


@pytest.mark.parametrize("day", DAYS, ids=str)
def test_each_puzzle_is_a_forced_win_that_defeats_the_obvious_line_and_has_its_grade(day):
    winning_leads = []
    for hands in hands_of(day):
        assert len(hands[0]) <= 10 and max(map(len, hands[1:])) <= 7
        leads = moves(hands[0], None)
        winning = [move for move in leads if wins(*after(hands, 0, move))]
        longest = max(len(move[0]) for move in leads if hands[0][0] in move[0])
        assert not [move for move in winning if hands[0][0] in move[0] and len(move[0]) == longest]
        winning_leads.append(len(winning))
    assert (winning_leads[0] >= 3, winning_leads[1:]) == (True, [2, 1])
    assert fewest_plays(hands_of(day)[2]) >= 4
    wins.cache_clear()


def test_no_puzzle_repeats():
    assert len({hands for day in DAYS for hands in hands_of(day)}) == 3 * len(DAYS)


def test_the_coach_names_the_play_that_lost_a_puzzle_and_a_line_that_wins():
    chance, numbers = random.Random(1), set()
    for start in puzzles_for(DAYS[0])[:2] * 6:
        deal = start
        while deal.winner is None:
            slips = deal.turn == 0 and chance.random() < 0.5
            deal = deal.play(chance.choice(deal.view().legal_plays()) if slips else Solver(RULES, 0).best_play(deal))
        if (lost := lost_win(start, deal, 0)) is None:
            assert deal.winner == 0
            continue
        numbers.add(lost.number)
        hands = tuple(tuple(card.rank for card in hand) for hand in lost.hands)
        top = Record(deal).steps()[lost.number - 1].board.to_beat
        over = top and shapes(tuple(card.rank for card in top.cards), False)[0]
        outcomes = {move[0]: wins(*after(hands, 0, move)) for move in moves(hands[0], over)}
        played, *line = (tuple(sorted(card.rank for card in step.cards)) for step in (lost.played, *lost.line))
        assert (outcomes[played], outcomes[line[0]]) == (False, True)
        assert sorted(rank for step in line for rank in step) == list(hands[0])
        assert f"play {lost.number} " in "".join(text for text, _tone in lost.why.en)
    assert len(numbers) > 1


def test_the_opponents_punish_every_wrong_lead_and_lose_to_the_right_line():
    for puzzle in puzzles_for(DAYS[0]):
        for lead in puzzle.view().legal_plays():
            deal = puzzle.play(lead)
            hands = tuple(tuple(card.rank for card in hand) for hand in puzzle.dealt)
            (move,) = [move for move in moves(hands[0], None) if move[0] == tuple(card.rank for card in lead)]
            while deal.winner is None:
                deal = deal.play(open_hands_play(deal) if deal.turn else Solver(deal.rules, 0).best_play(deal))
            assert (deal.winner == 0) == wins(*after(hands, 0, move))
        assert open_hands_play(puzzle) in puzzle.view().legal_plays()


@pytest.mark.parametrize(
    ("day", "hands"),
    [
        (
            "2026-12-25",
            [
                "4c 6s 7c 9c Ts Js Jh Kd / 4d 6c Th Ah / 3c 5s Tc Qc",
                "3d 4h 6h 6c 9s Td Jc Ah Ac / 4s 4c 4d 7h Js / 5d 8s 8d Th 2s",
                "4h 4d 8h Js Qs Qh Kc / 3s 8c 9h 9c Ad / 3h 8s Th Td Ac",
            ],
        ),
        (
            "2028-02-29",
            [
                "4c 5d 6c 7s Td Jc Kh Ah / 3c 5h Th Ks / 4h 6s Jh Qh",
                "4c 5d 6c Js Qs Qh 2s / 4h 7s Th Kd / 3s 7h 7d 9c Ah",
                "5c 8d Ts Js Kh Ah Ac / 5d 6s 6d Ks 2s / 4c 6h 7c Qc Qd",
            ],
        ),
    ],
)
def test_a_days_puzzles_never_change(day, hands):
    status, out, _ = paodekuai("puzzle", "--date", day, "--json")
    assert status == 0
    assert [json.loads(line) for line in out.splitlines()] == [
        {"rules": "classic", "hands": each.split(" / "), "first": 0} for each in hands
    ]
