"""The home screen's profile plate, rank plate and task panel."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.career.coins import level_of
from game.career.summaries import Progress, Wallet
from game.career.tasks import Task
from game.protocol.values import Face
from game.text.rank_words import rank_title
from game.text.words import player_name
from game.ui import theme
from game.ui.canvas import LEFT, Canvas, box_at
from game.ui.language import _
from game.ui.lettering import Style
from game.ui.widgets.badges import badge
from game.ui.widgets.buttons import Click, button, chip, pressable
from game.ui.widgets.panels import coins, portrait, progress_bar


def draw_profile(canvas: Canvas, me: Face, wallet: Wallet, edit: Click) -> None:
    box, (level, share) = pressable(canvas, "profile", FRect(18, 22, 420, 72), edit), level_of(wallet.xp)
    canvas.plate(FRect(box.left + 30, box.top, box.width - 30, box.height), theme.PLAQUE)
    portrait(canvas, me.mascot, (box.left + 44, box.centery), 88)
    canvas.plate(pill := box_at(box.left + 44, box.bottom + 6, 64, 24), theme.RED_PILL)
    canvas.text(f"Lv.{level}", Style(15, theme.CREAM), pill.center)
    canvas.text(player_name(_, me), theme.LIGHT, (box.left + 102, box.top + 23), LEFT, 140)
    progress_bar(canvas, FRect(box.left + 102, box.top + 45, 120, 13), share, theme.WELL, theme.GREEN_BAR)
    canvas.plate(FRect(box.left + 248, box.top + 14, 160, 44), theme.WELL)
    coins(canvas, wallet.coins, theme.COINS.but(size=26), (box.left + 254, box.centery), 108)


def draw_rank(canvas: Canvas, rank: int, show: Click) -> None:
    box = pressable(canvas, "rank", FRect(canvas.width - 294, 22, 270, 72), show)
    canvas.plate(FRect(box.left + 30, box.top, box.width - 30, box.height), theme.PLAQUE)
    canvas.sprite(badge(rank), 96, (box.left + 44, box.centery))
    left, room = box.left + 96, box.width - 116
    canvas.text(_("My rank"), theme.LIGHT.but(size=18), (left, box.top + 21), LEFT, room)
    canvas.text(rank_title(_, rank), Style(25, theme.GOLD, True), (left, box.bottom - 24), LEFT, room)


def draw_tasks(
    canvas: Canvas, box: FRect, tasks: Sequence[Progress], claim: Callable[[Task], object], go: Callable[[Task], object]
) -> None:
    canvas.plate(box, theme.PAPER)
    canvas.plate(FRect(box.topleft, (124, box.height)), theme.RED_LABEL)
    canvas.sprite("icons/gift", 66, (box.left + 62, box.top + 50))
    canvas.text(_("Tasks"), theme.LIGHT, (box.left + 62, box.bottom - 26))
    for row, (task, done, claimed) in enumerate(tasks):
        y = box.top + 27 + row * 42
        if row:
            canvas.plate(FRect(box.left + 138, y - 21, box.width - 152, 1), theme.HAIRLINE)
        canvas.text(_(task.text, goal=task.goal), theme.BODY.but(size=20), (box.left + 140, y), LEFT, 206)
        progress_bar(canvas, box_at(box.left + 418, y, 130, 20), done / task.goal)
        canvas.text(f"{done}/{task.goal}", theme.BODY.but(size=20), (box.left + 514, y))
        coins(canvas, task.reward, theme.BODY.but(size=20, colour="#B0590A"), (box.left + 546, y))
        cell = box_at(box.right - 54, y, 88, 34)
        if claimed:
            canvas.text(_("Claimed"), theme.NOTE, cell.center)
        elif done >= task.goal:
            button(
                canvas,
                f"claim:{task.key}",
                _("Claim"),
                box_at(*cell.move(0, -3).center, 92, 36),
                partial(claim, task),
                theme.GREEN_BUTTON,
            )
        else:
            chip(canvas, f"go:{task.key}", _("Go"), cell, partial(go, task))
