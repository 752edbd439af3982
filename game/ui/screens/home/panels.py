"""The home screen's plates along the top, and its task panel."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.career.coins import level_of
from game.career.summaries import TaskProgress, Today, Wallet
from game.career.tasks import PUZZLE_TASK, Task
from game.coach.rating import PLACEMENT
from game.protocol.values import Face
from game.text.rank_words import rank_title
from game.text.words import player_name
from game.ui import routes
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.widgets.badges import badge
from game.ui.widgets.buttons import button, chip, pressable
from game.ui.widgets.panels import coins, count_badge, draw_purse, portrait, progress_bar


def draw_profile(canvas: Canvas, me: Face, wallet: Wallet) -> None:
    box, (level, share) = pressable(canvas, "profile", FRect(18, 22, 420, 72), routes.Players), level_of(wallet.xp)
    canvas.plate(FRect(box.left + 30, box.top, box.width - 30, box.height), theme.PLAQUE)
    portrait(canvas, me.guise, (box.left + 44, box.centery), 88)
    pill = box_at(box.left + 44, box.bottom + canvas.sized(6, 12), *canvas.sized((64, 24), (88, 34)))
    canvas.plate(pill, theme.RED_PILL)
    canvas.text(f"Lv.{level}", Style(15, theme.CREAM), pill.center, room=pill.width - 8)
    canvas.text(player_name(_, me), theme.LIGHT, (box.left + 102, box.top + 23), LEFT, 140)
    progress_bar(canvas, FRect(box.left + 102, box.top + 45, 120, 13), share, theme.WELL, theme.GREEN_BAR)
    draw_purse(canvas, FRect(box.left + 248, box.top + 14, 164, 44), wallet.coins, theme.WELL)


def draw_rank(canvas: Canvas, rank: int, placed: int | None) -> None:
    """Without a rank, `placed` counts the placement deals."""
    box = pressable(canvas, "rank", FRect(canvas.width - 294, 22, 270, 72), routes.Rank)
    canvas.plate(FRect(box.left + 30, box.top, box.width - 30, box.height), theme.PLAQUE)
    canvas.sprite(badge(rank), 96, (box.left + 44, box.centery))
    left, room = box.left + 96, box.width - 112
    if placed is not None and placed < PLACEMENT:
        count = f"{placed}/{PLACEMENT}"
        taken = (
            0
            if canvas.large_print
            else 4 + canvas.text(count, theme.COINS.but(size=18), (left + room, box.top + 24), RIGHT)
        )
        canvas.text(_("Placement"), theme.LIGHT.but(size=21), (left, box.top + 24), LEFT, room - taken)
        progress_bar(
            canvas, FRect(left, box.bottom - 26, room - 4, 13), placed / PLACEMENT, theme.WELL, theme.ORANGE_BAR
        )
        return
    canvas.text(_("My rank"), theme.LIGHT.but(size=18), (left, box.top + 21), LEFT, room)
    canvas.text(rank_title(_, rank), Style(25, theme.GOLD, True), (left, box.bottom - 24), LEFT, room)


def draw_rewards(canvas: Canvas, today: Today) -> None:
    """Beside the rank. A number on a button is all that is ever said of what waits there."""
    for place, (name, icon, label, due, route) in enumerate(
        (
            ("medals", "medal-gold", _("Medals"), today.medals_due, routes.Medals),
            ("gifts", "gift", _("Gifts"), today.gifts_due, routes.Gifts),
            ("shop", "shop", _("Shop"), 0, routes.Shop),
        )
    ):
        box = pressable(canvas, name, FRect(canvas.width - 494 - place * 196, 30, 184, 56), route)
        canvas.plate(box, theme.PLAQUE)
        canvas.sprite(f"icons/{icon}", 56, (box.left + 34, box.centery - 2))
        canvas.text(label, Style(25, theme.GOLD, True), (box.centerx + 24, box.centery), room=box.width - 76)
        count_badge(canvas, due, (box.right - 8, box.top - 4))


def draw_tasks(canvas: Canvas, box: FRect, tasks: Sequence[TaskProgress], claim: Callable[[Task], None]) -> None:
    canvas.plate(box, theme.PAPER)
    canvas.plate(FRect(box.topleft, (124, box.height)), theme.RED_LABEL)
    canvas.sprite("icons/gift", 66, (box.left + 62, box.top + 50))
    canvas.text(_("Tasks"), theme.LIGHT, (box.left + 62, box.bottom - 26))
    for row, (task, done, claimed) in enumerate(tasks):
        y = box.top + 27 + row * 42
        if row:
            canvas.plate(FRect(box.left + 138, y - 21, box.width - 152, 1), theme.HAIRLINE)
        style = theme.BODY.but(size=20)
        canvas.text(_(task.text, goal=task.goal), style, (box.left + 140, y), LEFT, canvas.sized(206, 300))
        if not canvas.large_print:
            progress_bar(canvas, box_at(box.left + 418, y, 130, 20), done / task.goal)
        at = (box.left + canvas.sized(514, 484), y)
        canvas.text(f"{done}/{task.goal}", theme.BODY.but(size=20), at, room=canvas.sized(0, 76))
        coins(canvas, task.reward, theme.BODY.but(size=20, colour="#B0590A"), (box.left + canvas.sized(546, 530), y))
        cell = box_at(box.right - 54, y, 88, 34)
        if claimed:
            canvas.text(_("Claimed"), theme.NOTE, cell.center, room=cell.width + 8)
        elif done >= task.goal:
            area = box_at(*cell.move(0, -3).center, 92, 36)
            button(canvas, f"claim:{task.key}", _("Claim"), area, partial(claim, task), theme.GREEN_BUTTON)
        else:
            chip(canvas, f"go:{task.key}", _("Go"), cell, routes.Daily if task.key == PUZZLE_TASK else routes.SoloSetup)
