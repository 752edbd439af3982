import random
import statistics
from collections import defaultdict

import pytest
from hypothesis import given, settings

from game.rules import Deal, Refusal, rule_set
from game.table.host import TableHost
from game.table.match import MASCOTS, Match, Phase, Player, Terms
from game.table.messages import Auto, Bet, Chat, Play, Ready, Refused
from tests.deals import deal_of, random_play, with_hidden_cards_swapped
from tests.mixes import rule_sets


class Table:
    """A host, and what each seat has heard from it."""

    def __init__(self, rules=None, deal=None, people=(0,), deals=3, seed=1):
        rules = rules or deal.rules
        self.heard = defaultdict(list)
        players = [Player(MASCOTS[seat], level=None if seat in people else "easy") for seat in range(rules.players)]
        match = Match(Terms(rules, 1, deals), deal=deal)
        self.host = TableHost(match, players, lambda seat, notice: self.heard[seat].append(notice), seed=seed)
        self.host.start()

    def play(self, text):
        deal = self.host.match.deal
        self.host.receive(deal.turn, Play(self.host.step, deal.after(text).board.history[-1].cards))

    def seconds_to_next_move(self):
        step = self.host.step
        for ticks in range(1, 3000):
            self.host.tick(0.01)
            if self.host.step != step:
                return ticks / 100
        return None

    def finish_deal(self):
        self.host.receive(0, Auto(True))
        for _ in range(500):
            self.host.tick(5)
        assert self.host.match.phase is Phase.SETTLED
        return self.host.match.deal

    def next_deal(self):
        self.host.receive(0, Ready(self.host.step))


def test_a_repeated_late_or_out_of_turn_action_changes_nothing():
    table = Table(deal=deal_of("345", "678", "9TJ"), people=(0, 1, 2))
    host, hands = table.host, table.host.match.deal.hands
    first = Play(host.step, hands[0][:1])
    host.receive(1, Play(host.step, hands[1][:1]))
    host.receive(0, first)
    host.receive(0, first)
    table.play("6")
    table.play("9")
    host.receive(0, Play(first.step, ()))
    assert host.match.deal.board.counts == (2, 2, 2)
    assert host.match.deal.turn == 0


def test_an_illegal_play_is_refused_to_that_seat_alone():
    table = Table(deal=deal_of("35", "678", "9TJ"), people=(0, 1))
    hand = table.host.match.deal.hands[0]
    table.host.receive(0, Play(table.host.step, hand))
    assert table.heard[0][-1] == Refused(Refusal.NO_COMBINATION, hand)
    assert len(table.heard[1]) == 1


@pytest.mark.parametrize("preset", ["classic", "classic-free", "chaoshan"])
def test_a_seats_messages_do_not_change_when_hidden_cards_are_swapped(preset):
    rng = random.Random(3)
    for deal in random_play(Deal.shuffled(rule_set(preset), rng), rng)[:-1]:
        seat, everyone = deal.turn, range(deal.rules.players)
        play = min(deal.view().legal_plays(), key=len)
        swapped = with_hidden_cards_swapped(deal, seat)
        tables = [Table(deal=each, people=everyone) for each in (deal, swapped)]
        for table in tables if len(play) < len(deal.hands[seat]) else ():
            table.host.receive(seat, Play(table.host.step, play))
        assert tables[0].heard[seat] == tables[1].heard[seat]
        assert tables[0].heard[seat][-1].state.outcome is None


@pytest.mark.parametrize("people", [(0,), (0, 1)])
def test_at_a_must_play_table_a_stuck_seat_passes_by_itself_quickly(people):
    table = Table(deal=deal_of("23", "45", "67"), people=people)
    table.play("2")
    assert table.seconds_to_next_move() <= 0.45


def test_a_person_with_a_choice_is_never_hurried():
    assert Table(deal=deal_of("23", "45", "67")).seconds_to_next_move() is None


