import re
from datetime import date

import pygame
import pytest

from game.ui import routes
from game.ui.screens.home.scene import Home
from tests.commands import ROOT

WITHOUT_DETAILS = [
    kind()
    for kind in routes.Route.__subclasses__()
    if len(kind.__struct_defaults__) == len(kind.__struct_fields__)
    and kind not in (routes.Unfinished, routes.ResumeMatch, routes.MistakeBook, routes.TakeOver)
]
ROUTES = [*WITHOUT_DETAILS, routes.Stage(1), routes.RegionLesson("teahouse"), routes.Puzzle(date(2026, 1, 1), 0)]


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: type(route).__name__)
def test_a_route_opens_its_screen_over_the_last_and_closing_it_leads_back(game, route):
    game.open(route)
    assert game.scenes[1].route is route
    game.shell.navigator.close_route(route)
    assert [type(scene) for scene in game.scenes] == [Home]


@pytest.mark.parametrize("kind", [routes.Unfinished, routes.ResumeMatch, routes.MistakeBook, routes.TakeOver])
def test_a_route_to_what_a_newcomer_does_not_have_opens_nothing(game, kind):
    assert isinstance(game.open(kind()), Home)


def test_a_route_is_followed_from_the_keyboard_too(game):
    game.shell.focus.name = "settings"
    game.key(pygame.K_RETURN)
    assert game.scene.route == routes.Settings()


def test_screens_return_their_routes_and_only_the_loop_hands_them_to_the_navigator():
    files = (ROOT / "game").rglob("*.py")
    opening = {path.name for path in files if re.search(r"navigator\.open\b|\._scenes\b", path.read_text("utf-8"))}
    assert opening == {"launch.py", "navigation.py", "shell.py"}
