"""What frames the big screen: the standings above, the bench and the code below, and every table at a glance."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.client.session.table_state import TableState
from game.protocol.night import NightState
from game.protocol.notices import RoomState
from game.protocol.table import Phase
from game.text.night_words import veil_text
from game.text.statement import signed
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at, grid
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.screens.lan.night.tonight import figure_of
from game.ui.table.seats import FLAG
from game.ui.widgets.buttons import pressable
from game.ui.widgets.cards import card_row
from game.ui.widgets.panels import medal, portrait
from game.ui.widgets.qr import QrCode

_BEFORE_NAME, _NAME, _STACKED = 86, 84, 22
_BAIZE = Finish(("#2FB08A", "#12775F"), 26, "#B8743A", 7, shadow=True)


def draw_standings(canvas: Canvas, box: FRect, night: NightState, room: RoomState, page: int) -> None:
    """As many as fit, with each score under its name if that lets more in. Later pages go round to the first again."""
    listed, style = night.listed, Style(25, theme.GOLD, True)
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
        portrait(canvas, each.mascot, (chip.left + 62, chip.centery), 42)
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
        portrait(canvas, person.mascot, (cell.left + 28, cell.centery), 48)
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


def draw_overview(
    canvas: Canvas, box: FRect, table_states: Mapping[int, TableState], follow: Callable[[int], None]
) -> None:
    tables = len(table_states)
    across = {4: 2, 5: 3, 6: 3}.get(tables, min(4, tables))
    rows = math.ceil(tables / across)
    height = min(box.height / rows, 620)
    area = box_at(*box.center, box.width - 16, rows * height - 16)
    for cell, (number, state) in grid(area, sorted(table_states.items()), across, height - 16, (16, 16)):
        _draw_small_table(canvas, pressable(canvas, f"table:{number}", cell, partial(follow, number)), state)


def _draw_small_table(canvas: Canvas, box: FRect, state: TableState) -> None:
    board, inside = state.board, box.inflate(-32, -20)
    canvas.plate(box, _BAIZE)
    title = Style(26, "#FFF3B0", True, "#0C5E4C")
    canvas.text(_("Table {number}", number=state.table + 1), title, (inside.left + 4, inside.top + 20), LEFT)
    progress = _("Deal {number}/{deals}", number=state.number, deals=state.terms.deals)
    canvas.text(progress, theme.LIGHT, (inside.right - 4, inside.top + 20), RIGHT)
    row = min(80, (inside.height - 40) * 0.58 / len(state.players))
    style = theme.LIGHT.but(size=round(min(36, row * 0.56)))
    left = board.counts if board else ()
    counts = [_("{cards} left", cards=n if state.terms.counts or n == 1 else "?") for n in left]
    # The figures take the room that they need, and the name has the rest.
    for_totals = max(row, *(canvas.width_of(signed(total), style) for total in state.totals)) + 28
    for_counts = max((canvas.width_of(count, style) + 10 for count in counts), default=0)
    for seat, player in enumerate(state.players):
        line = FRect(inside.left, inside.top + 42 + seat * row, inside.width, row - 4)
        canvas.plate(line, theme.LIT_LACQUER if board and board.turn == seat else theme.LACQUER)
        portrait(canvas, player.mascot, (line.left + row / 2 + 4, line.centery), round(row - 8))
        room = max(1, line.width - row - 8 - for_totals - for_counts)
        canvas.text(player_name(_, player), style, (line.left + row + 8, line.centery), LEFT, room)
        if seat == state.bidder:
            canvas.sprite(FLAG, round(row * 0.62), (line.left + row * 0.16, line.centery - row * 0.14))
        if board and board.counts[seat] and not (state.outcome and state.outcome.winner == seat):
            alarmed = style.but(colour="#FF8A78" if board.counts[seat] == 1 else None)
            canvas.text(counts[seat], alarmed, (line.right - for_totals, line.centery), RIGHT)
        elif board:
            canvas.sprite("icons/crown", round(row * 0.7), (line.right - for_totals - for_counts / 2, line.centery))
        total = state.totals[seat]
        colour = theme.GOLD if total >= 0 else theme.MINT
        canvas.text(signed(total), style.but(colour=colour), (line.right - 12, line.centery), RIGHT)
    space = FRect(inside.left, top := inside.top + 46 + len(state.players) * row, inside.width, inside.bottom - top - 2)
    last = next((turn for turn in reversed(board.history) if turn.cards), None) if board else None
    if last:
        width = round(min(170, space.height / 1.44))
        step = min(width * 0.6, (space.width - width) / max(1, len(last.cards) - 1))
        at = (space.centerx - (width + step * (len(last.cards) - 1)) / 2, space.centery)
        card_row(canvas, last.cards, at, width, step)
    elif board and board.turn is not None and state.phase is Phase.BIDDING:
        name = player_name(_, state.players[board.turn])
        canvas.text(_("Will {name} bid?", name=name), style, space.center, room=space.width)
    elif state.veiled:
        canvas.text(veil_text(_, state), style, space.center, room=space.width)
