"""The replay and the coach's board, by clicks and keys."""

from concurrent.futures import Future
from itertools import combinations

import pygame
import pytest
from pygame import FRect

from game.coach.moments import BID
from game.rules import Record
from game.text.auto_words import auto_remark
from game.ui import routes
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.language import _
from game.ui.screens.replay.layout import HAND, places_for
from game.ui.screens.replay.scene import ReplayPage
from game.ui.table.layout import spread
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.cards import ASPECT, INDEX_SHARE, CardFace
from tests.deals import deal_of
from tests.rigs import quick_coach
from tests.rigs.screens import coach_screens
from tests.rigs.screens.coach_screens import BROKEN_RUN, SOUND_BID, a_careless_deal, a_failed_bid, open_replay

MISTAKE = 7


def on_felt(page):
    return [laid.cards for laid in page.director.trick.laid if laid.leaving is None]


def drawn(game, monkeypatch):
    pictures, draw = [], Canvas.draw
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "draw", lambda *args, **how: (pictures.append(args[1]), draw(*args, **how)))
        game.send(pygame.Event(pygame.WINDOWEXPOSED))
    return pictures


def texts(game, monkeypatch):
    return [picture.text for picture in drawn(game, monkeypatch) if hasattr(picture, "text")]


def said(game, monkeypatch):
    lines = (picture for picture in drawn(game, monkeypatch) if hasattr(picture, "stretches"))
    return "".join(part for line in lines for part, _tone in line.stretches)


def test_it_runs_with_the_tables_sounds_and_stops_at_a_mistake(game):
    replay = open_replay(game, a_careless_deal()).replay
    game.click("run")
    game.until(lambda: "again" in game.names, step=0.7)
    assert (replay.step, replay.running) == (MISTAKE, False)
    assert (game.sounds.count("play"), game.sounds.count("pass"), game.calls[0][1]) == (5, 2, "pair-3")


def test_going_back_shows_the_same_table_as_going_forward_did(game):
    page, seen = open_replay(game, a_careless_deal()), []
    for _step in range(12):
        seen.append((on_felt(page), page.director.hand.cards))
        game.key(pygame.K_RIGHT)
    for expected in reversed(seen):
        game.click("previous")
        assert (on_felt(page), page.director.hand.cards) == expected


def test_the_timeline_ends_at_the_result_and_takes_clicks_and_drags(game):
    replay = open_replay(game, a_careless_deal()).replay
    assert replay.expectations()[-1] == (replay.real.last, replay.record.settlement.points[0])
    game.click(f"mistake:{MISTAKE}")
    assert replay.mistake.big
    x, y = game.where("scrub")
    game.drag([(x, y), (1023, y)])
    assert (replay.at_settlement, "play-on" in game.names) == (True, False)
    game.key(pygame.K_n)
    assert replay.step == replay.choices[0] == 1
    game.key(pygame.K_m)
    assert replay.step == MISTAKE


@pytest.mark.parametrize(("step", "way", "plays"), [(MISTAKE, "again", 6), (4, "play-on", 3), (3, "play-on", 3)])
def test_playing_on_starts_before_the_players_own_play(game, step, way, plays):
    replay = open_replay(game, a_careless_deal(), step).replay
    game.click(way)
    assert game.host.match.deal == replay.real.deals[plays]
    assert [player.mascot for player in game.host.players] == [face.mascot for face in replay.players]
    game.click("back")
    assert (game.scene.replay, replay.step) == (replay, step)


def test_a_deal_played_on_costs_nothing_and_is_not_kept(game):
    open_replay(game, deal_of("34", "5", "6").after("3"), 1, stake=100)
    game.click("play-on", "auto")
    game.skip_to_result()
    assert (game.career.wallet().coins, game.career.deals(), "review" in game.names) == (3000, 0, True)


def test_a_second_try_ends_beside_the_first_and_can_be_reviewed_or_made_again(game, monkeypatch):
    coach_screens.replay_tried_again(game)
    table, points = game.scene, game.table.director.state.outcome.points[0]
    assert {"上次", "−20 分", "剩 2 张没出完", "这次", f"+{points} 分", "对K"} <= set(texts(game, monkeypatch))
    assert f"多得 {points + 20} 分" in said(game, monkeypatch)
    game.click("review")
    assert game.scene.replay.record.deal.winner == 0
    game.click("close", "again")
    game.until(lambda: "play" in game.names)
    assert (game.scene, len(table.hand.cards), "again" in game.names) == (table, 3, False)


def test_a_turn_that_auto_took_says_so_and_is_no_mistake(game, monkeypatch):
    coach_screens.quick_coach(game)
    game.open(routes.Replay(Record(a_careless_deal(), auto=((MISTAKE,), (2,), ()))))
    replay = game.scene.replay
    assert (MISTAKE in replay.mistakes, "托管出的 1 手" in said(game, monkeypatch)) == (False, True)
    for step, remark in ((MISTAKE, auto_remark(_, True)), (2, auto_remark(_, False)), (3, "")):
        replay.go(step)
        game.send()
        assert (said(game, monkeypatch), game.scene.board) == (remark, None)


def test_the_better_line_runs_and_escape_returns_to_the_mistake(game):
    replay = open_replay(game, a_careless_deal(), MISTAKE).replay
    better = replay.mistake.better.cards
    game.click("line")
    game.until(lambda: replay.branched and replay.step == MISTAKE, step=0.7)
    assert (on_felt(game.scene), "real" in game.names) == ([better], True)
    game.key(pygame.K_ESCAPE)
    assert (replay.frames, replay.step, replay.running, "again" in game.names) == (replay.real, MISTAKE, False, True)


