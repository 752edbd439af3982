"""The coach's board: every shape of verdict, and stepping through a sure win."""

import random
from itertools import product

import pygame
import pytest

from game.career.summaries import Played
from game.client.replay.sure_line import SureLine
from game.profile.career import deal_key
from game.protocol.values import MASCOTS
from game.rules import Deal, Record, rule_set
from game.ui import routes
from game.ui.engine.language import spoken
from game.ui.table.coach_frame import HEADLINE
from game.ui.table.coach_speech import height_of
from game.ui.widgets.cards import CardFace
from game.ui.widgets.coloured_line import Line
from tests.rigs import quick_coach
from tests.rigs.screens import coach_screens
from tests.rigs.screens.career_screens import played_out
from tests.rigs.verdict_shapes import LONGEST, shapes
from tests.ui.test_replay import drawn, said, texts
from tests.ui.test_text_fits import misfits


def test_every_shape_of_verdict_fits_with_its_figures_and_its_line(game, monkeypatch):
    found = {}
    for seats in (2, 3, 4):
        verdicts = {name: verdict for name, verdict in shapes().items() if len(verdict.counts) == seats}
        board = coach_screens.show_verdict(game, next(iter(verdicts.values()))).board
        for language, large in product(("zh", "en"), (True, False)):
            game.shell.change(language=language, large_print=large)
            for (name, verdict), view in product(verdicts.items(), ("verdict", "figures", "line")):
                game.scene.replay._verdicts[game.scene.replay.step] = board.verdict = verdict
                board.figures, board.line = view == "figures", SureLine(verdict) if view == "line" else None
                if board.line:
                    board.line.go(3)
                if (verdict.line or not board.line) and (wrong := misfits(game, monkeypatch, paint=False)):
                    found[name, language, large, view] = wrong
        game.scene.close()
    assert found == {}


@pytest.mark.parametrize("language", ["zh", "en"])
def test_the_longest_sentence_stays_whole_inside_its_bubble(game, monkeypatch, language):
    verdict = shapes()["long-plays"]
    coach_screens.show_verdict(game, verdict)
    for large in (False, True):
        game.shell.change(language=language, large_print=large)
        lines = [each for each in drawn(game, monkeypatch) if isinstance(each, Line) and each.style.heavy]
        whole = "".join(text for text, _tone in getattr(LONGEST, spoken()))
        assert "".join(part for line in lines for part, _tone in line.stretches).replace(" ", "") == whole.replace(
            " ", ""
        )
        assert height_of(lines) <= HEADLINE.height
        assert max(line.render(1).width for line in lines) <= HEADLINE.width - 114


def test_it_leads_with_the_line_and_the_count_and_keeps_the_figures_a_click_away(game, monkeypatch):
    verdict = coach_screens.show_verdict(game, shapes()["line"]).board.verdict
    cards = [picture.card for picture in drawn(game, monkeypatch) if isinstance(picture, CardFace)]
    assert cards == [*verdict.played.cards, *(card for step in verdict.line for card in step.cards)]
    assert said(game, monkeypatch) == "第 14 手要不起 55没有比 5 大的对子" * 2 + "外面的对子只剩 77，先出 88 就稳赢"
    shown = set(texts(game, monkeypatch))
    assert ({"记牌器", "放走稳赢", "第 7 / 37 手"} <= shown, verdict.played.outlook.zh in shown) == (True, False)
    game.click("figures")
    assert verdict.played.outlook.zh in texts(game, monkeypatch)
    assert "“牌技”是跟普通玩家的出法比" in said(game, monkeypatch)


def test_a_sure_win_is_stepped_through_both_ways_while_the_replay_stands_still(game, monkeypatch):
    page = coach_screens.show_verdict(game, shapes()["line"])
    step = page.replay.step
    assert "line" not in game.names
    game.click("steps")
    assert ("step-back" in game.names, "假想" in said(game, monkeypatch)) == (False, True)
    game.click("step-on", "step-on", "step-back")
    assert "第 23 手" in texts(game, monkeypatch)
    for key, place in ((pygame.K_RIGHT, 2), (pygame.K_LEFT, 1), (pygame.K_END, 6), (pygame.K_RIGHT, 6)):
        game.key(key)
        assert (page.board.line.place, page.replay.step) == (place, step)
    assert (page.board.line.counts[0], "step-on" in game.names) == (0, False)
    game.key(pygame.K_ESCAPE)
    assert (game.scene, page.board.line, "steps" in game.names) == (page, None, True)


def test_a_line_shows_each_trick_from_its_lead_and_what_is_still_to_play():
    line, seen = SureLine(shapes()["longest-line"]), []
    for place in range(9):
        line.go(place)
        seen.append(([move.seat for move in line.trick], line.still_to_play[0][0]))
    assert [seats for seats, _next in seen[3:]] == [
        [0, 1, 2, 3],
        [1, 2, 3, 0],
        [2, 3, 0, 1],
        [3, 0, 1, 2],
        [0, 1, 2, 3],
        [0],
    ]
    assert [number for _seats, number in seen] == [2, 2, 2, 2, 3, 3, 3, 3, 4]
    assert line.counts == (10, 11, 4, 1)


def test_a_brilliant_play_has_its_mark_on_the_timeline_and_the_board(game):
    coach_screens.replay_praise(game)
    page = game.scene
    game.key(pygame.K_HOME)
    game.click("brilliant:4")
    game.wait(0.4, step=0.4)
    assert (page.board.verdict.brilliant, "again" in game.names) == (True, False)
    game.click("onward")
    game.until(lambda: page.replay.step == 5, step=0.2)
    assert page.board is None


def test_a_play_that_a_hint_gave_is_not_stamped(game):
    coach_screens.quick_coach(game)
    record = Record(played_out(Deal.shuffled(rule_set(), random.Random(1))))
    hinted, alone = (each.number for each in quick_coach.reviewed(record, 0).brilliants)
    game.career.keep_deal(Played(deal_key("a", record.deal), record, 0, "normal", MASCOTS, frozenset([alone])))
    game.open(routes.Replay(record, number=hinted))
    stamped = [name for name in game.names if name.startswith("brilliant:")]
    assert (stamped, game.scene.board) == ([f"brilliant:{alone}"], None)
