"""Painting only what changed gives what painting everything gives."""

import random
import subprocess
import sys

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Event, Rect, Surface

from game.rules import rule_set
from game.ui.engine import marks, painter, pictures, theme
from game.ui.engine.marks import Stamp, Wash
from game.ui.engine.pictures import Pictures
from game.ui.engine.shapes import Finish, Plate, rasterise
from game.ui.widgets.cards import CardFace, card_picture
from game.ui.widgets.lake import PICTURES
from tests.deals import deal_of
from tests.ui.repaints import wrongly_painted

SIZE = (60, 40)


def _surface(number):
    chance = random.Random(number)
    surface = pygame.image.frombytes(chance.randbytes(4 * 45 * 30), (45, 30), "BGRA")
    return surface if number % 3 else surface.convert(Surface((1, 1), 0, 32))


@pytest.fixture(scope="module")
def some_marks(window):
    chance, found = random.Random(0), []
    for number in range(12):
        x, y = chance.randrange(-20, 50), chance.randrange(-15, 30)
        area = tuple(Rect(x, y, chance.randint(22, 45), chance.randint(17, 30)).clip((0, 0), SIZE))
        alpha = 120 if number % 3 == 1 else 255
        found.append(Stamp(area, _surface(number), tuple(Rect(area).move(-x, -y)), alpha, number % 3 == 0))
    return [*found, Wash((5, 5, 30, 30), (90, 200, 40), False), Wash((20, 0, 40, 25), (9, 9, 200), True)]


FRAME = st.lists(st.integers(0, 13), max_size=8)


@given(FRAME, FRAME, FRAME)
def test_marks_may_come_go_repeat_and_change_places(some_marks, shared, before, after):
    before, after = ([some_marks[n] for n in frame] for frame in (before[:2] + shared + before[2:], shared + after))
    patched, plain = Surface(SIZE, 0, 32), Surface(SIZE, 0, 32)
    patched.fill("magenta")
    marks.paint(patched, before, [patched.get_rect()])
    marks.paint(patched, after, marks.differences(before, after))
    for mark in after:
        mark.paint(plain)
    assert pygame.image.tobytes(patched, "RGB") == pygame.image.tobytes(plain, "RGB")


@pytest.fixture
def presented(monkeypatch):
    areas, present = [], painter.present
    monkeypatch.setattr(painter, "present", lambda window, these: (areas.extend(these), present(window, these)))
    return areas


@pytest.mark.parametrize("play", ["QQQQ", "444555", "456789"])
def test_every_frame_of_a_play_is_painted_as_a_whole_one_would_be(game, play):
    game.sit(deal_of("389TJKA", "389TJK", "4445556789QQQQ", first=2))
    game.force(play)
    for _frame in range(25):
        game.wait(0.06, 0.06)
        assert wrongly_painted(game) is None


def test_a_button_that_comes_under_a_resting_mouse_rises(game):
    game.sit(deal_of("3456789", "45678TJ", "33789TK", first=2))
    game.send(Event(pygame.MOUSEMOTION, pos=(590, 371)))
    game.force("3")
    game.wait(0.3)
    assert (game.shell.pointer.hovered, wrongly_painted(game)) == ("play", None)


def test_a_wrong_repaint_is_caught(game, monkeypatch):
    game.sit(deal_of("3456789", "45678TJ", "33789TK", first=2))
    monkeypatch.setattr(painter, "differences", lambda *frames: marks.differences(*frames)[1:])
    game.force("33")
    game.wait(0.2)
    assert wrongly_painted(game)


def test_a_flying_play_presents_a_small_part_of_the_window(game, presented):
    game.sit(deal_of("3456789", "45678TJ", "33789TK", first=2))
    game.force("33")
    game.wait(0.1)
    presented.clear()
    game.wait(0.05, 0.05)
    assert 0 < sum(area.width * area.height for area in presented) < 1024 * 576 / 4
    presented.clear()
    game.key(pygame.K_F9)
    assert presented == []
    game.send(Event(pygame.WINDOWEXPOSED))
    assert presented == [Rect(0, 0, 1024, 576)]


