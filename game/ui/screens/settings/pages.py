"""The two tabs that set nothing themselves: who is playing, and what the game is."""

from pygame import FRect

from game import __version__
from game.text.words import player_name
from game.ui import routes
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, box_at, grid
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Glow
from game.ui.screens.settings.rows import WHITE_ROW
from game.ui.widgets.buttons import button


def draw_player(canvas: Canvas, box: FRect) -> None:
    face = canvas.settings.face
    canvas.draw(Glow(190, "#FFC93C", 0.55), at := (box.centerx, box.top + 190))
    canvas.sprite(f"mascots/{face.guise}-happy", 340, at)
    canvas.text(player_name(_, face), Style(40, theme.INK, True), (box.centerx, box.top + 392), room=box.width - 40)
    ways = (
        ("profile", _("Name and mascot"), routes.Profile, theme.GOLD_BUTTON),
        ("shop", _("Shop"), routes.Shop, theme.GREEN_BUTTON),
        ("players", _("Change player, export, import"), routes.Players, theme.BLUE_BUTTON),
    )
    area = FRect(box.left + 20, box.top + 440, box.width - 40, 0)
    for cell, (name, label, route, finish) in grid(area, ways, 1, 68, (0, 20)):
        button(canvas, name, label, cell, route, finish)


def draw_about(canvas: Canvas, box: FRect) -> None:
    canvas.sprite("scenes/logo", 400, (box.centerx, box.top + 130))
    canvas.text(_("Version {version}", version=__version__), theme.HEADING, (box.centerx, box.top + 280), CENTRE)
    facts = (
        ("icons/gift", _("Free and open source. No adverts, and nothing costs money.")),
        ("icons/dice", _("In a match, the computer sees only its own cards.")),
        ("icons/lock", _("Your career stays on this computer, and needs no account.")),
    )
    for cell, (icon, fact) in grid(FRect(box.left, box.top + 322, box.width, 0), facts, 1, 122, (0, 8)):
        canvas.plate(cell, WHITE_ROW)
        canvas.sprite(icon, 64, (disc := box_at(cell.left + 54, cell.centery, 72, 72)).center)
        canvas.block(fact, theme.BODY.but(size=26), (disc.right + 12, cell.centery), cell.right - disc.right - 28, LEFT)
