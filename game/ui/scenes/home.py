"""The first screen."""

from typing import NamedTuple

from pygame import Event, FRect

from game import __version__
from game.app.language import _, spoken
from game.app.rule_words import rules_name
from game.app.words import level_name
from game.ui import theme
from game.ui.backdrop import Backdrop, Scenery
from game.ui.canvas import LEFT, RIGHT, Canvas, Hit, box_at
from game.ui.lettering import Style, width_of
from game.ui.motion import ease_out, overshoot, phase
from game.ui.pictures import Sprite
from game.ui.scene import Scene
from game.ui.scenes.rules_page import RulesPage
from game.ui.scenes.settings import SettingsPage
from game.ui.scenes.setup import SoloSetup, chosen_level, solo_table
from game.ui.scenes.table.preload import preload_table
from game.ui.shapes import Finish, Glow
from game.ui.shell import Shell
from game.ui.widgets.buttons import Click, button, pressable, round_button

DUSK = Scenery(("home",))
DOCK_HEIGHT = 76
_PLATFORM = (420, 740)


class Tile(NamedTuple):
    name: str
    title: str
    caption: str
    picture: Sprite
    finish: Finish
    click: Click


def dusk(canvas: Canvas) -> Backdrop:
    """Draw the lake, with its platform under the left half of the stage."""
    at = (canvas.width / 2 - 380, canvas.height / 2 + 290)
    backdrop = Backdrop(canvas.width, canvas.height, _PLATFORM, at)
    backdrop.draw(canvas, DUSK)
    return backdrop


class Home(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._entrance = self.timeline.span(0.7)
        self._prepared_for = (0, 0)

    def handle(self, event: Event) -> None:
        """Esc does not leave the game."""

    def draw(self, canvas: Canvas) -> None:
        t = self._entrance.progress
        x, y = dusk(canvas).point(*_PLATFORM)
        x = min(x, canvas.width / 2 - 330)
        canvas.draw(Sprite("scenes/trio", 704), (x + 11, y + 52), (0.5, 1))
        logo_y = min(y - 468, canvas.height / 2 - 140) - 40 * (1 - overshoot(phase(t, 0, 0.7)))
        canvas.sprite("scenes/logo", 667, (x + 14, logo_y))
        motto = _("First out wins")
        canvas.text(motto, Style(22, theme.CREAM, outline="#0C5E4C"), (x + 16, logo_y + 145), room=260)
        with canvas.on_stage(), canvas.shifted(70 * (1 - ease_out(t)), 0):
            self._tiles(canvas)
        self._dock(canvas)
        if self._prepared_for != canvas.surface.size and self._entrance.over:
            self._prepared_for = canvas.surface.size
            preload_table(canvas, self.shell.settings.table.rule_set)

    def _tiles(self, canvas: Canvas) -> None:
        shell, table = self.shell, self.shell.settings.table
        solo = Tile(
            "solo",
            _("Play the computer"),
            _("Six regional games\nand your own house rules"),
            Sprite("scenes/tile-solo", 270),
            theme.ORANGE_TILE,
            lambda: shell.push(SoloSetup(shell)),
        )
        quick = Tile(
            "quick",
            _("Quick start"),
            f"{table.name or rules_name(table.rule_set)}\n{level_name(chosen_level(shell.settings))}",
            Sprite("scenes/tile-daily", 150),
            theme.VIOLET_TILE,
            lambda: shell.push(solo_table(shell)),
        )
        rules = Tile(
            "rules",
            _("Rules"),
            _("Combinations\nand scoring"),
            Sprite("scenes/tile-rules", 170),
            theme.GREEN_TILE,
            lambda: shell.push(RulesPage(shell, table.rule_set, browse=True)),
        )
        box = _tile(canvas, solo, FRect(850, 134, 726, 340), big=True)
        button(canvas, "solo", _("Start"), FRect(box.left + 40, box.bottom - 104, 196, 68), solo.click)
        _tile(canvas, quick, FRect(850, 502, 354, 260))
        _tile(canvas, rules, FRect(1222, 502, 354, 260))

    def _dock(self, canvas: Canvas) -> None:
        shell, top = self.shell, canvas.height - DOCK_HEIGHT
        canvas.plate(FRect(-4, top, canvas.width + 8, DOCK_HEIGHT + 4), theme.DOCK)
        canvas.plate(FRect(-4, top - 2, canvas.width + 8, 5), theme.BRASS_RULE)
        items: list[tuple[str, str, Click]] = [
            ("settings", _("Settings"), lambda: shell.push(SettingsPage(shell))),
            ("language", "中/EN", lambda: shell.change(language="en" if spoken() == "zh" else "zh")),
            ("power", _("Quit"), shell.quit),
        ]
        style, y = theme.LIGHT.but(size=27), top + DOCK_HEIGHT / 2 + 2
        for place, (icon, label, click) in enumerate(items):
            middle = canvas.width / 2 + (place - (len(items) - 1) / 2) * 250
            left = middle - (70 + width_of(label, style)) / 2
            canvas.hit(Hit(icon, box_at(middle, y, 220, DOCK_HEIGHT), click))
            round_button(canvas, icon, icon, (left + 28, y), click, theme.MEDAL, 56)
            canvas.text(label, style, (left + 70, y), LEFT)
            if place:
                canvas.plate(box_at(middle - 125, y, 2, 44), theme.HAIRLINE, alpha=0.5)
        canvas.text(f"v{__version__}", Style(18, "#B88A5A"), (canvas.width - 24, y), RIGHT)


def _tile(canvas: Canvas, tile: Tile, box: FRect, big: bool = False) -> FRect:
    box = pressable(canvas, tile.name, box, tile.click)
    canvas.plate(box, tile.finish)
    left, width = box.left + (40 if big else 26), tile.picture.width
    right = box.right - (44 if big else 14)
    with canvas.clipped(box.inflate(-6, -6)):
        canvas.draw(Glow(width * 0.85, "#FFFFFF", 0.4), (right - width / 2, box.bottom - width / 2))
    canvas.draw(tile.picture, (right, box.bottom - (0 if big else 12)), (1, 1))
    title = Style(64 if big else 46, "#FFFFFF", True, tile.finish.lip)
    room = box.width - (width + 80 if big else 64)
    canvas.text(tile.title, title, (left, box.top + (72 if big else 52)), LEFT, room)
    caption = Style(26 if big else 21, "#FFFFFF", outline=tile.finish.lip)
    for row, line in enumerate(tile.caption.split("\n")):
        y = box.top + (142 if big else 104) + row * caption.size * 1.42
        canvas.text(line, caption, (left + 2, y), LEFT, room if big or not row else 170)
    if not big:
        round_button(canvas, tile.name, "next", (left + 22, box.bottom - 48), tile.click, theme.TILE_ARROW, 44)
    return box
