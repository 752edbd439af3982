import pygame
import pytest

from game.ui.dialogs.help import Help
from game.ui.engine import focus
from game.ui.widgets.cards import card_face
from tests.deals import deal_of
from tests.rigs.screens.every import SCREENS


def tab_to(game, name):
    for _ in range(80):
        if game.shell.focus.name == name:
            return
        game.key(pygame.K_TAB)
    pytest.fail(f"Tab never reaches {name}")


def press(game, *names):
    for name in names:
        tab_to(game, name)
        game.key(pygame.K_RETURN)


def test_a_whole_match_is_played_by_keyboard(game):
    game.shell.change(deals=2, speed="fast")
    press(game, "solo", "preset:classic-free", "deals:previous", "start")
    while "again" not in game.names:
        game.until(lambda: game.names & {"again", "next", "yes", "hint", "pass"}, step=0.2)
        if "yes" in game.names:
            press(game, "yes")
        elif "hint" in game.names and "shade" not in game.names:
            game.key(pygame.K_h)
            game.wait(0.1)
            game.key(pygame.K_RETURN if game.table.hand.selected else pygame.K_p)
        elif "again" not in game.names:
            game.key(pygame.K_RETURN)
    assert len(game.table.director.state.scores) == 1
    press(game, "leave")
    assert "solo" in game.names


def test_arrows_and_space_pick_cards_and_enter_plays_them(game):
    game.sit(deal_of("3 99 K", "45", "45"))
    game.wait(0.2)
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_SPACE, pygame.K_RIGHT, pygame.K_SPACE, pygame.K_RETURN):
        game.key(key)
    assert repr(game.host.match.deal.board.history[0].cards) == "(9s, 9h)"


def test_the_keyboard_scrolls_slides_and_opens_the_help(game):
    press(game, "solo", "house", "group:kickers", "triples:up-to-two")
    top = game.scene.scroller._offset.target
    game.key(pygame.K_PAGEDOWN)
    assert game.scene.scroller._offset.target > top
    press(game, "group:extras", "heart_ten", "use", "close", "settings", "tab:sound")
    tab_to(game, "music_volume")
    game.key(pygame.K_LEFT)
    game.key(pygame.K_F1)
    settings = game.shell.settings
    assert (settings.table.rule_set.heart_ten, settings.music_volume, type(game.scene)) == (True, 45, Help)


@pytest.mark.parametrize("name", ["home", "setup", "house-rules", "table", "result", "chat", "lobby-alone", "replay"])
def test_tab_reaches_everything_that_the_mouse_can_click_and_shows_where_it_is(game, name):
    SCREENS[name](game)
    hits = game.shell.pointer.hits
    on_top = {next(h for h in reversed(hits) if h.box.collidepoint(hit.box.center)).name for hit in hits if hit.click}
    game.settle()
    before, reached = pygame.image.tobytes(game.window.get_surface(), "RGB"), set()
    for _ in focus.reachable(hits):
        game.key(pygame.K_TAB)
        reached.add(game.shell.focus.name)
    assert on_top - {"felt", "shade", "scroll"} <= reached
    assert pygame.image.tobytes(game.window.get_surface(), "RGB") != before


def test_the_four_colour_deck_gives_each_suit_its_own_colour(game):
    def colours():
        canvas = game.shell.compose({})
        pips = (card_face(canvas, card, 130).render(1) for card in deal_of("5555", "6", "7").dealt[0])
        return {tuple(pip.get_at((35, 86))) for pip in pips}

    assert len(colours()) == 2
    game.click("settings", "four_colours")
    assert len(colours()) == 4


def test_with_reduced_motion_a_bomb_does_not_shake_the_table(game):
    game.shell.change(reduced_motion=True)
    game.sit(deal_of("59", "K4", "33337", first=2))
    game.force("3333")
    offsets = set()
    game.until(lambda: offsets.add(game.table.director.effects.offset) or len(game.calls) > 3, step=0.05)
    assert offsets == {(0, 0)}


def test_plays_are_called_in_each_mascots_voice_and_the_music_turns_tense(game):
    game.sit(deal_of("459", "6K", "337", first=2))
    game.wait(0.1)
    assert game.shell.audio.track == "table"
    game.force("33")
    game.wait(0.6)
    assert game.calls == [("panda", "pair-3"), ("panda", "last-card"), ("tiger", "cannot")]
    assert game.shell.audio.track == "tense"
