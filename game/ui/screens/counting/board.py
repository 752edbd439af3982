"""The coach's board over the felt: the tip, the question and its choices, and the counter."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.protocol.counting import Quiz, Solution
from game.rules.cards import Cards
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, Canvas, Hit, box_at, columns
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.screens.counting.parts import draw_mark, draw_marked
from game.ui.table.coach_speech import COACH
from game.ui.widgets.buttons import pressable
from game.ui.widgets.cards import card_row
from game.ui.widgets.framed import SHEET, heading_on
from game.ui.widgets.panels import portrait

WIDTH, HEIGHT, TIP_HEIGHT = 920, 500, 190
_PAD = 22
_FRAME = Finish(("#52281F", "#2A1216"), 30, "#EDB85C", 5, "#5A2814", 6, shadow=True)
_BUBBLE = Finish(("#FFFFFF", "#FFF3D8"), 20)
_SPENT = Finish(("#7A5A4C", "#5A3C34"), 28, "#3A2018", lip="#3A2018", lip_height=8)
_LABEL = Finish(("#96602E", "#6E4020"), 14)
_LIT = Finish(("#FFF08A", "#FFB62C"), 12, "#FFFFFF", 3, halo="#FFD84A")
_SENTENCE, _GONE = Style(44, theme.INK, True), "#BFA888"
_LINE_CARD, _LINE_STEP, _LINE_GAP = 70, 32, 56


def draw_tip(canvas: Canvas, box: FRect, tip: str) -> None:
    canvas.plate(box, _FRAME)
    _draw_speech(canvas, box.inflate(-2 * _PAD, -2 * _PAD), tip)


def draw_question(
    canvas: Canvas, box: FRect, quiz: Quiz, solution: Solution | None, choose: Callable[[int], None]
) -> None:
    canvas.hit(Hit("board", box))
    canvas.plate(box, _FRAME)
    inside = box.inflate(-2 * _PAD, -2 * _PAD)
    speech, counter = (
        FRect(inside.topleft, (inside.width, 140)),
        FRect(inside.left, inside.bottom - 96, inside.width, 96),
    )
    caption = FRect(inside.left, speech.bottom + 6, inside.width, 46)
    tiles = FRect(inside.left, caption.bottom + 4, inside.width, counter.top - caption.bottom - 36)
    right = solution is not None and solution.chosen == solution.right
    _draw_speech(canvas, speech, read(solution.why if solution else quiz.text), theme.GREEN if right else theme.RED)
    draw_marked(
        canvas, read(quiz.text if solution else quiz.note), theme.LIGHT.but(size=24), caption, CENTRE, theme.GOLD
    )
    if solution and solution.line:
        canvas.plate(sheet := FRect(tiles.left + 380, tiles.top, tiles.width - 380, tiles.height + 8), SHEET)
        _draw_line(canvas, sheet, solution.line)
        tiles.width = 364
    for cell, (place, choice) in columns(tiles, list(enumerate(quiz.choices)), 16):
        _draw_choice(canvas, cell, place, read(choice), solution, choose)
    draw_counter(canvas, counter, quiz.ranks, solution.unseen[-1] if solution else (), solution.lit if solution else "")


def draw_counter(canvas: Canvas, box: FRect, ranks: str, unseen: Sequence[int], lit: str = "") -> None:
    """The highest rank comes first, as at the table. With nothing `unseen`, it is covered."""
    label, size = FRect(box.topleft, (118, box.height)), round(box.height / 3)
    canvas.plate(box, theme.PAPER)
    canvas.plate(label, _LABEL)
    canvas.text(_("Unseen"), theme.LIGHT.but(size=24), label.center, room=label.width - 12)
    cells = FRect(label.right + 4, box.top, box.width - label.width - 10, box.height)
    canvas.plate(FRect(cells.left, box.centery, cells.width, 1), theme.HAIRLINE)
    placed = list(columns(cells, list(enumerate(ranks))[::-1]))
    for cell, (_place, rank) in placed:
        if rank in lit:
            canvas.plate(cell.inflate(-2, box.height / 6), _LIT)
        elif cell.left > cells.left:
            canvas.plate(box_at(cell.left, cell.centery, 1, cell.height - 14), theme.HAIRLINE)
    for cell, (place, rank) in placed:
        left, foot = unseen[place] if unseen else None, (cell.centerx, cell.centery + cell.height / 4)
        style = Style(size, _GONE if left == 0 and rank not in lit else theme.INK, True)
        canvas.text(rank.replace("T", "10"), style, (cell.centerx, cell.centery - cell.height / 4))
        if rank in lit:
            canvas.plate(box_at(*foot, size + 10, size + 10), theme.RED_LABEL if left else theme.GREEN_PILL)
        colour = "#FFFFFF" if rank in lit else theme.RED if left else _GONE
        canvas.text("?" if left is None else str(left), style.but(colour=colour), foot)


def _draw_speech(canvas: Canvas, box: FRect, marked: str, stress: str = theme.RED) -> None:
    canvas.plate(box, _BUBBLE)
    portrait(canvas, COACH, (box.left + 60, box.centery), 92)
    draw_marked(
        canvas, marked, _SENTENCE, FRect(box.left + 122, box.top + 6, box.width - 156, box.height - 12), stress=stress
    )


def _draw_choice(
    canvas: Canvas, box: FRect, place: int, label: str, solution: Solution | None, choose: Callable[[int], None]
) -> None:
    if solution is None:
        finish, box = theme.BLUE_TILE, pressable(canvas, f"choice:{place}", box, partial(choose, place))
    else:
        finish = theme.GREEN_TILE if place == solution.right else theme.RED_TILE if place == solution.chosen else _SPENT
    canvas.plate(box, finish)
    style = heading_on(finish, 58).but(colour="#B89C8C" if finish is _SPENT else None)
    canvas.text(label, style, box.center, room=box.width - 30)
    if solution and finish is not _SPENT:
        draw_mark(canvas, place == solution.right, (box.right - 18, box.top + 16), 46)


def _draw_line(canvas: Canvas, box: FRect, line: Sequence[Cards]) -> None:
    widths = [_LINE_CARD + _LINE_STEP * (len(play) - 1) for play in line]
    gap = min(_LINE_GAP, (box.width - 40 - sum(widths)) / (len(line) - 1))
    x = box.centerx - (sum(widths) + gap * (len(line) - 1)) / 2
    for number, (play, width) in enumerate(zip(line, widths, strict=True), 1):
        card_row(canvas, play, (x, box.centery - 8), _LINE_CARD, _LINE_STEP)
        canvas.plate(disc := box_at(x + width / 2, box.bottom - 22, 36, 36), theme.GREEN_PILL)
        canvas.text(str(number), Style(24, "#FFFFFF", True), disc.center)
        x += width + gap