def test_where_passing_is_free_a_bots_timing_tells_nothing_of_its_hand():
    def delay(hand, seed):
        table = Table(deal=deal_of("K3", hand, "67", must_play=False), seed=seed)
        table.play("K")
        return table.seconds_to_next_move()

    assert [delay("45", seed) for seed in range(10)] == [delay("4A", seed) for seed in range(10)]


def test_where_passing_is_free_a_persons_forced_pass_takes_as_long_as_their_chosen_ones():
    def forced_pass_after(thought, seed):
        table = Table(deal=deal_of("3A4", "5K", "67", must_play=False), people=(0, 1, 2), seed=seed)
        table.play("3")
        table.host.tick(thought)
        for play in ("-", "-", "A"):
            table.play(play)
        return table.seconds_to_next_move()

    for thought in (0.8, 4):
        assert statistics.fmean(forced_pass_after(thought, seed) for seed in range(20)) == pytest.approx(thought, 0.1)


def test_auto_plays_until_it_is_switched_off():
    table = Table(deal=deal_of("34A", "567", "89T"))
    table.host.receive(0, Auto(True))
    table.host.receive(0, Auto(False))
    assert table.seconds_to_next_move() is None
    table.host.receive(0, Auto(True))
    assert table.seconds_to_next_move() is not None


@pytest.mark.parametrize("winner_leads", [True, False])
def test_who_leads_later_deals_and_whether_the_lowest_card_must_open(winner_leads):
    table, differed = Table(rule_set(winner_leads=winner_leads, open_with_lowest=True), deals=8), False
    assert table.host.match.deal.board.opening == min(table.host.match.deal.dealt)[0]
    for _ in range(7):
        winner = table.finish_deal().winner
        table.next_deal()
        deal = table.host.match.deal
        lowest = deal.dealt.index(min(deal.dealt))
        differed |= winner != lowest
        assert (deal.turn, deal.board.opening is None) == (winner if winner_leads else lowest, winner_leads)
    assert differed


def test_no_card_is_dealt_until_every_side_bet_is_in():
    table = Table(rule_set(side_bets=[1, 2]), people=(0, 1))
    host = table.host
    host.receive(0, Bet(host.step, 2))
    host.receive(0, Bet(host.step, 1))
    host.receive(1, Bet(host.step, 9))
    assert {notice.state.view for notice in table.heard[0] + table.heard[1]} == {None}
    host.receive(1, Bet(host.step, 0))
    assert table.heard[0][-1].state.view.board.side_bets[:2] == (2, 0)


def test_a_seed_deals_the_same_cards_however_the_match_is_played():
    def second_deal(opening):
        table = Table(rule_set(), people=(0, 1, 2))
        table.host.receive(
            table.host.match.deal.turn, Play(table.host.step, table.host.match.deal.view().legal_plays()[opening])
        )
        for seat in (1, 2):
            table.host.receive(seat, Auto(True))
        table.finish_deal()
        for seat in range(3):
            table.host.receive(seat, Ready(table.host.step))
        return table.host.match.deal

    assert second_deal(0).winner is None
    assert second_deal(0).dealt == second_deal(1).dealt


@settings(max_examples=25)
@given(rule_sets())
def test_a_match_under_any_mix_ends_after_its_deals_and_a_rematch_starts_from_zero(rules):
    table = Table(rules, deals=2)
    table.finish_deal()
    table.next_deal()
    table.finish_deal()
    state = table.host.state(0)
    assert (state.finished, state.number, sum(state.totals)) == (True, 2, 0)
    table.next_deal()
    state = table.heard[0][-1].state
    assert (state.number, set(state.totals)) == (1, {0})


def test_bots_speak_up_now_and_then():
    table = Table(rule_set(), deals=20)
    for _ in range(20):
        table.finish_deal()
        table.next_deal()
    remarks = [notice for notice in table.heard[0] if isinstance(notice, Chat)]
    assert 2 <= len(remarks) <= 20
    assert {remark.seat for remark in remarks} == {1, 2}
