"""What 复式赛 sends to those who do not sit at a table."""

from game.protocol import actions
from game.protocol.notices import Update
from game.protocol.table import Phase
from tests.room.test_night import finish_deal, party_of


def test_nothing_tells_how_a_table_does_while_people_at_another_play_the_same_hands():
    party = party_of(6, "duplicate")
    screen, heard = party.arrive(), []
    screen.link.poll = lambda _seconds: []
    screen.send(actions.BigScreen(True))
    finish_deal(party, 0)
    heard += [each.public for each in screen.inbox if isinstance(each, Update)]
    assert {each.phase for each in heard} == {Phase.PLAYING, Phase.SETTLED}
    assert {(each.board, each.outcome, each.totals, each.awaited) for each in heard} == {(None, None, (0, 0, 0), ())}

    screen.inbox.clear()
    finish_deal(party, 1)
    veiled = [each for each in screen.inbox if isinstance(each, Update) and each.public.veiled]
    assert veiled and all(each.table == 1 and all(each.public.board.counts) for each in veiled)
    assert not any(each.public.board.history for each in veiled)
    assert {each.table for each in screen.inbox if isinstance(each, Update) and each.public.outcome} == {0, 1}
