from concurrent.futures import Future
from datetime import date, timedelta
from itertools import combinations, product

import pygame
import pytest
from msgspec.structs import replace
from pygame import FRect

from game.career.journey.stages import STAGES
from game.career.same_deals.day import table_of
from game.career.summaries import TaskProgress
from game.career.tasks import POOLS, WEEKLY
from game.profile.opponents import face_of
from game.rules import PRESETS
from game.text import agenda_words as words
from game.ui.engine import canvas, lettering
from game.ui.engine.canvas import CENTRE, Canvas
from game.ui.engine.lettering import Style, Text, width_of
from game.ui.engine.shapes import Plate
from tests.repeats import repeats
from tests.rigs.screens.daily_screens import DAILY_SCREENS
from tests.rigs.screens.entry_screens import ENTRY_SCREENS
from tests.rigs.screens.every import SCREENS
from tests.rigs.screens.league_screens import LEAGUE_SCREENS
from tests.rigs.screens.night_screens import NAMES, NIGHT_SCREENS
from tests.rigs.screens.online_screens import ONLINE_SCREENS
from tests.rigs.screens.player_screens import PLAYER_SCREENS
from tests.ui.repaints import wrongly_painted_in_random_play

LONG_NAMES = [name for name in NAMES if len(name) > 12]  # They may be cut short, but not run into anything.
# Slow to reach, and laid out as another screen is.
ALIKE = (
    "daily-finished",
    "standings-2",
    "standings-7",
    "big-screen-7",
    "scoreboard-by-person",
    "past-deals",
    "online-ledger",
)
ALIKE += ("night-bracket-16", "big-screen-final", "hall-knockout")
ALIKE += ("home-later-day", "home-next-fixture", "home-evening", "setup")
ALIKE += ("league-new", "league-relegated", "league-over", "league-deal")
ONE_VISIT = {name for name in NIGHT_SCREENS if "ledger" not in name} | ENTRY_SCREENS.keys() | ONLINE_SCREENS.keys()
ONE_VISIT |= LEAGUE_SCREENS.keys()
ONE_VISIT |= DAILY_SCREENS.keys()
ONE_VISIT |= PLAYER_SCREENS.keys() - {"players-add", "import-namesake", "import-refused"}


def misfits(game, monkeypatch, paint=True):
    """The texts of the next frame that are cut short, leave the plate or the window under them, or run into another.

    In large print, so are those below its floor.
    """
    found, plates, texts = [], [], []
    draw, dim = Canvas.draw, Canvas.dim

    def fitted(text, *how):
        shown = lettering.fitted(text, *how)
        found.extend({text} - {shown[0]})
        return shown

    def noting(self, picture, at, anchor=CENTRE, *more, **how):
        def box(width, height):
            return self.in_window(FRect(at[0] - width * anchor[0], at[1] - height * anchor[1], width, height))

        if game.shell.settings.large_print and hasattr(picture, "style") and picture.style.size < 28:
            found.append(picture)
        if isinstance(picture, Plate):
            plates.append(plate := box(picture.width, picture.height))
            texts[:] = [each for each in texts if not each[1].colliderect(plate)]
        elif isinstance(picture, Text) and not picture.style.slanted:  # Slanted words are call-outs that float freely.
            line = box(width_of(picture.text, picture.style), picture.style.size * 0.8)
            if self._visible.collidepoint(line.center):
                under = next((plate for plate in reversed(plates) if plate.collidepoint(line.center)), self.box)
                found.extend([picture.text] * (not under.clip(self.box).inflate(2, 2).contains(line)))
                texts.append((picture.text, line))
        if paint:
            draw(self, picture, at, anchor, *more, **how)

    with monkeypatch.context() as patch:
        patch.setattr(canvas, "fitted", fitted)
        patch.setattr(Canvas, "draw", noting)
        patch.setattr(Canvas, "dim", lambda *args: (plates.clear(), texts.clear(), dim(*args)))
        game.send(pygame.Event(pygame.WINDOWEXPOSED))
    return found + [(a[0], b[0]) for a, b in combinations(texts, 2) if a[1].colliderect(b[1])]


