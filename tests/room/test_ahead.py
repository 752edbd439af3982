"""A room that has things worked out ahead, and elsewhere."""

from concurrent.futures import Future

import pytest

from game.bots import hints
from game.protocol.actions import Hello, Play, Prepared, Ready
from game.protocol.notices import Event, Update
from game.protocol.values import PROTOCOL, Terms
from game.room.data import new_room, new_token
from game.room.room import Room
from game.rules import PRESETS, Combo
from game.table import private
from game.table import table as table_module
from game.table.mover import decided


def seated(preset, rank=None, deals=1):
    """The room, and the updates that each token has been sent."""
    data = new_room(terms := Terms.of(PRESETS[preset], deals=deals))

    def apart(work, *args):
        return rank(*args) if work is hints else decided(work(*args))

    room, updates = Room(data, seed=3, apart=rank and apart), {new_token(): [] for _ in range(terms.rules.players)}
    room.deliver_by(lambda token, message: updates[token].extend([message] * isinstance(message, Update)))
    for token in updates:
        room.admit(Hello(PROTOCOL, token, secret=data.secret))
        room.receive(token, Prepared(terms, True))
    return room, updates


@pytest.mark.parametrize("preset", PRESETS)
def test_a_play_goes_out_with_legal_rough_hints_and_the_usual_choices_follow_to_that_seat_alone(preset, monkeypatch):
    asked, ranked_here = [], []
    room, updates = seated(preset, lambda view: asked.append((Future(), view)) or asked[-1][0])
    usual, usual_updates = seated(preset)
    table, ranked_elsewhere = room.tables[0], 0
    while table.match.turn is not None:
        token, usual_token = (list(each)[table.match.turn] for each in (updates, usual_updates))
        room.tick(0)
        if asked:
            (future, view), rough = asked.pop(), updates[token][-1].private.choices.hints
            assert (view in ranked_here, {type(view.judge(cards)) for cards in rough}) == (False, {Combo})
            counts, changes = [len(each) for each in updates.values()], room.changes
            future.set_result(hints(view))
            assert room.wakes_in() == 0
            room.tick(0)
            counts[view.seat] += 1
            assert ([len(each) for each in updates.values()], room.changes) == (counts, changes)
            assert updates[token][-1].event is Event.CHANGED
            ranked_elsewhere += 1
        choices = updates[token][-1].private.choices
        assert choices == usual_updates[usual_token][-1].private.choices
        for each, mover in ((usual, usual_token), (room, token)):
            with monkeypatch.context() as watched:
                if each is room:
                    watched.setattr(private, "hints", lambda view: ranked_here.append(view) or hints(view))
                if choices:
                    each.receive(mover, Play(table.step, choices.hints[0] if choices.hints else ()))
                else:
                    each.tick(0.41 + 2 * (not table.match.deal.board.history))
    assert ranked_elsewhere


def test_a_play_that_comes_before_the_ranking_cancels_it_and_one_that_fails_leaves_the_rough_hints(failed_advice):
    asked = []
    room, updates = seated("classic-free", lambda _view: asked.append(Future()) or asked[-1])
    table = room.tables[0]
    token = list(updates)[table.match.turn]
    room.tick(0)
    room.receive(token, Play(table.step, updates[token][-1].private.hand[:1]))
    assert (len(asked), room.wakes_in()) == (1, 0)
    room.tick(0)
    assert asked[0].cancelled()
    rough = (heard := updates[list(updates)[table.match.turn]])[-1].private.choices
    asked[1].set_exception(OSError())
    room.tick(0)
    assert (heard[-1].private.choices, bool(rough.hints), bool(failed_advice.pop())) == (rough, True, True)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_next_deal_is_laid_out_and_the_result_worded_ahead_and_everyone_is_told_the_same(preset, monkeypatch):
    def watch(module, name):
        work = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *args: done.append(name) or work(*args))

    def told(rank):
        (room, updates), late = seated(preset, rank, deals=3), []
        table, tokens = room.tables[0], list(updates)
        while not table.match.finished:
            room.tick(0)
            done.clear()
            if (turn := table.match.turn) is None:
                for token in tokens:
                    room.receive(token, Ready(table.step))
                late += done
            elif choices := updates[tokens[turn]][-1].private.choices:
                room.receive(tokens[turn], Play(table.step, choices.hints[0] if choices.hints else ()))
                late += [name for name in done if name == "outcome_of"]
            else:
                room.tick(3)
        ends = [
            [each for each in heard if each.event is Event.DEALT or each.public.outcome] for heard in updates.values()
        ]
        return [
            [(each.public.board, each.public.outcome, each.private.groups) for each in heard] for heard in ends
        ], late

    done = []
    watch(private, "laid_out")
    watch(table_module, "outcome_of")
    (usual, usually_late), (prepared, late) = told(None), told(lambda view: decided(hints(view)))
    assert (prepared, late, set(usually_late)) == (usual, [], {"laid_out", "outcome_of"})
