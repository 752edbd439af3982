"""Under the bar of a competition's table: the totals of all who hold the player's hands, and what they say."""

from collections.abc import Sequence

from game.protocol.contest import Racer
from game.protocol.values import Face
from game.text.statement import signed
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.panels import portrait, tag
from game.ui.widgets.speech import draw_bubble

_WIDTH, _HEIGHT, _GAP = 290, 54, 12


def draw_race(canvas: Canvas, race: Sequence[Racer], me: Face, talking: bool) -> None:
    """The player is in the middle. Whoever leads alone wears a crown."""
    mine, *rivals = race
    totals = [each.total for each in race]
    best = None if None in totals else max(total or 0 for total in totals)
    for place, racer in enumerate([*rivals[:1], mine, *rivals[1:]]):
        x = canvas.width / 2 + (place - (len(race) - 1) / 2) * (_WIDTH + _GAP)
        canvas.plate(box := box_at(x, BAR_HEIGHT + 44, _WIDTH, _HEIGHT), theme.PLAQUE if racer.face else theme.TAG)
        canvas.keep_clear(box)
        portrait(canvas, (racer.face or me).guise, (box.left + 28, box.centery), 56)
        if racer.total == best and totals.count(best) == 1:
            canvas.sprite("icons/crown", 36, (box.left + 6, box.top + 2), angle=25)
        style = Style(28, theme.MINT if (racer.total or 0) < 0 else theme.GOLD, True)
        figure = "…" if racer.total is None else signed(racer.total)
        taken = canvas.text(figure, style, (box.right - 18, box.centery), RIGHT)
        name = player_name(_, racer.face) if racer.face else _("You")
        canvas.text(name, theme.LIGHT, (box.left + 62, box.centery), LEFT, _WIDTH - 88 - taken)
        if talking and not racer.face:
            tag(canvas, _("Same hand"), (x, box.bottom + 26))
        elif talking and racer.says:
            draw_bubble(canvas, read(racer.says), (x, box.bottom + 18), _WIDTH + 20, box.left + 40, hangs=True)
