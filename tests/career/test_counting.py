"""记牌训练's answers, checked by counting the cards one by one and by trying every way that they could lie.

QUESTIONS=15 runs the long version.
"""

import os
import random
import re
from collections import Counter
from functools import cache

import pytest

from game.career.counting import questions
from game.career.counting.findings import NO, YES
from game.career.counting.hidden_hands import examples
from game.career.counting.ladder import LEVELS, QUESTIONS, Progress, Round
from game.career.counting.messages import quiz_of, solution_of
from game.career.counting.questions import set_question
from game.protocol.counting import TOPICS
from game.protocol.values import MASCOTS, Face
from game.rules import PRESETS, Deal, Kind, read_cards, rule_set
from game.rules.cards import ACE, RANKS
from game.rules.position import Position
from game.rules.tally import tally_of
from tests.deals import deal_of

EACH = int(os.environ.get("QUESTIONS", "1"))
RULES = PRESETS | {
    "two seats": rule_set("classic", players=2, open_with_lowest=True),
    "whole bombs": rule_set("hunan16", split_bombs=False, short_follow=True, first_lead="random"),
}
FACES = [Face(mascot) for mascot in MASCOTS]


def unseen_by(deal, seat):
    played = {card for turn in deal.board.history for card in turn.cards}
    return [card for card in deal.rules.cards if card not in played and card not in deal.hands[seat]]


def hands_that_fit(deal, seat, rival):
    """Every set of ranks that the rival could hold, and have passed as it did."""
    by_size = [{0}] + [set() for _card in deal.hands[rival]]
    for card in unseen_by(deal, seat):
        for size in range(len(by_size) - 1, 0, -1):
            by_size[size] |= {hand + (1 << 4 * card.rank) for hand in by_size[size - 1]}
    hands = by_size[-1]
    faced, since = list(deal.board.faced()), 0
    for turn, top in reversed([each for each in faced if each[0].seat == rival]):
        since += tally_of(turn.cards)
        if deal.rules.must_play and not turn.cards:
            hands = {hand for hand in hands if Position(deal.rules, hand + since, top.combo).stuck}
    return hands


def looks_the_same(example, deal, seat):
    again = Deal.of(deal.rules, example.dealt, deal.board.leader if deal.rules.first_lead == "random" else None)
    for turn in deal.board.history:
        again = again.play(turn.cards)
    dealt = [card for hand in example.dealt for card in hand]
    return again.view(seat) == deal.view(seat) and again.hands == example.hands and len(set(dealt)) == len(dealt)


def can_force_a_win(deal, seat):
    @cache
    def wins(hands, turn, over, owner):
        legal = Position(deal.rules, hands[turn], over, sum(_nibbles(hands[(turn + 1) % len(hands)])) == 1).legal()

        def after(play):
            if play.tally == hands[turn]:
                return turn == seat
            rest, following = (*hands[:turn], hands[turn] - play.tally, *hands[turn + 1 :]), (turn + 1) % len(hands)
            top, whose = (play, turn) if play.tally else (over, owner)
            return wins(rest, following, None if whose == following else top, whose)

        return (any if turn == seat else all)(map(after, sorted(legal, key=lambda play: -play.size)))

    return wins(tuple(map(tally_of, deal.hands)), deal.turn, None, deal.turn)


def _nibbles(tally):
    return [int(digit, 16) for digit in f"{tally:x}"]


def check(question):
    topic, deal, seat, _choices, answer, finding = question
    rules, out = deal.rules, Counter(card.rank for card in unseen_by(deal, seat))
    rivals = [each for each in range(rules.players) if each != seat]

    def shown_possible(rank, copies, holders):
        cards = copies << 4 * rank
        found = (
            (each, holder)
            for attempt in range(50)
            for holder in holders
            for each in examples(deal, seat, holder, cards, random.Random(attempt))
        )
        example, holder = next(found)
        return looks_the_same(example, deal, seat) and [c.rank for c in example.hands[holder]].count(rank) >= copies

    if topic == "high":
        assert answer == sum(out[rank] for rank in finding.ranks)
        assert min(finding.ranks) == sorted(card.rank for card in rules.cards)[-4]
    elif topic in ("single", "pair"):
        copies = 1 + (topic == "pair")
        assert answer == max(rank for rank in out if out[rank] >= copies) and shown_possible(answer, copies, rivals)
    elif topic == "bomb":
        needed = {rank: 3 if rules.triple_bomb or (rules.ace_bomb and rank == ACE) else 4 for rank in out}
        bombs = [rank for rank in out if out[rank] >= needed[rank]]
        assert (answer == YES) == bool(bombs)
        assert all(shown_possible(rank, needed[rank], rivals) for rank in bombs)
    elif topic == "read" and answer == YES:
        assert shown_possible(finding.play.top, finding.play.size, [finding.seat])
    elif topic == "read" and out[finding.play.top] >= finding.play.size:
        # The cards that it is asked about are enough to have forbidden a pass.
        (made,), cards = finding.passes, finding.play.tally
        turn, top = list(deal.board.faced())[made.number - 1]
        assert rules.must_play and (turn.seat, turn.cards) == (finding.seat, ())
        assert not Position(rules, cards, top.combo).stuck
    elif topic == "win" and answer == YES:
        hands = set().union(*(hands_that_fit(deal, seat, rival) for rival in rivals))
        assert all(Position(rules, hand, play).stuck for hand in hands for play in finding.line[:-1])
        for play in finding.line:
            deal = deal.play(deal.view(seat).cards_for(play))
            while deal.winner is None and deal.turn != seat:
                deal = deal.play(())
        assert deal.winner == seat
    elif topic == "win":
        assert looks_the_same(finding.example, deal, seat) and not can_force_a_win(finding.example, seat)


