import random

from game.bots import choose
from game.bots.counting import Count
from game.bots.master.endgame import Endgame
from game.bots.solver import Solver
from game.bots.sure_win import sure_wins
from game.rules import PRESETS, Deal
from game.rules.combos import bombs_in
from tests.deals import deal_of, random_play, with_hidden_cards_swapped


def proved_positions(seed, deals):
    """Positions late in random deals, each with the plays that are proved to win."""
    rng = random.Random(seed)
    for _ in range(deals):
        for deal in random_play(Deal.shuffled(rng.choice([*PRESETS.values()]), rng), rng)[-8:-1]:
            endgame = Endgame(deal.view())
            if proved := [combo for combo in deal.view().position.legal() if endgame.win_by(combo)]:
                yield deal, proved


def test_a_proved_play_wins_with_open_hands_too():
    checked = 0
    for deal, proved in proved_positions(1, 60):
        # Where passes prove nothing, any other layout of the hidden cards must lose as well.
        layout = deal if deal.rules.must_play else with_hidden_cards_swapped(deal, deal.turn)
        for combo in proved:
            checked += 1
            assert Solver(deal.rules, deal.turn).wins(layout.play(deal.view().cards_for(combo)))
    assert checked > 100


def test_the_master_wins_against_the_best_defence_when_it_must_give_up_the_lead_to_do_so():
    checked = 0
    for deal, _ in proved_positions(2, 100):
        view = deal.view()
        if sure_wins(view.position.legal(), view.position, Count(view)) or bombs_in(view.position.hand, view.rules):
            continue
        checked += 1
        defence = Solver(deal.rules, view.seat)
        while deal.winner is None:
            deal = deal.play(choose("master", deal.view()) if deal.turn == view.seat else defence.best_play(deal))
        assert deal.winner == view.seat
    assert checked > 10


def test_nothing_is_proved_while_many_cards_are_unseen():
    view = deal_of("42", "57", "68").view()
    assert not any(map(Endgame(view).win_by, view.position.legal()))
