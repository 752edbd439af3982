"""A table that the player is not at, played card by card. It runs in a worker."""

from game.bots.characters import choose_as
from game.bots.hints import hints
from game.bots.interruption import stop_if_unwanted
from game.career.knockout.bracket import Result
from game.career.knockout.run import deal_at
from game.career.knockout.tiers import DEALS
from game.coach.fallible import attempt
from game.rules import Deal, settle

_NO_SEARCH = 0.0
"""With it, a table with the Cloud King would take thirty times as long as any other."""


def result_of(deal: Deal) -> Result:
    settlement = settle(deal)
    return Result(settlement.winner, settlement.points)


def play_table(
    run_id: str, table: int, players: tuple[str, ...], so_far: tuple[Result, ...] = ()
) -> tuple[Result, ...]:
    """All its results, beginning with those that it has."""
    return (*so_far, *(_play(deal_at(run_id, table, number), players, number) for number in range(len(so_far), DEALS)))


def _play(deal: Deal, players: tuple[str, ...], seed: int) -> Result:
    while deal.winner is None:
        stop_if_unwanted()
        view = deal.view()
        cards = attempt("thinking", choose_as, players[deal.turn], view, seed, _NO_SEARCH)
        deal = deal.play((hints(view) or view.legal_plays())[0] if cards is None else cards)
    return result_of(deal)
