import statistics
from collections import defaultdict
from concurrent.futures import Future

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.protocol.actions import Auto, Bet, Play, Ready
from game.protocol.notices import Advice, Chat, Refused, Update
from game.protocol.table import Phase, Player
from game.protocol.values import MASCOTS, Terms, Words
from game.rules import Deal, Refusal, read_cards, rule_set
from game.rules.tally import tally_of
from game.table import pace
from game.table.match import Match
from game.table.mover import think_here
from game.table.private import Hands
from game.table.table import Table
from game.text.coach_words import hint_reason
from game.text.language import in_both
from tests.deals import deal_of, random_play
from tests.mixes import rule_sets


class Seated:
    """A table, and what each seat has heard from it."""

    def __init__(self, rules=None, deal=None, people=(0,), deals=3, seed=1, think=think_here, **aids):
        rules = rules or deal.rules
        self.heard = defaultdict(list)
        players = [Player(MASCOTS[n], member=n, level=None if n in people else "easy") for n in range(rules.players)]
        self.host = Table(Match(Terms.of(rules, 1, deals, **aids), deal=deal), players, self, think, seed)
        self.host.start()

    def show(self, table, event):
        for seat in range(len(table.players)):
            self.heard[seat].append(Update(event, 0, table.public(), table.private(seat)))

    def tell(self, table, notice, seat=None):
        for each in range(len(table.players)) if seat is None else [seat]:
            self.heard[each].append(notice)

    def scored(self, table):
        pass

    def totals(self, table):
        return [sum(score.points[seat] for score in table.match.scores) for seat in range(len(table.players))]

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
        host = self.host
        host.receive(0, Ready(host.step))
        assert not host.awaited()
        host.prepare(host.match, host.players, host.step)
        host.deal_from(None)


def test_a_repeated_late_or_out_of_turn_action_changes_nothing():
    table = Seated(deal=deal_of("345", "678", "9TJ"), people=(0, 1, 2))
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
    table = Seated(deal=deal_of("35", "678", "9TJ"), people=(0, 1))
    hand = table.host.match.deal.hands[0]
    table.host.receive(0, Play(table.host.step, hand))
    assert table.heard[0][-1] == Refused(
        Refusal.NO_COMBINATION, Words("这些牌不成牌型", "Those cards are not a combination")
    )
    assert len(table.heard[1]) == 1


@settings(max_examples=30)
@given(rule_sets(), st.randoms(use_true_random=False))
def test_the_offers_are_exactly_the_legal_plays_and_say_which_risk_paying_for_all(rules, rng):
    for deal in random_play(Deal.shuffled(rules, rng), rng)[:-1:3]:
        view = deal.view()
        choices = Hands().private(view, Terms.of(rules, hints=False), choosing=True).choices
        offered = [
            (tally_of(read_cards(offer.body + kickers)), offer.kind, offer.risky)
            for offer in choices.offers
            for kickers in offer.kickers or [""]
        ]
        legal = [(combo.tally, combo.kind, view.risks_liability(combo)) for combo in view.legal_combos() if combo.tally]
        assert (sorted(offered), choices.hints) == (sorted(legal), ())


def test_no_update_waits_for_the_masters_hint_which_goes_to_that_seat_alone():
    thought = Future()
    table = Seated(deal=deal_of("345", "678", "9TJ"), people=(0, 1), think=lambda *_: thought, master_hints=True)
    table.host.tick(1)
    ((update,), hand) = table.heard[0], table.host.match.deal.hands[0]
    assert len(update.private.choices.hints) == 3
    thought.set_result(hand[:1])
    table.host.tick(0)
    table.host.tick(0)
    why = in_both(hint_reason, table.host.match.deal.view(), hand[:1])
    assert (table.heard[0][1:], len(table.heard[1])) == ([Advice(update.public.step, hand[:1], why)], 1)


def test_the_card_counter_is_withheld_where_it_is_off():
    deal = deal_of("345", "678", "9TJ")
    assert [Seated(deal=deal, counter=on).heard[0][0].private.unseen[:4] for on in (True, False)] == [(3, 3, 3, 4), ()]


@pytest.mark.parametrize("people", [(0,), (0, 1)])
def test_at_a_must_play_table_a_stuck_seat_passes_by_itself_quickly(people):
    table = Seated(deal=deal_of("23", "45", "67"), people=people)
    table.play("2")
    assert table.seconds_to_next_move() <= 0.45


def led_by_a_bot(people=(0,), bids=False, **terms):
    """A table that has just dealt, where the last seat leads."""
    tables = (Seated(rule_set(shutout_bid=bids), people=people, seed=seed, **terms) for seed in range(99))
    return next(table for table in tables if table.host.match.turn == 2)


@pytest.mark.parametrize("bids", [False, True])
def test_a_bot_neither_leads_nor_bids_until_a_person_could_have_read_the_hand(bids):
    assert 4 <= led_by_a_bot(bids=bids).seconds_to_next_move() - pace.DEALING <= 5


