import random

from game.protocol.table import Player
from game.table.bot_chat import BotChat
from tests.deals import deal_of


def test_after_a_broken_bid_only_the_bidder_speaks_as_a_loser_and_nobody_as_having_gone_out():
    hands = "3456789TJQKAAAK2", "33445566778899TT", "3456789TJJJQQQKK"
    board = deal_of(*hands, shutout_bid=True).bid_by(1).after("3", "K").board
    players = [Player("fox", "", "bean", member=seat, level="easy") for seat in range(3)]
    said = set()
    for seed in range(30):
        (banter := BotChat(random.Random(seed))).watch(board, players, 0)
        said |= {(chat.member, chat.what.phrase, chat.line) for chat in banter.due(9)}
    assert said == {(0, "lucky", None), (1, "again", None), (2, "lucky", None)}