def test_a_bomb_moves_the_players_and_leaves_the_room_unpainted(game, presented):
    table = game.sit(deal_of("389TJKA", "389TJK", "4445556789QQQQ", first=2))
    game.force("QQQQ")
    game.until(lambda: abs(table.director.effects.offset[0]) > 3, step=0.01)
    presented.clear()
    game.wait(0.02, 0.02)
    assert Rect(30, 440, 60, 60).collidelist(presented) >= 0
    assert sum(area.width * area.height for area in presented) < 1024 * 576 * 2 / 3


@pytest.mark.parametrize("back", [pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN])
def test_a_minimised_window_draws_nothing_while_play_goes_on(game, presented, monkeypatch, back):
    table = game.sit(deal_of("3456789", "45678TJ", "33789TK", first=1))
    presented.clear()
    with monkeypatch.context() as patch:
        patch.setattr(table, "draw", lambda _canvas: pytest.fail("it drew"))
        game.send(Event(pygame.WINDOWMINIMIZED))
        game.until(lambda: table.controls.my_move)
        shown = list(presented)
    game.send(Event(back))
    assert (shown, presented) == ([], [Rect(0, 0, 1024, 576)])
    assert {"play", "pass"} & game.names


def test_a_smaller_window_keeps_fewer_pictures_and_drops_the_longest_unused(window, monkeypatch):
    monkeypatch.setattr(pictures, "LEAST_KEPT", 0)
    kept, plates = Pictures(), [Plate(72, 72, Finish((f"#0000{n:02}",))) for n in range(20)]
    kept.close()
    first = []
    for plate in plates:
        first.append(kept.get(plate, 1))
        kept.end_frame((200, 200))
    assert kept.get(plates[0], 1) is first[0]
    kept.end_frame((100, 100))
    assert [n for n, plate in enumerate(plates) if kept.get(plate, 1) is first[n]] == [0, 16, 17, 18, 19]


@pytest.mark.parametrize("picture", PICTURES)
def test_a_picture_that_was_sketched_ahead_looks_the_same(window, picture):
    plain, ahead = Pictures(), Pictures()
    plain.close()
    ahead.close()
    expected = pygame.image.tobytes(plain.get(picture, 0.64), "RGBA")
    ahead.sketches = pictures.sketch(picture)
    assert pygame.image.tobytes(ahead.get(picture, 0.64), "RGBA") == expected
    assert not ahead.sketches


def test_the_home_screens_pictures_need_no_window():
    program = "from game.ui.widgets.lake import PICTURES; print(all(each.render(0.1) for each in PICTURES))"
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert ran.stdout.split()[-1] == "True"


@pytest.mark.parametrize("width", [1, 56, 57, 354])
def test_a_plate_has_the_pixels_of_one_that_is_drawn_whole(window, width):
    plate = Plate(width, 68, theme.GOLD_BUTTON)
    made = plate.render(1)
    whole = rasterise(plate._markup(width, min(theme.GOLD_BUTTON.radius, 34)), *made.size, 1)
    both = (pygame.image.tobytes(each.premul_alpha(), "RGBA") for each in (made, whole))
    assert max(abs(ours - exact) for ours, exact in zip(*both, strict=True)) <= 3


def test_spent_copies_are_dropped_before_a_card_that_waits_to_be_played(window, monkeypatch):
    monkeypatch.setattr(pictures, "LEAST_KEPT", 0)
    kept, (waiting, *played) = Pictures(), rule_set().cards[:4]
    kept.close()
    face = kept.get(CardFace(waiting, 100), 1)
    for card in played:
        kept.get(card_picture(window.shell.compose({}), card, 100, "beaten"), 1)
        kept.end_frame((1000, 1000))
    kept.end_frame(face.size)
    assert kept.get(CardFace(waiting, 100), 1) is face


def test_neither_a_long_play_nor_the_losers_hands_wait_for_a_face_to_be_made(game, monkeypatch):
    table = game.sit(deal_of("3456789TJQKKAA2", "33445566778899T", "3456789TJQKA", first=2))
    game.settle()
    render, made = CardFace.render, []
    monkeypatch.setattr(CardFace, "render", lambda face, scale: made.append(face) or render(face, scale))
    game.force("3456789TJQKA")
    game.wait(2)
    assert [len(laid.cards) for laid in table.director.trick.laid] == [12, 15]
    assert made == []
