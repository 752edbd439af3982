"""The three most costly habits, each with its little picture and 练一练."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect, Surface

from game.coach.habits import Habit
from game.rules import read_cards
from game.rules.errors import Plural
from game.text.habit_words import HABITS, HabitWords
from game.ui import routes
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Picture
from game.ui.engine.shapes import Finish, Plate
from game.ui.widgets.buttons import button
from game.ui.widgets.cards import ASPECT, CardFace, card_face, card_row
from game.ui.widgets.figures import with_figures
from game.ui.widgets.framed import SHEET, board
from game.ui.widgets.panels import progress_bar

SHOWN = 3
_GAP, _CARD, _STEP = 9, 46, 19.5
_FELT = Finish(("#2EA884", "#12775F"), 12, "#A8602A", 3)
_COST = Finish(("#FF7A68", "#D02A2D"), gloss=0.4)
_RIM = Finish(("#F0382E",), 6)
_VACANT = Finish(("#FFF6E0/0.3",), 18)


class _Faulted(Picture, frozen=True):
    """A card with a red rim, tilted."""

    slow = True

    face: CardFace

    def render(self, scale: float) -> Surface:
        whole = Plate(self.face.width + 4, self.face.width * ASPECT + 4, _RIM).render(scale)
        card = self.face.render(scale)
        whole.blit(card, card.get_rect(center=whole.get_rect().center))
        return pygame.transform.rotozoom(whole, -10, 1)


def draw_habits(canvas: Canvas, box: FRect, habits: Sequence[Habit], deals: int, mascot: str, noted: bool) -> None:
    """Unless it is `noted`, the right of its header is left free."""
    note = _("Last {deals} deals", deals=deals) if noted and deals > 1 else ""
    inside = board(canvas, box, theme.ORANGE_TILE, _("Costliest habits"), note, "bulb")
    if not habits:
        _draw_none(canvas, inside, deals, mascot)
        return
    height = (inside.height + _GAP) / SHOWN
    for place in range(SHOWN):
        row = FRect(inside.left, inside.top + place * height, inside.width, height - _GAP)
        if place < len(habits):
            habit = habits[place]
            _draw_habit(canvas, row, place + 1, habit, habit.cost / habits[0].cost)
        else:
            canvas.plate(row, _VACANT)
            canvas.text(_("No other bad habit found"), Style(22, "#FFFFFF", outline="#A0301A"), row.center)


def _draw_none(canvas: Canvas, box: FRect, deals: int, mascot: str) -> None:
    canvas.plate(box, SHEET)
    canvas.sprite(f"mascots/{mascot}-{'happy' if deals else 'think'}", 250, (box.centerx, box.top + 160))
    text = (
        _("The coach has found no bad habit. Keep it up!")
        if deals
        else _("After a few deals, the coach shows where you lose the most, and turns your mistakes into puzzles.")
    )
    canvas.paragraph(text, theme.NOTE.but(size=23), (box.centerx, box.top + 312), box.width - 70, CENTRE)


def _draw_habit(canvas: Canvas, row: FRect, place: int, habit: Habit, share: float) -> None:
    words = HABITS[habit.reason]
    canvas.plate(row, SHEET)
    _draw_example(canvas, picture := FRect(row.left + 9, row.top + 9, 148, row.height - 18), words)
    canvas.plate(number := box_at(picture.left + 11, picture.top + 11, 32, 32), theme.RED_PILL)
    canvas.text(str(place), Style(21, "#FFFFFF", True), number.center)
    text = FRect(picture.right + 14, row.top, row.right - picture.right - 24, row.height)
    canvas.text(_(words.name), Style(26, theme.INK, True), (text.left, text.top + 28), LEFT, text.width)
    canvas.text(_(words.advice), theme.NOTE, (text.left, text.top + 60), LEFT, text.width)
    go_box = FRect(text.right - 116, text.bottom - 64, 116, 48)
    room = go_box.left - text.left - 10
    cost = _("{times}× · {cost} stakes lost", times=habit.times, cost=round(habit.cost))
    if canvas.large_print:
        canvas.text(
            _(Plural("Once", "{count} times"), count=habit.times), theme.BODY, (text.left, text.top + 96), LEFT, room
        )
    else:
        plain, lit = theme.BODY.but(size=18), Style(24, theme.RED, True)
        with_figures(canvas, cost, plain, lit, (text.left, text.top + 94), LEFT, room)
    progress_bar(canvas, FRect(text.left, text.bottom - 27, room, 13), share, fill=_COST)
    practise = partial(routes.MistakeBook, habit.reason)
    button(canvas, f"practise:{habit.reason}", _("Practise"), go_box, practise, theme.GREEN_BUTTON)


def _draw_example(canvas: Canvas, box: FRect, words: HabitWords) -> None:
    """The cards that were kept, and one pulled out of them."""
    kept, (played,) = read_cards(words.kept), read_cards(words.played)
    canvas.plate(box, _FELT)
    reach = _STEP * (len(kept) - 1)
    left = box.centerx - (reach + _CARD + 30) / 2 - 8 * bool(words.icon)
    card_row(canvas, kept, (left, box.bottom - 42), _CARD, _STEP)
    canvas.draw(_Faulted(card_face(canvas, played, _CARD + 4)), (left + reach + _CARD + 2, box.centery - 4))
    if words.icon:
        canvas.sprite(words.icon, 38, (box.right - 24, box.top + 25))
