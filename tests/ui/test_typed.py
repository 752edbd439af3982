import json
from types import SimpleNamespace

import pygame
import pytest
from fontTools import subset
from fontTools.ttLib import TTFont

from game.ui.engine import fonts, theme
from game.ui.engine.fonts import BLACK, BOLD, EMOJI, MISSING, RARE, runs
from game.ui.engine.lettering import SMALLEST, Style, Text, fitted, width_of, wrapped
from tests.commands import paodekuai
from tests.rules.test_spoken import SPOKEN

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
THAI = "ก"


@pytest.fixture
def installed(window, monkeypatch):
    """The system's fonts, by pygame's names for them. There are none at first."""
    installed, caches = {}, (fonts.runs, fonts._set, fonts.system_fonts)
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: list(installed))
    monkeypatch.setattr(pygame.font, "match_font", lambda name, bold: str(installed[name]))
    for each in caches:
        each.cache_clear()
    yield installed
    for each in caches:
        each.cache_clear()


@pytest.fixture
def field(game):
    game.click("profile", "rename")
    return game.scene.field


@pytest.mark.parametrize(("file", "codec"), [(BOLD, "gbk"), (BLACK, "gb2312")])
def test_the_fonts_have_what_they_are_taken_to_have(file, codec):
    with TTFont(file) as font:
        held = font.getBestCmap()
    assert [code for code in range(0x10000) if code not in held and fonts.is_cut_to(codec, chr(code))] == []


@pytest.mark.parametrize("file", [BOLD, BLACK, RARE])
def test_glyphs_are_numbered_without_the_gaps_that_make_a_font_slow_to_open(file):
    with TTFont(file) as font:
        names = font.getGlyphOrder()
    assert names[1:] == [f"cid{number:05}" for number in range(1, len(names))]


def test_names_are_drawn_without_any_font_of_the_systems(installed):
    assert runs(f"Nguyễn 민준𠮷{FAMILY}♥", False) == (
        ("Nguy", BOLD), ("ễ", RARE), ("n ", BOLD), ("민준𠮷", RARE), (FAMILY, EMOJI), ("♥", BOLD),
    )  # fmt: skip
    assert runs("奶奶🌸", True) == (("奶奶", BLACK), ("🌸", EMOJI))
    assert runs(THAI, False) == ((MISSING, BOLD),)


def test_what_ours_lack_comes_from_a_font_of_the_systems_that_has_it(installed, tmp_path):
    with TTFont(RARE) as font:
        for table in font["cmap"].tables:
            table.cmap[ord(THAI)] = font.getBestCmap()[ord("민")]
        cutter = subset.Subsetter()
        cutter.populate(text=THAI)
        cutter.subset(font)
        font.save(thai := tmp_path / "泰文.otf")
    (damaged := tmp_path / "damaged.ttf").write_bytes(b"no font")
    installed.update(leelawadeeui=thai, malgungothic=damaged, segoeui=tmp_path / "gone.ttf", microsoftyahei=BLACK)
    assert runs(f"{THAI}a", False) == ((THAI, thai), ("a", BOLD))
    pictures = [pygame.image.tobytes(Text(text, theme.GOLD_CALL).render(1), "RGBA") for text in (THAI, "민", MISSING)]
    assert pictures[0] == pictures[1] != pictures[2]


def test_words_that_are_read_from_the_right_share_a_run(installed, monkeypatch):
    installed.update(segoeui=BLACK)
    monkeypatch.setattr(fonts, "_has", lambda file, _text: file == BLACK)
    assert [(run.text, run.script) for run in runs("ئالىم جان Ann", False)] == [("ئالىم جان", "Arab"), (" Ann", "Zzzz")]


