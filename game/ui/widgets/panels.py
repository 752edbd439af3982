"""Panels, tags, portraits, bars and the other small parts that take no click."""

from pygame import FRect

from game.career.cosmetics import is_framed
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, Point, box_at
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Drawing, Finish
from game.ui.routes import Click
from game.ui.widgets.buttons import round_button

_SHEET = Finish(("#FFFFFF", "#FFF0CC"), 20, "#FFE9A8", 2)
_FRAME, _LINTEL = 14, 38
_ROOF_WIDTHS, _ROOM_FOR_A_ROOF = (520, 640), 190
_FRET = Drawing(
    60,
    28,
    '<path d="M0 27H60M8 27V1H48V19H26V10H38" fill="none" stroke="#FFFFFF" stroke-width="3" opacity="0.45"/>',
    2,
)


def panel(
    canvas: Canvas,
    box: FRect,
    title: str,
    close: Click | None = None,
    banner: Finish = theme.BANNER,
    frame: Finish | None = None,
) -> None:
    """A pavilion: a coloured frame round the box, a name board on its lintel, and a roof where there is room."""
    frame = frame or (theme.ORANGE_TILE if banner == theme.BANNER else theme.VIOLET_TILE)
    outside = FRect(box.left - _FRAME, box.top - 26, box.width + 2 * _FRAME, box.height + 26 + _FRAME - 4)
    canvas.plate(outside, frame)
    canvas.plate(FRect(box.left + 2, box.top + _LINTEL, box.width - 4, box.height - _LINTEL - 6), _SHEET)
    canvas.keep_clear(box)
    style = Style(38, "#FFFFFF", True, banner.lip, "#FFE9A8")
    ribbon = box_at(box.centerx, box.top - 4, min(box.width - 140, max(340, canvas.width_of(title, style) + 130)), 66)
    for step in range(int((box.right - ribbon.right - 56) / _FRET.width)):
        for side in (-1, 1):
            canvas.draw(_FRET, (box.centerx + side * (ribbon.width / 2 + 40 + step * _FRET.width), box.top + 9))
    roof = next((width for width in _ROOF_WIDTHS if ribbon.width + 120 <= width <= box.width), 0)
    if roof and box.top >= _ROOM_FOR_A_ROOF:
        canvas.draw(Sprite("scenes/board-roof", roof), (box.centerx, ribbon.top + 16), (0.5, 1))
    canvas.plate(ribbon, banner)
    canvas.text(title, style, ribbon.center, room=ribbon.width - 100)
    for x in (ribbon.left + 32, ribbon.right - 32):
        canvas.sprite("effects/spark", 34, (x, ribbon.centery))
    if close:
        round_button(canvas, "close", "close", (box.right - 14, box.top + 2), close, theme.MEDAL, 56)


def tag(
    canvas: Canvas, text: str, at: Point, finish: Finish = theme.TAG, colour: str = theme.GOLD, anchor: Point = CENTRE
) -> FRect:
    style = theme.LIGHT.but(colour=colour)
    width = round(canvas.width_of(text, style)) + 36
    box = box_at(at[0] + width * (0.5 - anchor[0]), at[1], width, canvas.sized(36, 42))
    canvas.plate(box, finish)
    canvas.text(text, style, box.center)
    return box


def portrait(canvas: Canvas, guise: str, at: Point, size: float) -> None:
    """A frame from the shop takes the place of the plain disc, and its ornaments stand out beyond it."""
    if not (framed := is_framed(guise)):
        canvas.plate(box_at(*at, size, size), theme.PORTRAIT)
    canvas.sprite(f"mascots/{guise}-face", size * (1.16 if framed else 0.98), at)


def progress_bar(
    canvas: Canvas, box: FRect, share: float, trough: Finish = theme.TROUGH, fill: Finish | None = None
) -> None:
    canvas.plate(box, trough)
    if share > 0:
        finish = fill or (theme.GREEN_BAR if share >= 1 else theme.ORANGE_BAR)
        canvas.plate(FRect(box.topleft, (max(box.height, box.width * share), box.height)), finish)


def coins(canvas: Canvas, amount: int, style: Style, left: Point, room: float = 0) -> None:
    canvas.sprite("icons/coin", round(style.size * 1.2), (left[0] + style.size * 0.6, left[1]))
    canvas.text(f"{amount:,}", style, (left[0] + style.size * 1.45, left[1]), LEFT, room)


def stars(canvas: Canvas, won: int, at: Point, size: float, of: int = 3) -> None:
    for place in range(of):
        name = "icons/star" if place < won else "icons/star-empty"
        canvas.sprite(name, size, (at[0] + (place - (of - 1) / 2) * size * 1.08, at[1]))


def medal(canvas: Canvas, rank: int, at: Point, size: float, plain: Style = theme.NOTE) -> None:
    """A number alone, beyond the first three."""
    if rank in (1, 2, 3):
        canvas.sprite(f"icons/medal-{('gold', 'silver', 'bronze')[rank - 1]}", size, (at[0], at[1] - size * 0.06))
        canvas.text(str(rank), Style(round(size * 0.46), theme.INK, True), (at[0], at[1] + size * 0.05))
    else:
        canvas.text(str(rank), plain, at)


def rule_with_title(canvas: Canvas, title: str, line: FRect) -> None:
    width = canvas.text(title, Style(26, theme.INK, True), line.center, room=line.width - 40)
    for left in (line.left, line.centerx + width / 2 + 14):
        canvas.plate(FRect(left, line.centery, max(2, round((line.width - width) / 2 - 14)), 2), theme.HAIRLINE)


def count_badge(canvas: Canvas, count: int, at: Point) -> None:
    if count:
        style = Style(20, "#FFFFFF", True)
        canvas.plate(box_at(*at, max(32, round(canvas.width_of(str(count), style)) + 16), 32), theme.RED_PILL)
        canvas.text(str(count), style, at)


def centred_coins(canvas: Canvas, amount: int, style: Style, at: Point) -> None:
    coins(canvas, amount, style, (at[0] - (style.size * 1.45 + canvas.width_of(f"{amount:,}", style)) / 2, at[1]))


def draw_purse(canvas: Canvas, box: FRect, balance: int, finish: Finish = theme.PLAQUE) -> None:
    canvas.plate(box, finish)
    coins(canvas, max(0, balance), theme.COINS.but(size=28), (box.left + 6, box.centery), box.width - 54)
    canvas.purse = canvas.in_window(box).move(24, 0).midleft
