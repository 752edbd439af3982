"""What frames the big screen: the standings above, and the bench and the code below."""

import math

from pygame import FRect

from game.protocol.night import NightState
from game.protocol.notices import RoomState
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.screens.lan.night.tonight import figure_of
from game.ui.widgets.panels import medal, portrait
from game.ui.widgets.qr import QrCode

_BEFORE_NAME, _NAME, _STACKED = 86, 84, 22


def draw_standings(canvas: Canvas, box: FRect, night: NightState, room: RoomState, page: int) -> None:
    """As many as fit, with each score under its name if that lets more in. Later pages go round to the first again."""
    listed, style = night.listed, Style(25, theme.GOLD, True)
    if night.format == "knockout":  # Bots may be most of its field.
        listed = [each for each in listed if not each.level or each.rank in (1, 2, 3)]
    widest = max((canvas.width_of(figure_of(each), style) for each in listed), default=0)
    in_a_line = _BEFORE_NAME + _NAME + widest + 24
    stacked = len(listed) * in_a_line > box.width and not canvas.large_print
    in_two_lines = _BEFORE_NAME + max(_NAME, widest * _STACKED / style.size) + 16
    fit = max(1, int(box.width // (in_two_lines if stacked else in_a_line)))
    pages, step = math.ceil(max(1, len(listed)) / fit), box.width / min(fit, max(5, len(listed)))
    first = min(page % pages * fit, max(0, len(listed) - fit))
    playing = {person.member for person in room.people if person.table is not None}
    for place, each in enumerate(listed[first : first + fit]):
        chip = FRect(box.left + place * step, box.top, step - 8, box.height)
        canvas.plate(chip, theme.WOOD_BUTTON if each.member in playing else theme.BAR_WELL)
        if night.deals and each.rank:
            medal(canvas, each.rank, (chip.left + 24, chip.centery), 30, theme.LIGHT)
        portrait(canvas, each.guise, (chip.left + 62, chip.centery), 42)
        name, left, room_left = player_name(_, each), chip.left + _BEFORE_NAME, chip.width - _BEFORE_NAME - 14
        merit = each.points if each.score is None else each.score
        figure = style.but(colour=theme.GOLD if merit >= 0 else theme.MINT)
        if stacked:
            canvas.text(name, theme.LIGHT.but(size=20), (left, chip.centery - 12), LEFT, room_left)
            canvas.text(figure_of(each), figure.but(size=_STACKED), (left, chip.centery + 11), LEFT)
        else:
            room_left -= canvas.text(figure_of(each), figure, (chip.right - 12, chip.centery), RIGHT)
            canvas.text(name, theme.LIGHT, (left, chip.centery), LEFT, room_left - 2)


def draw_bench(canvas: Canvas, box: FRect, room: RoomState) -> None:
    waiting = [*room.up_next, *(member for member in room.bench if member not in room.up_next)]
    if not (waiting := [member for member in waiting if room.person(member).table is None]):
        return
    canvas.plate(box, theme.LACQUER)
    canvas.sprite("icons/bench", 34, (box.left + 44, box.top + 26))
    canvas.text(_("Bench"), theme.LIGHT.but(size=20), (box.left + 46, box.bottom - 22), room=70)
    shown = waiting[:3]
    step = (box.width - 136) / 3
    for place, member in enumerate(shown):
        person, cell = room.person(member), FRect(box.left + 86 + place * step, box.top + 10, step - 6, box.height - 20)
        up = member in room.up_next
        canvas.plate(cell, theme.GREEN_PILL if up else theme.WELL)
        portrait(canvas, person.guise, (cell.left + 28, cell.centery), 48)
        at = (cell.left + 56, cell.centery - canvas.sized(13, 15) * up)
        canvas.text(player_name(_, person), theme.LIGHT, at, LEFT, cell.width - 66)
        if up:
            below = (cell.left + 56, cell.centery + 15)
            canvas.text(canvas.sized(_("Up next"), _("Next")), theme.COINS.but(size=18), below, LEFT, cell.width - 66)
    if len(waiting) > len(shown):
        canvas.text(f"+{len(waiting) - len(shown)}", theme.LIGHT, (box.right - 28, box.centery))


def draw_code(canvas: Canvas, corner: tuple[float, float], link: str) -> None:
    code = FRect(corner[0] - 150, corner[1] - 150, 150, 150)
    canvas.plate(label := FRect(code.left - 170, code.bottom - 80, 190, 80), theme.LACQUER)
    canvas.text(_("Just arrived?"), theme.LIGHT.but(size=20), (label.left + 86, label.top + 24), room=156)
    canvas.text(_("Scan to join"), Style(26, theme.GOLD, True), (label.left + 86, label.bottom - 25), room=156)
    canvas.plate(code, theme.FIELD)
    canvas.draw(QrCode(link, code.width - 4), code.center)
