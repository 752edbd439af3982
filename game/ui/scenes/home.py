"""The first screen."""

from typing import NamedTuple

from pygame import Event, FRect

from game import __version__
from game.app.language import _, spoken
from game.app.rule_words import rules_name
from game.app.words import level_name
from game.ui import theme
from game.ui.canvas import LEFT, RIGHT, Canvas, Hit, box_at
from game.ui.lettering import Style, width_of
from game.ui.motion import ease_out, overshoot, phase
from game.ui.pictures import Sprite
from game.ui.scene import Scene
from game.ui.scenes.dusk import PLATFORM, dusk
from game.ui.scenes.rules_page import RulesPage
from game.ui.scenes.settings import SettingsPage
from game.ui.scenes.setup import SoloSetup, chosen_level, solo_table
from game.ui.scenes.table.preload import preload_table
from game.ui.shapes import Finish, Glow
from game.ui.shell import Shell
from game.ui.widgets.buttons import Click, button, pressable, round_button

DOCK_HEIGHT = 76


class Tile(NamedTuple):
    name: str
    title: str
    caption: str
    picture: Sprite
    finish: Finish
    click: Click


class Home(Scene):
    def __init__(self, shell: Shell, offer_to_resume: bool = False) -> None:
        super().__init__(shell)
        if offer_to_resume:
            self.timeline.after(0.4, self._offer_to_resume)
        self._entrance = self.timeline.span(0.7)
        self._prepared_for = (0, 0)

    def handle(self, event: Event) -> None:
        """Esc does not leave the game."""

    def draw(self, canvas: Canvas) -> None:
        t = self._entrance.progress
        x, y = dusk(canvas).point(*PLATFORM)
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

    def _offer_to_resume(self) -> None:
        from game.ui.scenes.lan.doors import offer_to_resume  # The LAN code is kept out of start-up.

        if self.shell.scenes[-1] is self:
            offer_to_resume(self.shell)

    def _find_friends(self) -> None:
        from game.ui.scenes.lan.friends import Friends

        self.shell.push(Friends(self.shell))

    def _tiles(self, canvas: Canvas) -> None:
        shell, table = self.shell, self.shell.settings.table
        solo = Tile(
            "solo",
            _("Solo play"),
            _("Six regional games\nand house rules"),
            Sprite("scenes/tile-solo", 186),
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
        friends = Tile(
            "friends",
            _("Friends"),
            _("One network,\nno set-up"),
            Sprite("scenes/tile-friends", 210),
            theme.BLUE_TILE,
            self._find_friends,
        )
        _tile(canvas, solo, FRect(850, 134, 354, 340), _("Start"))
        _tile(canvas, friends, FRect(1222, 134, 354, 340))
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


def _tile(canvas: Canvas, tile: Tile, box: FRect, action: str = "") -> None:
    box = pressable(canvas, tile.name, box, tile.click)
    canvas.plate(box, tile.finish)
    left, right, width = box.left + 26, box.right - 12, tile.picture.width
    with canvas.clipped(box.inflate(-6, -6)):
        canvas.draw(Glow(width * 0.85, "#FFFFFF", 0.4), (right - width / 2, box.bottom - width / 2))
    canvas.draw(tile.picture, (right, box.bottom - (0 if box.height > 300 else 12)), (1, 1))
    canvas.text(tile.title, Style(46, "#FFFFFF", True, tile.finish.lip), (left, box.top + 52), LEFT, box.width - 56)
    for row, line in enumerate(tile.caption.split("\n")):
        at = (left + 2, box.top + 104 + row * 30)
        canvas.text(line, Style(21, "#FFFFFF", outline=tile.finish.lip), at, LEFT, 176 if row else box.width - 56)
    if action:
        button(canvas, tile.name, action, FRect(left, box.bottom - 84, 136, 56), tile.click)
    else:
        round_button(canvas, tile.name, "next", (left + 22, box.bottom - 48), tile.click, theme.TILE_ARROW, 44)
