"""A career's sums: four of them on tiles, and all of them for each kind of table."""

from collections.abc import Mapping
from itertools import accumulate, pairwise

from pygame import FRect

from game.career.summaries import Totals
from game.protocol.decor import Decor
from game.rules import PRESETS
from game.text.rule_words import preset_name
from game.text.words import level_name
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, box_at, columns
from game.ui.engine.language import _
from game.ui.engine.shapes import Finish, Glow
from game.ui.widgets.framed import SHEET, board, heading_on, words_on
from game.ui.widgets.panels import progress_bar
from game.ui.widgets.places import PLACE_FINISHES
from game.ui.widgets.scroller import Scroller

ByTable = Mapping[tuple[str, str], Totals]

_ROW, _NAMES = 52, 360
_COLUMNS = (90, 110, 140, 120, 140, 128)


def _won(sums: Totals) -> str:
    return f"{sums.wins / sums.deals:.0%}" if sums.deals else "–"


def draw_headlines(canvas: Canvas, box: FRect, totals: ByTable) -> None:
    sums = Totals.of(totals.values())
    tiles = (
        (_("Deals"), f"{sums.deals:,}", "scenes/tile-solo", 96, theme.ORANGE_TILE),
        (_("Won"), _won(sums), "icons/trophy-gold", 92, theme.RED_TILE),
        (_("Bombs played"), f"{sums.bombs:,}", "effects/bomb", 74, theme.BLUE_TILE),
        (_("Shut-outs"), f"{sums.shutouts:,}", "effects/padlock", 66, theme.GREEN_TILE),
    )
    for cell, (name, figure, sprite, wide, finish) in columns(box, tiles, 14):
        canvas.plate(cell, finish)
        canvas.draw(Glow(56, "#FFFFFF", 0.4), at := (cell.right - 54, cell.centery - 4))
        canvas.sprite(sprite, wide, at)
        canvas.text(figure, heading_on(finish, 48), (cell.left + 20, cell.top + 44), LEFT, cell.width - 126)
        canvas.text(name, words_on(finish), (cell.left + 20, cell.bottom - 30), LEFT, cell.width - 116)


def draw_by_table(canvas: Canvas, box: FRect, totals: ByTable, scroller: Scroller) -> None:
    note = _("At a stake of 10, −40 pts is −4 stakes")
    canvas.plate(inside := board(canvas, box, theme.ORANGE_TILE, _("By table"), note), SHEET)
    head = FRect(inside.left + 10, inside.top + 2, inside.width - 38, canvas.sized(44, 72))
    heads = [_("Deals"), _("Won"), _("Stakes a deal"), _("Bombs played"), _("Shut-outs"), _("Paid for all")]
    for cell, name in zip(_cells_of(head), heads, strict=True):
        canvas.block(name, theme.NOTE, cell.center, cell.width, CENTRE)
    rows: list[tuple[str, Finish | None, Totals]] = [(_("All deals"), None, Totals.of(totals.values()))]
    for (preset, opponents), sums in sorted(totals.items(), key=lambda row: -row[1].deals):
        finish = PLACE_FINISHES[Decor().place_for(PRESETS[preset])] if preset in PRESETS else None
        rows.append((f"{preset_name(_, preset)} · {level_name(_, opponents)}", finish, sums))
    sheet = FRect(head.left, head.bottom, head.width, inside.bottom - head.bottom - 8)
    with scroller.inside(canvas, sheet, len(rows) * _ROW):
        for place, (name, finish, sums) in enumerate(rows):
            line = FRect(sheet.left, sheet.top + place * _ROW, sheet.width, _ROW - 4)
            canvas.plate(line, theme.ROW if place else theme.LIT_ROW)
            if finish:
                canvas.plate(box_at(line.left + 12, line.centery, 10, 32), Finish(finish.colours[1:]))
            _draw_row(canvas, line, name, sums)


def _draw_row(canvas: Canvas, box: FRect, name: str, sums: Totals) -> None:
    canvas.text(name, theme.BODY.but(size=22), (box.left + 24, box.centery), LEFT, _NAMES - 20)
    deals, won, average, *rest = _cells_of(box)
    progress_bar(canvas, box_at(won.centerx, box.bottom - 9, 84, 7), sums.wins / sums.deals, fill=theme.ORANGE_BAR)
    canvas.text(_won(sums), theme.BODY, (won.centerx, box.centery - 5), room=won.width - 6)
    stakes = f"{sums.points / sums.deals:+.1f}".replace("-", "−")
    canvas.text(stakes, theme.points_style(sums.points, 26), average.center, room=average.width - 6)
    for cell, count in zip((deals, *rest), (sums.deals, *sums[3:]), strict=True):
        canvas.text(f"{count:,}", theme.BODY, cell.center, room=cell.width - 6)


def _cells_of(row: FRect) -> list[FRect]:
    edges = pairwise(accumulate(_COLUMNS, initial=row.left + _NAMES))
    return [FRect(left, row.top, right - left, row.height) for left, right in edges]