def test_a_deal_that_is_taken_up_is_read_first_too_but_only_once():
    table = Seated(deal=deal_of("3456789TJQKA", "4567", "3458", first=1, must_play=False))
    assert table.seconds_to_next_move() > 3
    assert table.seconds_to_next_move() < 2


def test_no_time_is_given_where_nobody_has_a_hand_to_read():
    on_auto, windowless = led_by_a_bot(), led_by_a_bot()
    on_auto.host.receive(0, Auto(True))
    for table in (led_by_a_bot(people=()), led_by_a_bot(face_down=True), on_auto):
        assert table.seconds_to_next_move() <= pace.DEALING + pace.THINKING[1] + 0.01
    windowless.host.tempo = pace.UNWATCHED
    assert windowless.seconds_to_next_move() <= pace.DEALING + pace.THINKING[1] * pace.UNWATCHED + 0.01


def test_a_person_who_leads_at_once_is_answered_at_the_usual_pace():
    table = Seated(deal=deal_of("3456789TJQKA", "4567", "3458"))
    table.play("3")
    assert table.seconds_to_next_move() <= pace.THINKING[1] + 0.01


def test_a_person_with_a_choice_is_never_hurried():
    assert Seated(deal=deal_of("23", "45", "67")).seconds_to_next_move() is None


def test_where_passing_is_free_a_bots_timing_tells_nothing_of_its_hand():
    def delay(hand, seed):
        table = Seated(deal=deal_of("K3", hand, "67", must_play=False), seed=seed)
        table.play("K")
        return table.seconds_to_next_move()

    assert [delay("45", seed) for seed in range(10)] == [delay("4A", seed) for seed in range(10)]


def test_where_passing_is_free_a_persons_forced_pass_takes_as_long_as_their_chosen_ones():
    def forced_pass_after(thought, seed):
        table = Seated(deal=deal_of("3A4", "5K", "67", must_play=False), people=(0, 1, 2), seed=seed)
        table.play("3")
        table.host.tick(thought)
        for play in ("-", "-", "A"):
            table.play(play)
        return table.seconds_to_next_move()

    for thought in (0.8, 4):
        assert statistics.fmean(forced_pass_after(thought, seed) for seed in range(20)) == pytest.approx(thought, 0.1)


def test_against_bots_alone_a_forced_pass_is_not_disguised():
    table = Seated(deal=deal_of("34", "5K", "6A", first=2, must_play=False))
    table.play("A")
    assert table.seconds_to_next_move() == pytest.approx(0.4, abs=0.02)


def test_auto_plays_until_it_is_switched_off():
    table = Seated(deal=deal_of("34A", "567", "89T"))
    table.host.receive(0, Auto(True))
    table.host.receive(0, Auto(False))
    assert table.seconds_to_next_move() is None
    table.host.receive(0, Auto(True))
    assert table.seconds_to_next_move() is not None


@pytest.mark.parametrize("winner_leads", [True, False])
def test_who_leads_later_deals_and_whether_the_lowest_card_must_open(winner_leads):
    table, differed = Seated(rule_set(winner_leads=winner_leads, open_with_lowest=True), deals=8), False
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
    table = Seated(rule_set(side_bets=[1, 2]), people=(0, 1))
    host = table.host
    host.receive(0, Bet(host.step, 2))
    host.receive(0, Bet(host.step, 1))
    host.receive(1, Bet(host.step, 9))
    assert {(notice.public.board, notice.private.hand) for notice in table.heard[0] + table.heard[1]} == {(None, ())}
    host.receive(1, Bet(host.step, 0))
    assert table.heard[0][-1].public.board.side_bets[:2] == (2, 0)


def test_a_seed_deals_the_same_cards_however_the_match_is_played():
    def second_deal(opening):
        table = Seated(rule_set(), people=(0, 1, 2))
        table.host.receive(
            table.host.match.deal.turn, Play(table.host.step, table.host.match.deal.view().legal_plays()[opening])
        )
        for seat in (1, 2):
            table.host.receive(seat, Auto(True))
        table.finish_deal()
        for seat in (1, 2):
            table.host.receive(seat, Ready(table.host.step))
        table.next_deal()
        return table.host.match.deal

    assert second_deal(0).winner is None
    assert second_deal(0).dealt == second_deal(1).dealt


@settings(max_examples=25)
@given(rule_sets())
def test_a_match_under_any_mix_ends_after_its_deals(rules):
    table = Seated(rules, deals=2)
    table.finish_deal()
    table.next_deal()
    table.finish_deal()
    state = table.host.public()
    assert (state.finished, state.number, sum(state.totals)) == (True, 2, 0)


def test_bots_speak_up_now_and_then():
    table = Seated(rule_set(), deals=20)
    for _ in range(20):
        table.finish_deal()
        table.next_deal()
    remarks = [notice for notice in table.heard[0] if isinstance(notice, Chat)]
    assert 2 <= len(remarks) <= 20
    assert {remark.member for remark in remarks} == {1, 2}
