"""A match against bots without a window, played through the client's own seat."""

from game.client.solo import SoloMatch
from game.protocol.actions import Play
from game.protocol.values import Terms
from game.store.saved_matches import SavedMatch
from game.table.match import Match


def sit(client, deal, for_coins=False):
    match = Match(Terms.of(deal.rules, deals=1, master_hints=True), deal=deal)
    return SoloMatch(client, SavedMatch("a match", "normal", for_coins, match), seed=0)


def deal_at(match):
    return match.link.table.match.deal


def wait_for_turn(match):
    for _second in range(60):
        match.poll(1)
        if match.seat.choices(match.latest) or match.latest.outcome:
            return
    raise TimeoutError


def play(match, ranks, **how):
    wait_for_turn(match)
    match.seat.answer(Play(match.latest.step, deal_at(match).after(ranks).board.history[-1].cards), **how)


def watch_career(client, monkeypatch):
    """A list that grows by each deal that is handed to the career."""
    kept, keep = [], client.career.keep_deal
    monkeypatch.setattr(client.career, "keep_deal", lambda played, saved: (kept.append(played), keep(played, saved))[1])
    return kept