@pytest.mark.parametrize("name", RULES)
def test_each_question_has_the_answer_that_a_plain_count_gives_and_a_message_that_hides_it(name):
    rules = RULES[name]
    for number in range(EACH * len(TOPICS)):
        question = set_question(rules, topic := TOPICS[number % len(TOPICS)], 0.04, f"{name} {number}")
        assert question.topic == topic and question.choices.count(question.answer) == 1
        check(question)
        deal, seat, faces = question.deal, question.seat, FACES[: rules.players]
        quiz, solution = quiz_of(question, "", LEVELS[0], faces), solution_of(question, 0, faces)
        shown = {*quiz.hand, *(card for turn in quiz.turns for card in turn.cards)}
        assert shown == set(rules.cards) - set(unseen_by(deal, seat))
        assert quiz.turns[-1].counts == deal.board.counts[seat:] + deal.board.counts[:seat]
        out = Counter(RANKS[card.rank] for card in unseen_by(deal, seat))
        assert solution.unseen[-1] == tuple(out[rank] for rank in quiz.ranks) and set(solution.lit) <= set(quiz.ranks)
        assert solution.lit and re.search(r"\*.+\*", solution.why.zh) and solution.why.zh != solution.why.en


def test_the_check_notices_a_wrong_answer():
    for topic in ("high", "single", "pair", "bomb"):
        question = set_question(PRESETS["sichuan"], topic, 0, "0")
        with pytest.raises(AssertionError):
            check(question._replace(answer=next(each for each in question.choices if each != question.answer)))


def test_the_answer_is_drawn_before_any_deal_is_looked_at(monkeypatch):
    """So it is as even as the dice, even where one answer is five times as hard to find."""

    def find(_deal, _seat, wanted, rng):
        return "found" if wanted == YES or rng.random() < 0.2 else None

    monkeypatch.setitem(questions._FINDERS, "bomb", find)
    monkeypatch.setattr(questions, "_moments", lambda *_asked: [None])
    answers = Counter(set_question(PRESETS["classic"], "bomb", 0, str(seed)).answer for seed in range(400))
    assert 170 < answers[NO] < 230


def test_a_topic_that_the_rules_never_allow_gives_way_to_the_one_before(monkeypatch):
    monkeypatch.setitem(questions._FINDERS, "bomb", lambda *_asked: None)
    monkeypatch.setattr(questions, "_MOST_DEALS", 20)
    monkeypatch.setitem(questions._ASKED_FROM, "bomb", -1)
    assert set_question(PRESETS["sichuan"], "bomb", 0, "0").topic == "pair"


def found(deal, topic, answer):
    return questions._FINDERS[topic](deal, 0, answer, random.Random(0))


def ending(monkeypatch, *hands, plays=(), **rules):
    """A deal of which every other card has been seen."""
    deal = deal_of(*hands, first_lead="random", **rules).after(*plays)
    others = sum(tally_of(hand) for hand in deal.hands[1:])
    monkeypatch.setattr("game.rules.view.View.unseen", property(lambda _view: others))
    return deal


def test_88_6_44_is_a_sure_win_when_the_only_pair_out_is_77_and_a_pass_has_split_it(monkeypatch):
    plays = ("55", "-", "-")
    deal = ending(monkeypatch, "4455688", "379J", "7QK", plays=plays)
    finding = found(deal, "win", YES)
    assert {play.kind for play in finding.line[:-1]} == {Kind.PAIR} and found(deal, "win", NO) is None
    assert (finding.fact, finding.ranks) == ("sure by passes", (read_cards("7")[0].rank,))
    assert found(ending(monkeypatch, "4455688", "379J", "7QK", plays=plays, must_play=False), "win", YES) is None


def test_a_win_without_an_unbeatable_line_is_not_asked_about_rather_than_called_unsure(monkeypatch):
    """The 2 beats the ace, but its holder then has to lead a single that the king beats."""
    deal = ending(monkeypatch, "KA", "2345", "6789", first=0)
    assert can_force_a_win(deal, 0)
    assert found(deal, "win", YES) is found(deal, "win", NO) is None


def played(level, *marks, focus=None, number=1):
    return Round(f"{number:016x}", number, level, focus, tuple(("high", bool(mark)) for mark in marks))


@pytest.mark.parametrize(
    ("level", "right", "then"), [(3, 5, 4), (3, 4, 4), (3, 3, 3), (3, 2, 2), (1, 0, 1), (len(LEVELS), 5, len(LEVELS))]
)
def test_a_round_moves_the_level_by_its_right_answers(level, right, then):
    marks = [1] * right + [0] * (QUESTIONS - right)
    assert played(level, *marks).next_level == then
    assert played(level, *marks[:-1]).next_level == played(level, *marks, focus="high").next_level == level


def test_a_round_asks_mostly_its_own_topic_and_never_one_from_higher_up():
    for level, topic in enumerate(TOPICS, 1):
        asked = played(level).topics()
        assert len(asked) == QUESTIONS and asked.count(topic) >= 3 and set(asked) <= set(TOPICS[:level])
    assert len(set(played(len(LEVELS)).topics())) == QUESTIONS
    assert set(played(1, focus="win").topics()) == {"win"}


def test_practising_one_kind_is_no_way_out_of_a_round_that_is_going_badly():
    bad, aside = played(4, 0, 0, 0), played(4, 1, 1, 1, 1, 1, focus="high", number=2)
    progress = Progress((bad,), (aside, bad))
    assert progress.begin("new", None) == bad
    assert progress.begin("new", "high") == Round("new", 3, 4, "high")
