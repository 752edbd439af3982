"""残局: a day's three puzzles, each a tile with the hand that it is played with."""

from datetime import date
from functools import partial

from pygame import FRect

from game.protocol.daily import DailyPuzzle
from game.ui import routes
from game.ui.dialogs.page import GOLD_TITLE
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, grid
from game.ui.engine.language import _, read
from game.ui.engine.shapes import Finish
from game.ui.widgets.buttons import button
from game.ui.widgets.cards import card_row, high_first
from game.ui.widgets.framed import heading_on, words_on
from game.ui.widgets.panels import coins, stars, tag

_TILES = (theme.GREEN_TILE, theme.ORANGE_TILE, theme.VIOLET_TILE)
_HEADER, _GAP, _CARD = 54, 18, 54


def draw_puzzles(canvas: Canvas, box: FRect, day: date, puzzles: tuple[DailyPuzzle, ...]) -> None:
    solved = _("Solved {count}/{all}", count=sum(bool(each.stars) for each in puzzles), all=len(puzzles))
    taken = tag(canvas, solved, (box.right, box.top + 20), theme.PLAQUE, theme.CREAM, RIGHT)
    canvas.text(_("Puzzles"), GOLD_TITLE, (box.left + 2, box.top + 20), LEFT, taken.left - box.left - 12)
    height = (box.height - _HEADER + _GAP) / len(puzzles) - _GAP
    for cell, (grade, puzzle) in grid(box.move(0, _HEADER), enumerate(puzzles), 1, height, (0, _GAP)):
        _draw_puzzle(canvas, cell, puzzle, _TILES[grade])
        if puzzle.hand:
            label, finish = (_("Again"), theme.BLUE_BUTTON) if puzzle.stars else (_("Try it"), theme.GOLD_BUTTON)
            at = FRect(cell.right - 128, cell.bottom - 58, 112, 42)
            button(canvas, f"puzzle:{grade}", label, at, partial(routes.Puzzle, day, grade), finish)


def _draw_puzzle(canvas: Canvas, box: FRect, puzzle: DailyPuzzle, finish: Finish) -> None:
    canvas.plate(box, finish)
    canvas.text(read(puzzle.name), heading_on(finish, 28), (box.left + 18, box.top + 29), LEFT, box.width - 136)
    stars(canvas, puzzle.stars, (box.right - 64, box.top + 29), 30)
    words = words_on(finish).but(size=21)
    if puzzle.hand is None:
        note = _("These cards could not be set. Try another day.")
        canvas.block(note, words, (box.left + 20, box.centery + 22), box.width - 40)
        return
    hand = high_first(puzzle.hand) or [None] * 8
    step = min(32, (box.width - 36 - _CARD) / (len(hand) - 1))
    card_row(canvas, hand, (box.left + 18, box.top + 86), _CARD, step)
    y = box.bottom - 33
    if not puzzle.hand:
        canvas.text(_("Setting the cards..."), words, (box.left + 20, y), LEFT, box.width - 40)
    elif puzzle.stars:
        canvas.sprite("icons/ready", 32, (box.left + 34, y))
        canvas.text(_("Solved"), words, (box.left + 56, y), LEFT, box.width - 190)
    elif puzzle.reward:
        coins(canvas, puzzle.reward, words.but(size=24), (box.left + 18, y))
        if not canvas.large_print:
            less = _("hint: {coins}", coins=puzzle.hint_reward)
            canvas.text(less, words.but(size=18), (box.left + 106, y), LEFT, box.width - 238)
