"""段位怎么算: what each rank takes, and what moves the rating."""

from pygame import FRect

from game.coach.rating import LARGEST_MOVE, PLACEMENT, RANKS, YARDSTICK_RATING
from game.rules.errors import N_
from game.text.rank_words import rank_title
from game.ui.dialogs.dialog import Dialog
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, columns
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.shell import Shell
from game.ui.widgets.badges import badge

_RULE, _TEXT = 92, theme.BODY.but(size=25)


class Explanation(Dialog):
    heading = N_("How it works")

    def __init__(self, shell: Shell, rank: int) -> None:
        super().__init__(shell)
        self._rank = rank

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return canvas.sized((1400, 750), (1520, 810))

    def fill(self, canvas: Canvas, box: FRect) -> None:
        ladder = FRect(box.left + 36, box.top + 58, box.width - 72, canvas.sized(276, 300))
        for cell, rank in columns(ladder.inflate(-8, 0), RANKS, 8):
            canvas.plate(cell, theme.LIT_ROW if rank.number == self._rank else theme.ROW)
            canvas.sprite(badge(rank.number), 150, (cell.centerx, cell.top + 86))
            needs = [_("Rated {rating}", rating=rank.rating)] * (rank is not RANKS[0])
            usual, brief = _("{choices} choices", choices=rank.choices), _("{choices} turns", choices=rank.choices)
            needs.append(canvas.sized(usual, brief))
            title = Style(24, theme.INK, True)
            canvas.text(rank_title(_, rank.number), title, (cell.centerx, cell.top + 184), room=cell.width - 16)
            for row, need in enumerate(needs):
                at = (cell.centerx, cell.top + canvas.sized(220 + row * 28, 226 + row * 38))
                canvas.text(need, theme.NOTE, at, room=cell.width - 4)
        for row, (icon, text) in enumerate(_rules()):
            y, room = ladder.bottom + 16 + (row + 0.5) * _RULE, ladder.width - 110
            canvas.sprite(icon, 60, (ladder.left + 44, y))
            canvas.block(text, _TEXT, (ladder.left + 94, y), room)


def _rules() -> list[tuple[str, str]]:
    compared = _(
        "The coach compares each of your choices with that of a Normal player, who is rated {rating}. So your rating "
        "can fall after a lucky win, and rise after a loss.",
        rating=YARDSTICK_RATING,
    )
    aided = _("Only unaided choices count: those that you make without a hint, Auto or a take-back.")
    kept = _(
        "After {size} deals of placement, a deal moves the rating by {most} at most. A rank is never taken back.",
        size=PLACEMENT,
        most=LARGEST_MOVE,
    )
    stakes = _("Skill and luck are in stakes here, so that tables compare: 40 points at a stake of 10 are 4 stakes.")
    return [("icons/target", compared), ("icons/bulb", aided), ("icons/crown", kept), ("icons/coin", stakes)]
