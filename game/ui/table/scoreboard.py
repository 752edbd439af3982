"""A match's standings, and each deal's points."""

from datetime import date

from pygame import FRect, Surface

from game.client.session.table_state import Column, TableState
from game.store.settings import Settings
from game.text.rule_words import rules_name
from game.text.statement import signed
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas
from game.ui.engine.language import _
from game.ui.engine.motion import Timeline
from game.ui.engine.pictures import Pictures
from game.ui.widgets.panels import panel, tag
from game.ui.widgets.scroller import Scroller

HEIGHT = 560
_LABELS, _HEAD, _LINE = 130, 340, 42


def draw_scoreboard(canvas: Canvas, box: FRect, state: TableState, scroller: Scroller) -> None:
    """A column for each person, so there are more than seats when somebody has been replaced."""
    standings, me = state.standings(), state.players[state.seat].member if state.private else None
    step = (box.width - _LABELS) / len(standings)
    columns = [FRect(box.left + _LABELS + n * step, box.top, step - 10, _HEAD - 10) for n in range(len(standings))]
    for standing, column in zip(standings, columns, strict=True):
        canvas.plate(column, theme.LIT_ROW if standing.person.member == me else theme.ROW)
        _draw_head(canvas, column, standing, 1 + sum(other.total > standing.total for other in standings))
        note = _("Deals won: {wins}", wins=standing.wins)
        canvas.text(note, theme.NOTE, (column.centerx, column.top + 304), room=column.width - 12)
    sheet = FRect(box.left, box.top + _HEAD, box.width - 10, box.height - _HEAD)
    with scroller.inside(canvas, sheet, len(state.scores) * _LINE):
        for row in range(len(state.scores)):
            line = FRect(sheet.left, sheet.top + row * _LINE, sheet.width, _LINE - 4)
            canvas.plate(line, theme.ROW)
            canvas.text(_("Deal {number}", number=row + 1), theme.NOTE, (line.left + _LABELS / 2, line.centery))
            for standing, column in zip(standings, columns, strict=True):
                if (points := standing.points[row]) is not None:
                    canvas.text(signed(points), theme.points_style(points, 23), (column.centerx, line.centery))


def _draw_head(canvas: Canvas, column: FRect, standing: Column, rank: int) -> None:
    person, total, x = standing.person, standing.total, column.centerx
    mood = "happy" if total > 0 else "sad" if total else "idle"
    canvas.sprite(f"mascots/{person.guise}-{mood}", max(40, min(184, round(column.width))), (x, column.top + 100))
    if rank == 1 and total:
        canvas.sprite("icons/crown", 56, (column.left + 42, column.top + 36))
    else:
        canvas.text(str(rank), theme.BLUE_CALL.but(size=40), (column.left + 34, column.top + 36))
    if person.left:
        tag(canvas, _("Has left"), (x, column.top + 176))
    canvas.text(player_name(_, person), theme.BODY, (x, column.top + 216), room=column.width - 20)
    canvas.text(signed(total), theme.points_style(total, 46), (x, column.top + 260), room=column.width - 20)


def scoreboard_picture(state: TableState, settings: Settings) -> Surface:
    """The whole scoreboard, every deal included, as a picture to share."""
    sheet = FRect(70, 130, 1170, _HEAD + len(state.scores) * _LINE + 2)
    pictures = Pictures()
    canvas = Canvas((1310, round(sheet.bottom) + 120), pictures, settings, scale=1)
    canvas.fill("#1F7A64")
    panel(canvas, sheet.inflate(70, 124), _("Final scores"))
    draw_scoreboard(canvas, sheet, state, Scroller(Timeline()))
    caption = f"跑得快 · {rules_name(_, state.terms.rules)} · {date.today().isoformat()}"
    canvas.text(caption, theme.NOTE.but(size=22), (sheet.centerx, sheet.bottom + 26))
    pictures.close()
    return canvas.painted()
