"""Shuffled hands that suit a kind of stage, before anyone asks how hard they are."""

import random

from game.bots import choose
from game.bots.master import Budget, evaluate
from game.bots.solver import Solver
from game.career.journey.goals import ME
from game.career.journey.setups import Setup
from game.career.journey.stages import Stage
from game.rules import Deal, Kind, write_cards
from game.rules.board import Board
from game.rules.cards import ACE, TWO, Cards
from game.rules.combos import bombs_in
from game.rules.deal import leading_card
from game.rules.tally import tally_of
from tests.rigs.journey.playing import level, network, next_play

_FEWEST_TO_GUARD_WITH, _FEWEST_ENDGAME_PLAYS = 5, 3
_MOST_OPPONENT_RANKS = 4


def candidate(stage: Stage, seed: int) -> Setup | None:
    chance = random.Random(f"stage {stage.number} {seed}")
    if stage.kind == "endgame":
        return _endgame(stage, seed, chance)
    deals = [Deal.shuffled(stage.rules, chance) for _number in range(stage.deals)]
    setup = Setup(tuple(tuple(map(write_cards, deal.dealt)) for deal in deals), seed)
    if stage.kind in ("poor", "hopeless") and not is_poor(deals[0].dealt[ME], stage):
        return None
    if stage.kind == "poor" and not _looks_lost(stage, setup):
        return None
    if stage.kind == "shutout" and not _shuts_out(stage, setup):
        return None
    return _at_the_alarm(deals[0], seed) if stage.kind == "guard" else setup


def is_poor(hand: Cards, stage: Stage) -> bool:
    """No 2, no bomb, and at most one ace."""
    ranks = [card.rank for card in hand]
    return TWO not in ranks and ranks.count(ACE) <= 1 and not bombs_in(tally_of(hand), stage.rules)


def _looks_lost(stage: Stage, setup: Setup) -> bool:
    """At the player's first choice, the network gives the hand less than an even share of the wins."""
    deal = setup.deal(stage)
    while deal.winner is None and (deal.turn != ME or deal.view().stuck):
        deal = deal.play(next_play(stage, setup, deal, level("normal")))
    chances = [estimate.win for estimate in evaluate(deal.view(ME), Budget(0)).values()]
    return bool(chances) and chances[0] < 1 / stage.rules.players


def _shuts_out(stage: Stage, setup: Setup) -> bool:
    """Whether the network does. Most deals show within a trick or two that it does not."""
    deal = setup.deal(stage)
    while deal.winner is None and any(_is_shut_in(deal.board, seat) for seat in range(ME + 1, stage.rules.players)):
        deal = deal.play(next_play(stage, setup, deal, network))
    return deal.winner == ME


def _is_shut_in(board: Board, seat: int) -> bool:
    return board.plays_to_escape(seat) > 0 or 0 < board.rules.shutout_at <= board.counts[seat]


def _at_the_alarm(deal: Deal, seed: int) -> Setup | None:
    """Beginners play until somebody has a choice before a one-card player. That seat becomes the player's."""
    board = deal.board
    while board.winner is None and (board.counts[board.next_seat(board.turn)] > 1 or deal.view().stuck):
        deal = deal.play(choose("easy", deal.view()))
        board = deal.board
    if len(deal.view().legal_combos()) < 2 or board.counts[board.turn] < _FEWEST_TO_GUARD_WITH:
        return None
    if any(turn.combo.kind is Kind.BOMB for turn in board.history):
        return None
    hands = tuple(map(write_cards, deal.dealt[board.turn :] + deal.dealt[: board.turn]))
    return Setup((hands,), seed, opening=tuple(write_cards(turn.cards) for turn in board.history))


def _endgame(stage: Stage, seed: int, chance: random.Random) -> Setup | None:
    """A forced win, which most leads throw away. Where the lesson names a card that leads, the player holds it."""
    sizes = (9, 5, 5) if stage.ease < 0.3 else (8, 4, 4)
    pack = iter(chance.sample(stage.rules.cards, sum(sizes)))
    deal = Deal.of(stage.rules, [[next(pack) for _card in range(size)] for size in sizes], ME)
    solver = Solver(stage.rules, ME)
    if stage.rules.first_lead != "lowest" and leading_card([stage.rules.cards], stage.rules) not in deal.hands[ME]:
        return None
    if any(len({card.rank for card in hand}) > _MOST_OPPONENT_RANKS for hand in deal.hands[1:]):
        return None
    if (solver.plays_to_win(deal) or 0) < _FEWEST_ENDGAME_PLAYS:
        return None
    if len(solver.winning_plays(deal)) > len(deal.view().legal_combos()) * 0.6:
        return None
    return Setup((tuple(map(write_cards, deal.dealt)),), seed)
