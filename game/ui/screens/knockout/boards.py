"""The two boards beside the mountain's top."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.protocol.knockout import KnockoutRun, KnockoutTier
from game.protocol.values import Level
from game.rules.errors import Plural
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, RIGHT, Canvas, box_at, columns, grid
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.routes import Click
from game.ui.widgets.buttons import button, chip
from game.ui.widgets.choices import chips
from game.ui.widgets.framed import SHEET, board
from game.ui.widgets.panels import coins, portrait

_LEFT, _RIGHT = FRect(24, 92, 440, 326), FRect(1136, 92, 440, 326)
_TIMES = Style(21, "#FFFFFF", True, theme.INK)
_AMOUNT = Style(30, "#B0590A", True)


def _sheet(canvas: Canvas, box: FRect, finish: Finish, title: str, note: str = "") -> FRect:
    canvas.plate(inside := board(canvas, box, finish, title, note), SHEET)
    return inside.inflate(-20, -20)


def draw_prizes(canvas: Canvas, tier: KnockoutTier, won: int) -> None:
    cups = tier.prizes[-1].times
    note = _(Plural("Won {count} time", "Won {count} times"), count=cups) if cups else _("Climb for more")
    inside = _sheet(canvas, _LEFT, theme.VIOLET_TILE, read(tier.title), note)
    for row, (number, prize) in grid(inside, reversed(list(enumerate(tier.prizes))), 1, 75, (0, 6)):
        canvas.plate(row, theme.LIT_ROW if number < won else theme.ROW)
        canvas.sprite(prize.trophy, 64, (row.left + 38, row.centery))
        if prize.times:
            canvas.text(f"×{prize.times}", _TIMES, (row.left + 76, row.bottom - 18), RIGHT)
        canvas.text(read(prize.name), theme.HEADING, (row.left + 78, row.centery), LEFT, 134)
        coins(canvas, prize.coins, _AMOUNT.but(size=28), (row.left + 216, row.centery))
        if number < won:
            canvas.sprite("icons/ready", 34, (row.right - 24, row.centery))


def draw_entry(
    canvas: Canvas,
    tiers: Sequence[KnockoutTier],
    tier: KnockoutTier,
    choose: Callable[[Level], None],
    enter: Click,
    look_back: Click | None,
) -> None:
    inside = _sheet(canvas, _RIGHT, theme.ORANGE_TILE, _("Choose a cup"))
    labels = {each.level: read(each.name) for each in tiers}
    chips(canvas, "tier", FRect(inside.topleft, (inside.width, 60)), labels, [tier.level], choose)
    y = inside.top + 100
    canvas.text(_("Entry"), theme.HEADING, (inside.centerx - 14, y), RIGHT)
    coins(canvas, tier.fee, _AMOUNT.but(colour=theme.RED) if tier.shortfall else _AMOUNT, (inside.centerx, y))
    finish = theme.GREY_BUTTON if tier.shortfall else theme.GOLD_BUTTON
    _draw_ways(canvas, inside, _("Sign up"), enter, finish, ("last", _("Last cup"), look_back) if look_back else None)


def draw_round(canvas: Canvas, run: KnockoutRun, sit_down: Click | None, withdraw: Click) -> None:
    inside = _sheet(canvas, _RIGHT, theme.ORANGE_TILE, read(run.title), read(run.note))
    for cell, rival in columns(FRect(inside.topleft, (inside.width, 134)), run.rivals):
        portrait(canvas, rival.face.guise, (cell.centerx, cell.top + 32), 70)
        name = player_name(_, rival.face)
        canvas.text(name, theme.HEADING.but(size=25), (cell.centerx, cell.top + 85), room=cell.width - 6)
        canvas.text(read(rival.line), theme.NOTE.but(size=21), (cell.centerx, cell.top + 117), room=cell.width - 6)
    _draw_line(canvas, inside, read(run.line))
    label = _("Continue") if run.begun else _("Take your seat")
    _draw_ways(canvas, inside, label, sit_down, theme.GOLD_BUTTON, ("withdraw", _("Withdraw"), withdraw))


def draw_ending(canvas: Canvas, run: KnockoutRun, again: Click | None) -> None:
    finish = theme.RED_TILE if run.won == len(run.bracket.rounds) else theme.BLUE_TILE
    inside = _sheet(canvas, _RIGHT, finish, read(run.title), read(run.note))
    _draw_line(canvas, inside, read(run.line))
    _draw_ways(canvas, inside, _("Enter again"), again, theme.GOLD_BUTTON, None)


def _draw_line(canvas: Canvas, inside: FRect, text: str) -> None:
    if text:
        canvas.block(text, theme.BODY.but(size=25), (inside.centerx, inside.top + 68), inside.width - 10, CENTRE)


def _draw_ways(
    canvas: Canvas, inside: FRect, label: str, go: Click | None, finish: Finish, aside: tuple[str, str, Click] | None
) -> None:
    """The way on, with a lesser one to its left."""
    taken = 132 if aside else 0
    box = FRect(inside.left + taken + 4, inside.bottom - 88, inside.width - taken - 8, 78)
    button(canvas, "go", label, box, go, finish)
    if aside:
        chip(canvas, aside[0], aside[1], box_at(inside.left + 62, box.centery + 2, 124, 56), aside[2])
