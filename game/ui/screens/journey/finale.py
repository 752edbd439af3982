"""The end of a try: stars land one by one, and their coins fly."""

import math
from collections.abc import Sequence
from functools import partial

from game.career.cosmetics import cosmetics_from
from game.career.journey.goals import STARS, Goal
from game.career.journey.stages import STAGES, Stage
from game.protocol.solo import StageOutcome
from game.text.journey_words import goal_text
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, Point, box_at
from game.ui.engine.language import _, read
from game.ui.engine.motion import Timeline, lerp, overshoot
from game.ui.screens.journey import board
from game.ui.shell import Shell
from game.ui.widgets.badges import Rays
from game.ui.widgets.buttons import Item
from game.ui.widgets.panels import coins

_FIRST, _APART, _LANDING = 0.3, 0.4, 0.35
_RAYS = Rays(1000, 620, (500, 310), 420)
_PURSE = box_at(board.BOARD.right - 70, board.BOARD.top, 190, 54)


class Finale:
    """It has a clock of its own, so that the table's speed does not hurry it. `won_before` counts earlier stars."""

    def __init__(
        self,
        shell: Shell,
        stage: Stage,
        goals: Sequence[Goal],
        outcome: StageOutcome,
        won_before: int,
        balance: int,
    ) -> None:
        self._shell, self._stage, self._goals = shell, stage, goals
        self._outcome, self._won_before = outcome, won_before
        self.timeline, self._balance, self._unpaid = Timeline(), balance, sum(outcome.paid)
        self._entrance, self._cheer = self.timeline.span(0.3), self.timeline.span(1.4, _FIRST)
        self._landings = [self.timeline.span(_LANDING, _FIRST + star * _APART) for star in range(outcome.stars)]
        self._rows: dict[int, Point] = {}
        for star in range(outcome.stars):
            self.timeline.after(_FIRST + star * _APART + _LANDING / 2, partial(self._land, star))

    @property
    def over(self) -> bool:
        return self._cheer.over

    def draw(self, canvas: Canvas, ways_on: Sequence[Item]) -> None:
        stage, outcome, t = self._stage, self._outcome, self._entrance.progress
        canvas.dim(canvas.eased(t))
        with canvas.on_stage(), canvas.shifted(0, 50 * (1 - canvas.eased(t, overshoot)) + 40):
            if outcome.stars:
                canvas.draw(_RAYS, (board.BOARD.centerx, board.BOARD.top - 70))
            self._draw_stars(canvas)
            banner = theme.BANNER if outcome.stars else theme.COOL_BANNER
            board.draw_board(canvas, self._title(), read(outcome.line), self._note(), banner)
            for row, goal in enumerate(self._goals):
                lit = row < outcome.stars and self._landings[row].started
                prize = 0 if row < self._won_before else stage.star_rewards[row]
                box = canvas.in_window(board.draw_goal(canvas, row, goal_text(_, stage.deals, *goal), lit, prize))
                self._rows[row] = (box.right - 220, box.centery + 20)
            canvas.plate(_PURSE, theme.PLAQUE)
            canvas.purse = canvas.in_window(_PURSE).move(28, 0).midleft
            balance = self._balance - self._unpaid - self._shell.coins.in_the_air
            coins(canvas, balance, theme.COINS.but(size=28), (_PURSE.left + 12, _PURSE.centery), _PURSE.width - 66)
            hop = 26 * abs(math.sin(3 * math.pi * canvas.flourish(self._cheer.progress))) * bool(outcome.stars)
            board.draw_mascot(canvas, self._shell.settings.face.guise, "happy" if outcome.stars else "sad", hop)
            board.draw_buttons(canvas, ways_on)

    def _draw_stars(self, canvas: Canvas) -> None:
        for star in range(STARS):
            side = star - 1
            size, at = 170 - 36 * abs(side), (board.BOARD.centerx + 160 * side, board.BOARD.top - 122 + 22 * abs(side))
            canvas.sprite("icons/star-dull", size, at, angle=-14 * side)
            if star < len(self._landings) and self._landings[star].started:
                t = self._landings[star].progress
                zoom, alpha = lerp(2, 1, canvas.eased(t, overshoot)), min(1, 3 * canvas.flourish(t))
                canvas.sprite("icons/star", size, at, zoom, -14 * side, alpha)

    def _land(self, star: int) -> None:
        paid = self._outcome.paid[star]
        self._unpaid -= paid
        self._shell.sound("chime")
        self._shell.fly_coins(paid, self._rows.get(star))

    def _title(self) -> str:
        if not self._outcome.stars:
            return _("Not this time")
        return _("Journey's end!") if self._stage == STAGES[-1] else _("Stage cleared!")

    def _note(self) -> str:
        outcome = self._outcome
        looks = cosmetics_from(self._stage.number) if outcome.paid[0] else ()
        lines = [_("Unlocked: {look}. Find it in the shop.", look=_(look.name)) for look in looks]
        return "\n".join([*lines, read(outcome.note)])
