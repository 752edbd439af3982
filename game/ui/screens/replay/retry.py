"""The table at which a replayed deal is played on. It ends with both tries side by side."""

from functools import partial

from pygame import FRect

from game.protocol.solo import Attempt, RetryStatus, StartAgain
from game.text.coach_words import Sentence
from game.text.review_words import points_text
from game.ui import routes
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.motion import overshoot
from game.ui.table import coach_frame, coach_groups, coach_plays
from game.ui.table.coach_frame import BODY, HEADLINE, Way
from game.ui.table.coach_groups import Laid
from game.ui.table.coach_speech import draw_headline
from game.ui.table.layout import Layout
from game.ui.table.local import LocalTable
from game.ui.widgets.buttons import wood_button

_BETWEEN, _RESULT = 56, 140


class RetryTable(LocalTable):
    @property
    def status(self) -> RetryStatus:
        return self.session.status(RetryStatus)

    def caption(self) -> tuple[str, str]:
        title, line = super().caption()
        return _("{title} · practice", title=title), line

    def proceed(self) -> routes.Route | None:
        if self.director.result and self.status.after:
            self.leave()
            return None
        return super().proceed()

    def show_final_scores(self) -> None:
        self.leave()

    def draw_corner(self, canvas: Canvas, box: FRect) -> None:
        wood_button(canvas, "back", _("To the review"), box, self.leave, "back")

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        if self.director.result is None:
            self.draw_corner(canvas, box_at(layout.width / 2 + 672, layout.hand_y - 204, 208, 46))

    def draw_ending(self, canvas: Canvas) -> None:
        """A deal that had never been finished has nothing to be compared with."""
        status, entrance = self.status, self.director.result
        if not (entrance and status.before and status.after and status.change):
            super().draw_ending(canvas)
            return
        gain = status.after.points - status.before.points
        canvas.dim(canvas.eased(entrance.progress))
        with canvas.on_stage(), canvas.shifted(0, 40 + 50 * (1 - canvas.eased(entrance.progress, overshoot))):
            coach_frame.draw_board(canvas)
            draw_headline(canvas, HEADLINE, Sentence(((read(status.change), "merit" if gain > 0 else "plain"),)))
            half = FRect(BODY.topleft, ((BODY.width - _BETWEEN) / 2, BODY.height))
            _draw_attempt(canvas, half, _("Last time"), coach_plays.PLAIN, status.before)
            look = coach_plays.MERIT if gain > 0 else coach_plays.FAULT if gain else coach_plays.PLAIN
            half = half.move(half.width + _BETWEEN, 0)
            _draw_attempt(canvas, half, _("This time"), look._replace(mark=None), status.after)
            canvas.sprite("icons/next", 26, BODY.center)
            ways = [
                Way("review", _("Review this try"), self._review, theme.GREEN_BUTTON),
                Way("again", _("Try again"), partial(self.session.send, StartAgain())),
                Way("back", _("To the review"), self.leave, theme.GOLD_BUTTON),
            ]
            coach_frame.draw_ways(canvas, ways)

    def _review(self) -> routes.Route:
        state = self.director.state
        return routes.Replay(state.record(_), state.seat, [player.guise for player in state.players])


def _draw_attempt(canvas: Canvas, box: FRect, title: str, look: coach_plays.Look, attempt: Attempt) -> None:
    sheet = coach_plays.draw_frame(canvas, box, title, look).inflate(-24, 0)
    result = box_at(*sheet.center, sheet.width, _RESULT)
    if attempt.choice:
        result.bottom, name = sheet.bottom, read(attempt.choice)
        above = FRect(sheet.left, sheet.top + 4, sheet.width, result.top - sheet.top - 4)
        row = [Laid(attempt.cards, name, name * bool(attempt.cards[1:]))]
        coach_groups.draw_row(canvas, above, row, coach_groups.fitting(canvas, above, row), theme.FADED_INK)
        canvas.plate(box_at(*result.midtop, sheet.width, 2), theme.HAIRLINE)
    points, style = points_text(_, attempt.points, 1), theme.points_style(attempt.points, 64)
    canvas.text(points, style, (result.centerx, result.top + 48), room=result.width)
    canvas.text(read(attempt.ending), Style(28, theme.INK), (result.centerx, result.bottom - 30), room=result.width)