def test_the_asking_is_stepped_through_both_ways_and_the_bidder_is_marked(game):
    page = open_replay(game, a_failed_bid())

    def shown():
        declined = [laid.place for laid in page.director.trick.laid if laid.declines and laid.leaving is None]
        return declined, [place for place, figure in enumerate(page.director.figures) if figure.bidder]

    expected = [([], []), ([2], []), ([2], [0]), ([], [0]), ([], [0])]
    for each in expected:
        assert shown() == each
        game.key(pygame.K_RIGHT)
    assert page.replay.at_settlement
    assert page.replay.expectations()[-1] == (page.replay.step, -64)
    for each in reversed(expected):
        game.key(pygame.K_LEFT)
        assert shown() == each


def test_a_running_replay_stops_at_a_rash_bid_which_can_be_answered_again(game):
    replay = open_replay(game, a_failed_bid()).replay
    game.click("run")
    game.until(lambda: "again" in game.names, step=0.7)
    assert (replay.decision.number, [line for _mascot, line in game.calls]) == (BID, ["no_bid", "bid"])
    game.click("again")
    assert (game.host.match.bidding.turn, game.host.match.deal.bidder) == (0, None)


@pytest.mark.parametrize(("deal", "bidder"), [(a_failed_bid(), None), (SOUND_BID, 0)])
def test_the_better_line_of_an_answer_starts_at_the_question(game, deal, bidder):
    replay = open_replay(game, deal, BID).replay
    game.click("line")
    game.send()
    assert (replay.frames.record.deal.bidder, replay.frames.state(replay.step).turn, replay.step < 0) == (
        bidder,
        0,
        True,
    )
    game.key(pygame.K_ESCAPE)
    assert replay.mistake.number == BID


def test_a_seat_that_was_never_asked_has_no_answer_to_review(game):
    replay = open_replay(game, a_failed_bid()).replay
    replay.look_from(1)
    game.send()
    assert replay.choices == [each.number for each in replay.review.decisions] == [2]


def test_the_other_hands_come_with_the_figures_and_hidden_ones_stay_hidden(game, monkeypatch):
    replay = open_replay(game, a_careless_deal(), MISTAKE).replay
    others = {*replay.deal.hands[1], *replay.deal.hands[2]}

    def seen():
        return others & {picture.card for picture in drawn(game, monkeypatch) if isinstance(picture, CardFace)}

    assert seen() == set()
    game.click("figures")
    assert seen() == others
    game.click("hands")
    assert seen() == set()
    game.click("previous")
    assert seen() == set()


def test_figures_are_in_the_points_that_the_table_showed(game, monkeypatch):
    replay = open_replay(game, a_careless_deal(), MISTAKE, stake=10).replay
    points, skill = replay.record.settlement.points[0], round(10 * replay.review.skill)
    caption = f"得分 {points:+} 分：手气 {points - skill:+} 分，牌技 {skill:+} 分".replace("-", "−")
    assert caption not in texts(game, monkeypatch)
    game.key(pygame.K_d)
    assert caption in texts(game, monkeypatch)
    assert f"少得约 {10 * replay.decision.cost:.0f} 分" in said(game, monkeypatch)
    game.key(pygame.K_LEFT)
    assert caption in texts(game, monkeypatch)


def test_another_seat_is_reviewed_and_the_record_saved_from_the_menu(game, home):
    page = open_replay(game, a_careless_deal(), 2)
    game.click("more", "seat:2")
    assert (page.replay.review.seat, set(page.director.hand.cards)) == (2, set(page.replay.deal.hands[2]))
    game.click("more", "save")
    assert game.shell.toast.text.endswith(".json")


def test_an_unfinished_record_can_be_stepped_through_before_its_review_is_in(game, monkeypatch):
    record, coming = Record(BROKEN_RUN.after("K", "A")), Future()
    monkeypatch.setattr(game.shell.client.profile.reviews, "of", lambda *_: coming)
    game.shell.navigator.open(routes.Replay(record, number=99))
    page = game.scene
    assert (page.replay.step, page.replay.at_settlement) == (2, False)
    assert "教练正在看这 1 次选择" in texts(game, monkeypatch)
    game.click("choice")
    assert "again" not in game.names
    coming.set_result(quick_coach.reviewed(record, 0))
    game.send()
    assert (type(game.scene), "again" in game.names) == (ReplayPage, True)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("shape", [(1600, 900), (1600, 1200), (2133, 900), (3200, 900)])
def test_whole_hands_played_by_every_seat_are_readable_and_cover_nothing(shape, seats):
    places = places_for(*shape, seats)
    boxes = [box_at(shape[0] / 2, places.table.hand_y, HAND.span, HAND.card * ASPECT), *places.racks, places.card]
    for spot in places.table.spots:
        width, centres = spread(13 if seats == 4 else 16, spot)
        assert centres[1][0] - centres[0][0] >= width * INDEX_SHARE - 0.01
        cards = [box_at(*centre, width, width * ASPECT) for centre in centres]
        boxes += [cards[0].unionall(cards), spot.plate]
    assert [(a, b) for a, b in combinations(boxes, 2) if a.colliderect(b)] == []
    assert all(FRect(0, BAR_HEIGHT, shape[0], places.dock.top - BAR_HEIGHT).contains(box) for box in boxes)
