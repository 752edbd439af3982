"""What a career has earned by good play, as lines of a board."""

from pygame import FRect

from game.coach.credit import Honours
from game.text.rank_words import share_text
from game.ui.engine.canvas import LEFT, RIGHT, Canvas
from game.ui.engine.language import _
from game.ui.engine.lettering import Style


def draw_merits(canvas: Canvas, box: FRect, earned: Honours, best: float | None, words: Style, figures: Style) -> None:
    lines = (
        ("icons/star", _("Best plays"), share_text(best)),
        ("icons/ready", _("Flawless deals"), f"{earned.flawless:,}"),
        ("icons/medal-gold", _("In a row now"), f"{earned.streak:,}"),
        ("icons/crown", _("Longest run"), f"{earned.longest:,}"),
    )
    for row, (icon, name, value) in enumerate(lines):
        y = box.top + (row + 0.5) * box.height / len(lines)
        canvas.sprite(icon, 36, (box.left + 18, y))
        taken = canvas.text(value, figures, (box.right, y), RIGHT)
        canvas.text(name, words, (box.left + 46, y), LEFT, box.width - taken - 54)
