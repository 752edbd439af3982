"""连续打卡: a string of seven lanterns, the last of which holds a gift."""

from pygame import FRect

from game.protocol.daily import Lantern, Streak
from game.rules.errors import Plural
from game.ui.dialogs.page import GOLD_TITLE
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, Point, columns
from game.ui.engine.language import _, read
from game.ui.engine.shapes import Drawing, Glow
from game.ui.widgets.panels import centred_coins

_LEFT_END, _RIGHT_END = 310, 270


def draw_streak(canvas: Canvas, box: FRect, streak: Streak, mascot: str) -> None:
    canvas.plate(box, theme.LACQUER)
    canvas.sprite(f"mascots/{mascot}-{'happy' if streak.days else 'idle'}", 104, (box.left + 76, box.centery))
    canvas.text(_("Streak"), theme.LIGHT, (box.left + 146, box.top + 32), LEFT, _LEFT_END - 150)
    days = _(Plural("{count} day", "{count} days"), count=streak.days)
    canvas.text(days, GOLD_TITLE.but(size=42), (box.left + 142, box.top + 76), LEFT, _LEFT_END - 146)
    string = FRect(box.left + _LEFT_END, box.top, box.width - _LEFT_END - _RIGHT_END, box.height)
    canvas.draw(_string(string.width, len(streak.lanterns)), (string.centerx, box.top + 8), (0.5, 0))
    for place, (cell, lantern) in enumerate(columns(string, streak.lanterns), 1):
        _draw_lantern(canvas, (cell.centerx, box.top + 46), lantern, place == len(streak.lanterns))
        style = theme.LIGHT.but(size=20, colour=theme.GOLD if lantern.today else None if lantern.lit else "#C8A488")
        canvas.text(read(lantern.name), style, (cell.centerx, box.bottom - 20), room=cell.width - 8)
    x = box.right - _RIGHT_END / 2
    canvas.text(_("Every seventh day"), theme.LIGHT, (x, box.top + 32), room=_RIGHT_END - 24)
    centred_coins(canvas, streak.gift, theme.COINS.but(size=34), (x, box.top + 76))


def _string(width: float, count: int) -> Drawing:
    step = width / count
    swags = "".join(f"Q{step * n:.1f} 16 {step * (n + 0.5):.1f} 6" for n in range(1, count))
    path = f"M0 1Q{step / 4:.1f} 12 {step / 2:.1f} 6{swags}Q{width - step / 4:.1f} 12 {width} 1"
    return Drawing(width, 16, f'<path d="{path}" fill="none" stroke="{theme.BRASS}" stroke-width="2"/>')


def _draw_lantern(canvas: Canvas, at: Point, lantern: Lantern, last: bool) -> None:
    if lantern.today:
        canvas.draw(Glow(52, "#FFD84A", 0.45), at)
    canvas.sprite("icons/lantern" if lantern.lit else "icons/lantern-unlit", 58, at)
    if lantern.lit:
        canvas.sprite("icons/check", 24, at)
    elif last:
        canvas.sprite("icons/gift", 34, at)