def visits():
    """A card night's screens are slow to reach and keep no words, so one visit serves both languages.

    Without PAODEKUAI_SLOW so does any other's, which is made in English, since that takes more room.
    """
    for name in SCREENS:
        if name not in ALIKE:
            for languages in ["zh en"] if name in ONE_VISIT else repeats(["en zh"], slow=["zh", "en"]):
                yield name, languages


@pytest.mark.parametrize(("name", "languages"), list(visits()))
def test_every_text_fits_its_place(game, monkeypatch, name, languages):
    game.restart(languages[:2])
    SCREENS[name](game)
    for language, large in product(languages.split(), (True, False)):
        game.shell.change(language=language, large_print=large)
        assert [text for text in misfits(game, monkeypatch, paint=not large) if text not in LONG_NAMES] == []
    if "en" in languages:  # Reaching every screen takes minutes, so this is checked on the same visit.
        assert wrongly_painted_in_random_play(game, name) is None


def test_large_print_sets_no_letter_below_28_px_even_where_it_must_fit(game):
    game.shell.change(large_print=True)
    small, page = Style(15, "black"), game.shell.compose({})
    for style in (small, Style(28, "black")):
        page.text("跑得快", style, (400, 400))
    assert page.marks[-2] == page.marks[-1]
    assert page.fitted("跑得快", Style(60, "black"), 90)[1].size == 30
    text, style = page.fitted("跑得快" * 9, small, 200)
    assert (style.size, text[-1], width_of(text, style) <= 200) == (28, "…", True)


def test_each_days_rules_and_sayings_fit_the_almanac(game, monkeypatch):
    game.click("daily")
    game.wait(0.3)
    monkeypatch.setattr(game.shell.client.profile, "puzzles", lambda _day: Future())
    for number in range(21, 30):
        game.scene.chosen.choose(date(2025, 9, number))
        for language, large in product(("zh", "en"), (True, False)):
            game.shell.change(language=language, large_print=large)
            assert misfits(game, monkeypatch, paint=False) == []


def test_a_label_that_is_too_long_is_caught(game, monkeypatch):
    monkeypatch.setattr("game.ui.screens.settings.rows._", lambda text, **_blanks: text * 6)
    game.click("settings")
    assert "Large print" * 6 in misfits(game, monkeypatch)


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_task_fits_the_home_screen(game, monkeypatch, language):
    game.restart(language)
    game.wait(0.8)
    for task in (task for pool in POOLS for task in pool):
        game.scene.today.tasks[:] = [
            TaskProgress(task, done * task.goal, claimed) for done, claimed in ((0, 0), (1, 0), (1, 1))
        ]
        assert misfits(game, monkeypatch) == []


def test_every_proposal_fits_the_home_screen(game, monkeypatch):
    game.wait(0.8)
    home, day = game.scene, date(2027, 9, 29)
    faces = tuple(map(face_of, ("firecracker", "teahouse_host", "chaoshan_host")))
    proposals = [
        *(
            words.match(words.match_line(rules, "normal", 10, 10), faces[: rules.players - 1])
            for rules in PRESETS.values()
        ),
        *(words.knockout("normal", round_, 3, 5, 6) for round_ in range(3)),
        words.knockout_news(),
        *(words.fixture(8, faces[:2], played, 6) for played in (None, 3)),
        words.season_played("Province"),
        *(
            words.same_deals(each, day, table_of(each).preset, table_of(each).opponents, played, 5)
            for each in (day - timedelta(back) for back in range(7))
            for played in (None, 3)
        ),
        words.first_game(),
        words.mistakes(25),
        *(words.week(task.text, done, task.goal, task.reward) for task in WEEKLY for done in (6, task.goal)),
        *(words.journey(stage.place.name, stage.number, faces[: len(stage.opponents)]) for stage in STAGES[5::6]),
    ]
    found = []
    for language in ("zh", "en"):
        game.shell.change(language=language, large_print=True)
        for each in proposals:
            home.agenda = replace(home.agenda, proposals=(each,) * 3)
            found += misfits(game, monkeypatch, paint=False)
    assert found == []
