import re

from game.runtime.assets import PAGE, SPRITES
from tools.assets.page_sounds import PHONE_SOUNDS, sources
from tools.translations import page_catalogue
from tools.web.catalogue import CATALOGUE

SCRIPTS = "".join(path.read_text(encoding="utf-8") for path in PAGE.rglob("*.js"))


def test_the_pages_catalogue_is_fresh():
    assert CATALOGUE.read_text(encoding="utf-8") == page_catalogue(), "run python -m tools.translations"


def test_every_sound_has_its_mp3():
    assert set(PHONE_SOUNDS.rglob("*.mp3")) == set(sources()), "run python -m tools.assets.page_sounds"


def test_every_sprite_and_sound_that_the_page_names_is_there():
    sprites = [SPRITES / f"{name}.svg" for name in re.findall(r'"((?:cards|effects|icons|scenes)/[\w-]+)"', SCRIPTS)]
    sounds = [PHONE_SOUNDS / f"{name}.mp3" for name in re.findall(r'sound\("(\w+)"', SCRIPTS)]
    assert sprites and sounds
    assert [path for path in sprites + sounds if not path.exists()] == []


def test_the_page_never_parses_markup_and_needs_nothing_that_ios_15_lacks():
    assert (
        re.findall(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|structuredClone|showModal", SCRIPTS) == []
    )
    styles = "".join(path.read_text(encoding="utf-8") for path in PAGE.rglob("*.css"))
    assert re.findall(r":has\(|\d[dsl]v[hw]|@container|\dcq[wh]|&", styles) == []
