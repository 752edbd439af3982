"""The hanging banner: the badge, the rating, and the way to the next rank."""

from pygame import FRect

from game.career.standing import Standing
from game.coach.rating import RANKS
from game.text.rank_words import placement_text, rank_title, way_up
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Finish, Glow
from game.ui.widgets.badges import HEM, RANK_TITLE, badge, draw_cloth
from game.ui.widgets.figures import with_figures
from game.ui.widgets.panels import progress_bar

_TRACK = Finish(("#2A080E",), border=theme.BRASS, border_width=1.5)
_GOLD_BAR = Finish(("#FFF08A", "#F7A81C"), gloss=0.5)
_LADDER = Finish(("#2A080E/0.55",), 16)
_MINE = Finish(("#FFD95E/0.25",), border="#FFE9A8")
_WORDS = theme.LIGHT.but(size=20)


def draw_banner(canvas: Canvas, box: FRect, standing: Standing) -> None:
    rank, inside = standing.rank, box.inflate(-2 * HEM - 4, 0)
    heart = (box.centerx, box.top + 134)
    draw_cloth(canvas, box, bool(rank))
    if rank:
        canvas.draw(Glow(130, "#FFC060", 0.45), heart)
        canvas.sprite("effects/spark", 34, (box.left + 64, box.top + 58))
        canvas.sprite("effects/spark", 26, (box.right - 60, box.top + 198))
    canvas.draw(Sprite(badge(rank), 232), heart, alpha=1 if rank else 0.45)
    canvas.text(rank_title(_, rank), RANK_TITLE, (box.centerx, box.top + 266), room=inside.width - 20)
    _draw_rating(canvas, box_at(box.centerx, box.top + 314, inside.width - 16, 40), standing)
    _draw_way_up(canvas, FRect(inside.left + 6, box.top + 338, inside.width - 12, 84), standing)
    _draw_ladder(canvas, box_at(box.centerx, box.top + 446, inside.width - 6, 48), rank)


def _draw_rating(canvas: Canvas, box: FRect, standing: Standing) -> None:
    if standing.rating is None:
        canvas.text(placement_text(_, standing.placed), Style(28, theme.GOLD, True), box.center, room=box.width)
        return
    runs = [(_("Rating"), _WORDS), (f"{standing.rating.rating:,}", Style(34, theme.GOLD, True))]
    x = box.centerx - (sum(canvas.width_of(*run) + 7 for run in runs) - 7) / 2
    for text, style in runs:
        x += canvas.text(text, style, (x, box.centery), LEFT) + 7


def _draw_way_up(canvas: Canvas, box: FRect, standing: Standing) -> None:
    track = box_at(box.centerx, box.top + 16, box.width - (100 if standing.rating else 30), 22)
    canvas.plate(track, _TRACK)
    progress_bar(canvas, track.inflate(-6, -6), standing.share, _LADDER, _GOLD_BAR)
    for rank, x in ((standing.rank, box.left + 24), (standing.rank + 1, box.right - 24)):
        if standing.rating and 1 <= rank <= len(RANKS):
            canvas.sprite(badge(rank), 46, (x, track.centery))
    lines = way_up(_, standing.placed, standing.rank, standing.points_needed, standing.choices_needed)
    for row, line in enumerate(lines):
        at = (box.centerx, box.top + canvas.sized(58, 60) + (row - (len(lines) - 1) / 2) * canvas.sized(23, 30))
        with_figures(canvas, line, _WORDS.but(size=21 - len(lines)), Style(21, theme.GOLD, True), at, room=box.width)


def _draw_ladder(canvas: Canvas, box: FRect, mine: int) -> None:
    canvas.plate(box, _LADDER)
    for rank in RANKS:
        at = (box.left + 4 + (rank.number - 0.5) * (box.width - 8) / len(RANKS), box.centery)
        if rank.number == mine:
            canvas.plate(box_at(*at, 52, 52), _MINE)
        size = 46 if rank.number == mine else 42
        canvas.sprite(badge(rank.number), size, at, alpha=1 if rank.number <= mine else 0.5)
