import pygame
from msgspec.structs import replace

from game.store.settings import Settings
from game.ui import routes
from game.ui.screens.settings.rows import ROWS
from game.ui.screens.solo.table import SoloTable
from tests.deals import deal_of
from tests.ui.test_access import press, tab_to


def test_every_control_works_by_keyboard_and_restoring_keeps_who_is_playing(game, monkeypatch):
    monkeypatch.setattr(game.shell.placement, "fill_screen", lambda _full: None)
    game.shell.change(name="阿婆", stake=5)
    before = game.shell.settings
    game.click("settings")
    for tab, rows in ROWS.items():
        game.click(f"tab:{tab}")
        for row in rows:
            game.shell.focus.name = row.setting
            game.key(pygame.K_SPACE if isinstance(getattr(before, row.setting), bool) else pygame.K_LEFT)
            assert getattr(game.shell.settings, row.setting) != getattr(Settings(), row.setting)
    game.click("language:en", "restore", "no")
    assert game.shell.settings.large_print
    game.click("restore", "yes")
    assert game.shell.settings == replace(before, language="en")


def test_the_small_table_follows_the_settings(game, drawn):
    def cards_and_words():
        texts = [text for text, _at in drawn(game.redraw)]
        return "记牌器" in texts[texts.index("牌桌预览") :], "?" in texts

    game.click("settings", "tab:play")
    assert cards_and_words() == (True, False)
    game.click("counter", "counts")
    assert cards_and_words() == (False, True)


def test_over_a_table_the_music_goes_on_the_player_stays_and_a_change_reaches_the_hand(game):
    table = game.sit(deal_of("359K", "46", "47"))
    game.wait(0.2)
    high_first = table.hand.cards
    game.click("menu", "settings")
    assert (game.shell.audio.track, "tab:player" in game.names) == ("table", False)
    press(game, "tab:play")
    tab_to(game, "low_first")
    for key in (pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_ESCAPE):
        game.key(key)
    assert (game.scene, table.hand.cards) == (table, high_first[::-1])


def test_an_empty_careers_statistics_lead_to_a_deal(game):
    game.open(routes.Statistics())
    game.click("play-one")
    assert isinstance(game.scene, SoloTable)
