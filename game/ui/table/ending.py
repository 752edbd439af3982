"""What covers the table once a deal is over: its result, and after the last deal the final scoreboard."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Protocol

from pygame import FRect

from game.client.exports import save_record
from game.client.session.match_reviews import MatchReviews
from game.client.session.session import Session
from game.client.session.table_state import TableState
from game.protocol.table import Outcome
from game.text.night_words import waiting_text
from game.text.words import player_name
from game.ui import routes
from game.ui.dialogs.saving import save_and_tell, save_as_picture
from game.ui.engine import theme
from game.ui.engine.canvas import STAGE, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.motion import Span, Timeline, overshoot
from game.ui.shell import Shell
from game.ui.table import coach_summary, result, same_hand, scoreboard
from game.ui.table.director import Director
from game.ui.table.finale import is_glad
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.buttons import button, wood_button
from game.ui.widgets.panels import panel
from game.ui.widgets.scroller import Scroller

_MIDDLE = (STAGE[0] / 2, (STAGE[1] + BAR_HEIGHT) / 2 + 14)
NEXT_DEAL_AFTER = 4
_BEFORE_STAMPING, _STAMPING = 0.3, 0.3
_COACH, _SAME_HAND, _NOTE = coach_summary.HEIGHT + 8, same_hand.HEIGHT + 8, 36


class Hooks(Protocol):
    """What differs between kinds of table."""

    @property
    def on_top(self) -> bool: ...
    def leave(self) -> None: ...
    def show_final_scores(self) -> None: ...
    def draw_corner(self, canvas: Canvas, box: FRect) -> None: ...
    def holdings(self) -> Sequence[same_hand.Holding]: ...
    def result_note(self) -> str: ...


def _title(state: TableState, winner: int) -> str:
    if (bidder := state.bidder) is None:
        return _("You win!") if winner == state.seat else _("{name} wins", name=player_name(_, state.players[winner]))
    if bidder == state.seat:
        return _("You made your bid!") if winner == bidder else _("Your bid failed")
    name = player_name(_, state.players[bidder])
    return _("{name} made the bid", name=name) if winner == bidder else _("{name}'s bid failed", name=name)


class Ending:
    """Unless it is `coached`, it has no review."""

    def __init__(
        self, shell: Shell, timeline: Timeline, director: Director, session: Session, hooks: Hooks, coached: bool
    ) -> None:
        self._shell, self._director, self._session, self._hooks = shell, director, session, hooks
        self._scroller = Scroller(timeline)
        self._scoreboard_at = self._put_aside_at = self._stayed_at = self._sums_at = -1
        self._looked_for = 0.0
        self.reviews, self._coached = MatchReviews(session, _), coached
        self._replay: routes.Route | None = None
        self._timeline, self._stamp, self._stamped_at = timeline, Span(timeline), -1

    def update(self, seconds: float) -> bool:
        """`seconds` are real ones. In a room the next deal can begin without this player, who must then see it."""
        if self._replay and self._director.state.outcome is None:
            self._shell.navigator.close_route(self._replay)
            self._replay = None
        followed = self._coached and self.reviews.follow(self._director.state)
        return any([self._count_down(seconds), followed, self._stamp_a_brilliant()])

    def _stamp_a_brilliant(self) -> bool:
        """Once both the result and its review are there. The count to the next deal starts again."""
        step, found = self._director.state.step, self.reviews.review
        if not (self._director.result and found and found.brilliants) or self._stamped_at == step:
            return False
        self._stamped_at, self._looked_for = step, 0
        self._stamp = self._timeline.span(_STAMPING, _BEFORE_STAMPING)
        self._timeline.after(_BEFORE_STAMPING + _STAMPING, partial(self._shell.sound, "chime"))
        return True

    @property
    def _seconds_left(self) -> int | None:
        """Until the next deal starts by itself."""
        state, settings = self._director.state, self._shell.settings
        due = self._director.result and self._session.awaited and not state.finished and self._stayed_at != state.step
        wait = NEXT_DEAL_AFTER * (2 if settings.large_print else 1)
        return math.ceil(wait - self._looked_for) if settings.auto_next_deal and due else None

    def _count_down(self, seconds: float) -> bool:
        """Opening anything from the result stops it for this deal."""
        if (before := self._seconds_left) is None:
            self._looked_for = 0
            return False
        self._looked_for += seconds
        if not self._hooks.on_top:
            self._stayed_at = self._director.state.step
        elif (self._seconds_left or 0) <= 0:
            self._stayed_at = self._director.state.step
            self._session.go_on()
        return self._seconds_left != before

    def _put_aside(self, aside: bool = True) -> None:
        """To look at the table as the deal left it."""
        self._stayed_at = self._director.state.step
        self._put_aside_at = self._stayed_at if aside else -1

    def _turn_over(self) -> None:
        """Between large print's words and its arithmetic."""
        self._stayed_at = self._director.state.step
        self._sums_at = -1 if self._sums_at == self._stayed_at else self._stayed_at

    def proceed(self) -> None:
        if self._director.result is None:
            self._director.show_result()
        elif self._put_aside_at == self._director.state.step:
            self._put_aside(False)
        elif self._is_over:
            self._hooks.show_final_scores()
        elif not self._director.state.finished:
            self._session.go_on()

    def show_scoreboard(self) -> None:
        self._scoreboard_at = self._director.state.step

    def draw(self, canvas: Canvas) -> None:
        state, entrance = self._director.state, self._director.result
        if entrance is None:
            return
        if self._put_aside_at == state.step:
            button(canvas, "result", _("The result"), box_at(canvas.width / 2, 250, 300, 72), self.proceed)
            return
        canvas.dim(canvas.eased(entrance.progress))
        with canvas.on_stage(), canvas.shifted(0, 50 * (1 - canvas.eased(entrance.progress, overshoot))):
            if self._scoreboard_at == state.step:
                self._draw_scoreboard(canvas, state)
            elif state.outcome:
                self._draw_result(canvas, state, state.outcome)
            else:
                panel(canvas, box := box_at(*_MIDDLE, 900, 260), _("The match has ended early"))
                self._draw_way_on(canvas, box_at(box.centerx, box.centery + 14, 300, 72), 820)

    @property
    def _is_over(self) -> bool:
        """At every table."""
        return self._director.state.finished and bool(self._session.night and self._session.night.finished)

    def _draw_way_on(self, canvas: Canvas, box: FRect, room: float) -> None:
        if self._is_over:
            button(canvas, "next", _("Final scores"), box, self.proceed)
        else:
            left = self._seconds_left
            label = _("Next deal") if left is None else _("Next deal ({seconds})", seconds=left)
            self._go_on(canvas, "next", label, box, room, not self._director.state.finished)

    def _draw_result(self, canvas: Canvas, state: TableState, outcome: Outcome) -> None:
        lines, note = same_hand.other_tables(self._session.night, state), self._hooks.result_note()
        others = self._hooks.holdings() or same_hand.holdings_in(
            self._session, lines, state.seat, self._replay_elsewhere
        )
        row = result.LOW_ROW if (others or note) and len(state.players) > 3 else result.ROW
        rows, deal = len(state.players) * row, self.reviews.deal
        strips = _COACH * bool(deal) + _SAME_HAND * bool(others) + _NOTE * bool(note)
        box = box_at(*_MIDDLE, result.WIDTH + 60, rows + 170 + strips)
        banner = theme.BANNER if is_glad(outcome, state.bidder, state.seat) else theme.COOL_BANNER
        panel(canvas, box, _title(state, outcome.winner), self._put_aside, banner)
        inside, sums = box.inflate(-60, -108), self._sums_at == state.step
        result.draw_rows(canvas, inside, outcome, state.players, state.seat, state.totals, sums, row, state.bidder)
        if deal:
            strip = FRect(box.left + 30, box.top + 54 + rows, result.WIDTH, coach_summary.HEIGHT)
            coach_summary.draw_for_deal(canvas, strip, self.reviews.review, state.terms.stake, self._review)
        if deal and (found := self.reviews.review):
            coach_summary.draw_credit(canvas, box, found, self._stamp.progress, self._review)
        if others:
            strip = FRect(box.left + 30, box.top + 54 + rows + _COACH * bool(deal), result.WIDTH, same_hand.HEIGHT)
            same_hand.draw_holders(canvas, strip, others)
        if note:
            at = (box.centerx, box.top + 50 + rows + strips - _NOTE / 2)
            canvas.text(note, theme.BODY.but(size=27), at, room=result.WIDTH)
        y = box.bottom - 64
        save = box_at(box.left + 130, y, 190, 50)
        keep = partial(save_and_tell, self._shell, lambda: save_record(state.record(_)))
        wood_button(canvas, "save", _("Save record"), save, keep)
        wood_button(canvas, "leave", _("Leave"), box_at(save.right + 96, y, 160, 50), self._hooks.leave, "back")
        self._draw_way_on(canvas, box_at(box.centerx, y, 300, 72), canvas.sized(680, 600))
        if canvas.large_print:
            label = _("In words") if sums else _("The sums")
            wood_button(canvas, "sums", label, box_at(box.right - 352, y, 180, 50), self._turn_over)
        self._hooks.draw_corner(canvas, box_at(box.right - 140, y, 210, 50))

    def _draw_scoreboard(self, canvas: Canvas, state: TableState) -> None:
        box, sums = box_at(*_MIDDLE, 1240, scoreboard.HEIGHT + 200), self.reviews.match_sums()
        panel(canvas, box, _("Final scores"))
        sheet = FRect(box.left + 35, box.top + 54, box.width - 70, box.height - 170)
        if sums is None or sums.deals:
            sheet.height -= _COACH
            strip = FRect(sheet.left, sheet.bottom + 8, sheet.width, coach_summary.HEIGHT)
            review = self._review if self.reviews.deal else None
            coach_summary.draw_for_match(canvas, strip, sums, len(state.scores), state.terms.stake, review)
        scoreboard.draw_scoreboard(canvas, sheet, state, self._scroller)
        y = box.bottom - 62
        wood_button(canvas, "save", _("Save picture"), box_at(box.left + 130, y, 190, 50), self._save_picture)
        # Neither button lies under the one that led here, so a double click presses nothing.
        button(canvas, "leave", _("Leave"), box_at(box.centerx - 270, y, 220, 68), self._hooks.leave, theme.BLUE_BUTTON)
        again = _("Rematch") if any(player.character for player in state.players) else _("Play again")
        self._go_on(canvas, "again", again, box_at(box.centerx + 270, y, 220, 68), 280)
        self._hooks.draw_corner(canvas, box_at(box.right - 120, y, 180, 50))

    def _save_picture(self) -> None:
        save_as_picture(self._shell, scoreboard.scoreboard_picture(self._director.state, self._shell.settings))

    def _review(self, step: int | None = None) -> routes.Route | None:
        """At that choice, or else at the first mistake, if that is known by now."""
        if (deal := self.reviews.deal) is None:
            return None
        if step is None and (found := self.reviews.review) and found.mistakes:
            step = found.mistakes[0].number
        self._replay = routes.Replay(deal.record, deal.seat, deal.mascots, step)
        return self._replay

    def _replay_elsewhere(self, number: int) -> routes.Route:
        """Another table's play of the same hands, from the player's own seat."""
        deal = self._session.deals[number]
        self._replay = routes.Replay(deal.record, self._director.state.seat, [each.guise for each in deal.players])
        return self._replay

    def _go_on(self, canvas: Canvas, name: str, label: str, box: FRect, room: float, offered: bool = True) -> None:
        session, table = self._session, self._director.latest.table
        if session.awaited and offered:
            button(canvas, name, label, box, session.go_on)
        elif session.room and table < len(session.room.tables):
            canvas.text(waiting_text(_, session.room, table), theme.NOTE.but(size=26), box.center, room=room)
