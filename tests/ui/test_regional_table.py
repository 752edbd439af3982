import pygame
import pytest

from game.rules import Deal, rule_set
from game.rules.tally import tally_of, write_ranks
from game.ui.engine.canvas import Canvas
from game.ui.widgets.cards import CardFace
from tests.deals import deal_of
from tests.rigs.screens.regional_screens import REGIONAL_SCREENS, SPECIAL_HANDS


@pytest.fixture
def shown(game, drawn):
    return lambda: [name for name, _at in drawn(game.redraw)]


def sit(game, deal, **how):
    game.shell.change(auto_last_hand=False)
    game.sit(deal, **how)
    game.wait(0.2)


def sweep(game, first, last):
    game.drag([game.where(f"card:{first}"), game.where(f"card:{last}")])
    return write_ranks(tally_of(game.table.hand.selected))


def test_a_covered_hand_shows_backs_and_no_count_and_turns_over_at_its_turn(game, shown, monkeypatch):
    sit(game, deal_of("359", "46K", "47K", first=1), face_down=True)
    faces, draw = [], Canvas.draw
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "draw", lambda canvas, *what, **how: (faces.append(what[0]), draw(canvas, *what, **how)))
        game.redraw()
    assert [face.card for face in faces if isinstance(face, CardFace) and face.width == 130] == [None] * 3
    assert shown().count("?") == 13 and "首轮盖牌：轮到你时才翻开" in shown() and "sort" not in game.names
    game.force("4")
    game.wait(0.4)
    assert game.table.hand.cards == []
    game.force("7")
    game.until(lambda: "play" in game.names)
    assert len(game.table.hand.cards) == 3 and "?" not in shown()


def test_the_counter_has_a_column_for_each_rank_of_the_deck(game, drawn):
    sit(game, deal_of(*SPECIAL_HANDS, rules="sichuan"))
    heads = [text for text, (x, y) in drawn(game.redraw) if text and 180 < x < 732 and y < 30]
    assert heads == ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "5"]


def test_a_sweep_and_a_hint_keep_the_card_that_must_be_led(game):
    hands = ("3s 3d 4s 5s 9h Kh", "6789", "6789", "TJQA")
    sit(game, Deal.written(rule_set("chaoshan", open_with_lowest=True), hands, None))
    for _hint in range(3):
        game.click("hint")
        game.until(lambda: game.table.hand.selected)
        assert "3d" in map(repr, game.table.hand.selected)
        game.key(pygame.K_BACKSPACE)
    assert sweep(game, "9h", "3d") == "345"
    game.click("play")
    assert set(map(repr, game.host.match.deal.board.history[0].cards)) == {"3d", "4s", "5s"}


def test_a_swept_bomb_waits_for_the_card_that_it_must_carry(game, shown):
    sit(game, deal_of("4s 8s 8h 8c 8d Ks", "56", "5579", rules="guanpai", first=2).after("55"))
    assert sweep(game, "8s", "8d") == "8888"
    game.click("card:4s")
    game.wait(0.2)
    assert "炸弹" in shown()


def test_three_clicks_build_a_three_card_bomb_which_collects_half(game, shown):
    hands = ("6s 6h 6c 9s Jh", "5s 7h", "5h 8d", "Ks 7d 8s")
    sit(game, deal_of(*hands, rules="sichuan", first=3).after("K"), stake=2)
    game.click("card:6s", "card:6h", "card:6c")
    assert "炸弹" in shown()
    game.click("play")
    game.until(lambda: any(game.table.director.state.totals))
    assert game.table.director.state.totals == (30, -10, -10, -10) and "bomb" in game.sounds


def test_spring_and_special_hands_are_called_and_have_their_own_lines(game, shown):
    REGIONAL_SCREENS["spring"](game)
    assert "effects/blossom" in shown() and game.calls[-1][1] == "spring"
    game.until(lambda: "next" in game.names)
    assert shown().count("春天 ×2") == 4
    game.table.close()
    REGIONAL_SCREENS["special"](game)
    assert "effects/fan" in shown() and any(text.endswith("全黑 · 全大 · 全双") for text in shown())
    game.until(lambda: "next" in game.names)
    assert [line for _mascot, line in game.calls].count("special") == 2
    assert {"全红 · 全单", "全黑 · 全大 · 全双", "别人的名堂"} <= set(shown())
