from typing import get_args

import pygame
import pytest

from game.bots.challengers import CHALLENGERS
from game.bots.characters import CHARACTERS
from game.profile.opponents import opponent
from game.protocol.actions import Say
from game.protocol.table import Player
from game.protocol.values import Terms
from game.rules import rule_set
from game.runtime.costumes import COSTUMES, svg_of
from game.store.saved_matches import SavedMatch
from game.table.match import Match
from game.text.character_lines import LINES, Cue, Lines, line
from game.text.language import translator
from game.ui.engine import theme
from game.ui.engine.lettering import SMALLEST, fitted
from game.ui.table import top_bar
from game.ui.table.character_card import CharacterCard
from tests.rigs.positions import deal_of
from tests.rigs.screens.character_screens import sit_with
from tests.ui.test_text_fits import misfits


def test_every_character_has_a_costume_of_its_own_in_every_mood_and_lines_of_its_own():
    mascots = {key: each.mascot for key, each in CHARACTERS.items()} | CHALLENGERS
    assert {key: each.mascot for key, each in COSTUMES.items()} == mascots
    assert len({each.coat for each in COSTUMES.values()}) == len(CHARACTERS) + len(CHALLENGERS)
    for key, costume in COSTUMES.items():
        for mood in ("idle", "think", "happy", "sad", "face"):
            svg = svg_of(f"mascots/{key}-{mood}")
            assert (
                costume.coat.split()[-1].encode() in svg
                if costume.shared
                else svg_of(f"costumes/{key}").splitlines()[1] in svg
            )
            assert mood == "face" or all(colour.encode() in svg for colour in costume.coat.split())
    assert Lines._fields == get_args(Cue)
    for language in ("zh", "en"):
        said = {line(translator(language), key, cue) for key in CHARACTERS for cue in Lines._fields}
        assert len(said) == len(LINES) * len(Lines._fields)


def test_a_tap_on_a_plate_shows_that_characters_card_and_a_gift_from_it_is_answered(game):
    sit_with(game, ("hunan_host", "granny"))
    game.click("plate:2")
    assert game.scene.opponent == opponent(game.career, "granny")
    game.wait(0.5)
    game.click("throw:tea")
    game.wait(1.25, 0.25)
    assert game.table.talk.bubbles == {2: Say("真是个孝顺孩子。")}


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_card_fits(game, monkeypatch, language):
    game.restart(language)
    game.wait(0.8, 0.4)
    game.shell.change(large_print=language == "zh")
    for key, character in CHARACTERS.items():
        game.shell.navigator.show(CharacterCard(game.shell, None, Player(character.mascot, "", key, member=1)))
        assert misfits(game, monkeypatch, paint=False) == []
        game.key(pygame.K_ESCAPE)


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_line_fits_above_a_result_in_large_print(game, language):
    game.shell.change(large_print=True)
    said = [line(translator(language), key, cue) for key in CHARACTERS for cue in Lines._fields]
    assert [text for text in said if fitted(text, theme.BODY, top_bar.COUNTER.width - 84, SMALLEST)[0] != text] == []


def test_chosen_opponents_are_remembered_seated_and_offered_again(game):
    game.click("solo", "level:normal", "opponent:courier", "opponent:scholar", "opponent:granny", "close", "quick")
    assert [each.character for each in game.table.session.latest.players[1:]] == ["scholar", "granny"]
    game.click("menu", "leave", "yes")
    game.until(lambda: "solo" in game.names)
    game.click("solo", "level:easy")
    assert game.scene.opponents == ()
    game.click("rematch")
    assert (game.shell.settings.level, game.scene.opponents) == ("normal", ("scholar", "granny"))
    game.click("opponent:scholar")
    assert game.scene.opponents == ("granny",)
    game.click("opponent:any")
    assert game.shell.settings.opponents == ()


def test_a_match_ends_with_a_rematch_or_the_way_to_other_opponents(game):
    match = Match(Terms.of(rule_set(), deals=1), deal=deal_of("3", "45", "67"))
    game.sit_at(SavedMatch("last", "normal", False, match, ("granny", "scholar")))
    game.until(lambda: "next" in game.names)
    game.click("next")
    assert "again" in game.names
    game.click("others")
    assert ("rematch" in game.names, len(game.scenes)) == (True, 2)