@pytest.mark.parametrize("style", [Style(40, "black"), Style(40, "white", True, "black", "blue", slanted=True)])
def test_an_emoji_is_one_square_in_its_own_colours(window, style):
    assert {width_of(emoji, style) for emoji in (FAMILY, "👍🏽", "🇨🇳", "1\ufe0f\u20e3", "❤\ufe0f")} == {40}
    heart = Text("❤\ufe0f", style).render(2)
    assert heart.get_at(heart.get_rect().center) == pygame.Color("#DD2E44")


def test_shortening_and_wrapping_split_no_character(window):
    style = Style(18, "black")
    for letter in (FAMILY, "🇨🇳", "👍🏽"):
        assert fitted(letter * 9, style, 75, SMALLEST)[0] == letter * 3 + "…"
        assert wrapped(letter * 5, style, 60) == (letter * 3, letter * 2)
    assert wrapped("ab1\ufe0f\u20e3", style, 35) == ("ab", "1\ufe0f\u20e3")
    assert wrapped("Xin chào Nguyễn", style, 130) == ("Xin chào", "Nguyễn")


def test_an_ordinary_start_loads_nothing_for_rare_characters(home):
    home.mkdir()
    (home / "settings.json").write_text('{"name": "阿喆", "language": "zh"}', "utf-8")
    start = """
import sys, pygame, game.ui.shell as shell
loaded = lambda: [name for name in ("regex", "pygame.freetype") if name in sys.modules]
shell.Shell.run = lambda self: (self.frame([], 0), print(loaded(), pygame.sysfont.is_init))
"""
    assert paodekuai(patched=start)[1].endswith("[] False\n")


def test_the_keys_move_over_and_delete_whole_characters(game, field):
    game.type(f"a{FAMILY}🇨🇳👍🏽")
    for key in (pygame.K_LEFT, pygame.K_BACKSPACE):
        game.key(key)
    assert field.text == f"a{FAMILY}👍🏽"
    for key in (pygame.K_HOME, pygame.K_RIGHT, pygame.K_RIGHT):
        game.key(key)
    game.type("b")
    game.key(pygame.K_DELETE)
    game.click("yes")
    assert game.shell.settings.name == f"a{FAMILY}b"


@pytest.mark.parametrize("pieces", [[FAMILY], FAMILY], ids=["at once", "a code point at a time"])
def test_an_emoji_that_does_not_fit_is_left_out_whole(game, field, pieces):
    for typed in ("x" * 12, *pieces, "!"):
        game.type(typed)
    assert field.text == "x" * 12 + "!"


@pytest.mark.parametrize(
    "failure", [pygame.error("Couldn't open clipboard"), UnicodeDecodeError("utf-8", b"", 0, 1, "")]
)
def test_a_paste_that_fails_changes_nothing_and_the_next_one_works(game, field, monkeypatch, failure):
    answers = [f" 玥\r\n{FAMILY}\n", failure]

    def get_text():
        if isinstance(answer := answers.pop(), Exception):
            raise answer
        return answer

    monkeypatch.setattr(pygame.scrap, "get_text", get_text)
    for expected in ("", f"玥{FAMILY}"):
        game.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_GUI))
        assert field.text == expected


def test_the_candidates_are_placed_in_points_on_a_retina_screen(game, field, monkeypatch):
    placed = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", placed.append)
    game.wait(0.5)
    game.type("a")
    in_pixels = placed[-1]
    monkeypatch.setattr(game.shell.input_method, "window", SimpleNamespace(size=[n // 2 for n in game.window.size]))
    game.send(pygame.Event(pygame.TEXTEDITING, text=""))
    game.type("b")
    game.key(pygame.K_BACKSPACE)
    assert in_pixels.x > 100
    assert list(placed[-1]) == pytest.approx([side / 2 for side in in_pixels], abs=1)


def test_a_record_with_spoken_cards_can_be_dropped_on_the_window(game, tmp_path):
    (file := tmp_path / "deal.json").write_text(json.dumps(SPOKEN), "utf-8")
    game.send(pygame.Event(pygame.DROPFILE, file=str(file)))
    assert type(game.scene).__module__ == "game.ui.screens.replay.scene"
