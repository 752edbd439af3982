import re
from graphlib import TopologicalSorter
from typing import get_args

from game.protocol.actions import CloseRoom, OwnerAction
from game.runtime.assets import PAGE, SPRITES
from tools.assets.page_sounds import PHONE_SOUNDS, sources
from tools.translations import page_catalogues

SCRIPTS = "".join(path.read_text(encoding="utf-8") for path in PAGE.rglob("*.js"))
LAYERS = (
    *(
        "start.js main.js front.js me.js",
        "night big-screen front career",
        "screens",
        "sheets",
        "app.js",
        "table",
        "ui",
        "client",
    ),
    *("later-words.js career-catalogue.js", "catalogue.js"),
)


def imports(types):
    """What each module imports, at once or later. With `types`, also what it names only in a comment."""
    found = {}
    for path in PAGE.rglob("*.js"):
        code = path.read_text(encoding="utf-8")
        code = code if types else re.sub(r"/\*\*.*?\*/", "", code, flags=re.DOTALL)
        named = re.findall(r'(?:from |import ?\(?)"([./][^"]*)"', code)
        found[path.relative_to(PAGE)] = {(path.parent / name).resolve().relative_to(PAGE.resolve()) for name in named}
    return found


def test_imports_between_folders_run_one_way():
    depth = {folder: place for place, layer in enumerate(LAYERS) for folder in layer.split()}
    across = {(one.parts[0], other.parts[0]) for one, others in imports(types=True).items() for other in others}
    assert {("main.js", "night"), ("screens", "app.js"), ("ui", "client")} <= across
    assert {(one, other) for one, other in across if one != other and depth[one] >= depth[other]} == set()


def test_no_module_leads_back_to_itself():
    graph = imports(types=False)
    assert set(TopologicalSorter(graph).static_order()) == set(graph)


def test_the_pages_catalogue_is_fresh():
    for path, text in page_catalogues().items():
        assert path.read_text(encoding="utf-8") == text, "run python -m tools.translations"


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


def test_the_page_offers_every_power_of_a_host_but_locking_itself_out():
    powers = {action.__struct_config__.tag for action in get_args(OwnerAction | CloseRoom)}
    assert powers - set(re.findall(r'type: "(\w+)"', SCRIPTS)) == {"allow_phones"}
