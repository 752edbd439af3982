"""Going through a record from one seat, with the coach's review of that seat's decisions."""

from collections.abc import Sequence
from concurrent.futures import Future

from game.client.client import Client
from game.client.replay.replay_frames import ReplayFrames
from game.client.session.table_state import TableState
from game.coach.fallible import attempt
from game.coach.moments import BID
from game.coach.review import Decision, Review
from game.profile.opponents import faces_in
from game.protocol.notices import Event
from game.protocol.review import Verdict
from game.protocol.solo import PlayOn
from game.protocol.values import MASCOTS
from game.rules import Deal, Kind, Record, View
from game.table.retries import play_on_from
from game.table.verdicts import verdict_on

_PASS, _PLAY, _SPECTACLE, _READING = 0.7, 1.3, 2.0, 4.0
"""The seconds for which a step stays up while the replay runs."""


class Replay:
    """`frames` is the `real` deal, or else the better line from the mistake that it has `branched` at.

    `review` is None while it `awaits_review`, and stays so if that fails. `own_seat` is the one that it was opened for.
    It opens just after that seat's choice with the given `number`, or else with the deal as dealt.
    """

    def __init__(
        self, client: Client, record: Record, seat: int = 0, mascots: Sequence[str] = MASCOTS, number: int | None = None
    ) -> None:
        self._reviews, self.record, self.own_seat = client.profile.reviews, record, seat
        self._helped = client.profile.coaching.helped(record, seat)
        self.players = faces_in(record, mascots)
        self.frames = self.real = ReplayFrames(record, self.players)
        self.step, self.running = 0, False
        self.branched: Verdict | None = None
        self._line: Future[Record] | None = None
        self._shown: tuple[ReplayFrames, int, int] | None = None
        self._stays = 0.0
        self.review: Review | None = None
        self._verdicts: dict[int, Verdict | None] = {}
        self.seat, self.choices = seat, self.real.choices(seat)
        self._reviewing: Future[Review] | None = self._reviews.of(record, seat)
        self.go(self.real.first if number is None else self.real.step_of(number, seat))
        self.tick(0)

    @property
    def deal(self) -> Deal:
        return self.frames.deal(self.step)

    @property
    def at_settlement(self) -> bool:
        return self.step > self.frames.plays

    @property
    def mistakes(self) -> list[int]:
        """Their steps."""
        return [self.step_of(mistake) for mistake in self.review.mistakes] if self.review else []

    @property
    def lessons(self) -> dict[int, Decision]:
        """By step, the mistakes and each 妙手. A play that the player was helped to is not theirs to be praised for."""
        helped = self._helped if self.seat == self.own_seat else ()
        decisions = self.review.decisions if self.review else ()
        taught = (each for each in decisions if each.mistake or (each.brilliant and each.number not in helped))
        return {self.step_of(each): each for each in taught}

    @property
    def faced(self) -> View:
        """What was known to whoever made the choice that is shown."""
        return self.frames.state(self.step - 1).view()

    @property
    def decision(self) -> Decision | None:
        """The review of the choice that is shown."""
        decisions = self.review.decisions if self.review and not self.branched else ()
        return next((each for each in decisions if self.step_of(each) == self.step), None)

    @property
    def verdict(self) -> Verdict | None:
        """On the choice that is shown."""
        if (decision := self.decision) is None:
            return None
        if self.step not in self._verdicts:
            self._verdicts[self.step] = attempt("a verdict", verdict_on, self.faced, decision, self.record.stake)
        return self._verdicts[self.step]

    @property
    def mistake(self) -> Verdict | None:
        return self.verdict if (decision := self.decision) and decision.mistake else None

    @property
    def lesson(self) -> Verdict | None:
        """On a mistake or a 妙手."""
        return self.verdict if self.step in self.lessons else None

    @property
    def seat_on_auto(self) -> int | None:
        """Whose turn is shown, if 托管 or the clock took it."""
        if self.branched or not self.real.first < self.step <= self.real.plays:
            return None
        seat = self.real.state(self.step - 1).turn
        return seat if max(BID, self.step) in self.record.auto_of(seat) else None

    @property
    def awaits_review(self) -> bool:
        return self._reviewing is not None

    @property
    def awaits_line(self) -> bool:
        return self._line is not None

    @property
    def can_play_on(self) -> bool:
        return not self.at_settlement and self.frames.deal(self._start_for_playing_on()).winner is None

    def step_of(self, decision: Decision | Verdict) -> int:
        return self.real.step_of(decision.number, self.seat)

    def expectations(self) -> list[tuple[int, float]]:
        """Steps, each with the stakes that the seat could expect after it. The last is what it got."""
        if self.review is None:
            return []
        points = [(self.step_of(each), each.played.points) for each in self.review.decisions]
        return points if self.review.points is None else [*points, (self.real.last, self.review.points)]

    def tick(self, seconds: float) -> bool:
        """Says whether anything has changed. A running replay stops at each mistake."""
        before = self._reviewing, self._line, self.step, self.running
        if self._reviewing and self._reviewing.done():
            self.review, self._reviewing = attempt("a review", self._reviewing.result), None
        if self._line and self._line.done():
            line, self._line = attempt("a better line", self._line.result), None
            if line:
                self.branched, self.frames = self.mistake, ReplayFrames(line, self.players)
                self._move_to(self.frames.first)
                self.running, self._stays = True, _PLAY
        elif self.running:
            self._stays -= seconds
            if self._stays <= 0:
                self._move_to(self.step + 1)
                self.running = self.step < self.frames.last and not self.mistake
        return before != (self._reviewing, self._line, self.step, self.running)

    def new_table_state(self) -> TableState | None:
        """What the table has to show, if that has changed. Only the very next step is animated."""
        plays = min(self.step, self.frames.plays)
        before, self._shown = self._shown, (self.frames, self.seat, plays)
        if before == self._shown:
            return None
        if before != (self.frames, self.seat, plays - 1):
            return self.frames.table_state(plays, self.seat)
        return self.frames.table_state(plays, self.seat, Event.PLAYED if plays > 0 else Event.ANSWERED)

    def go(self, step: int) -> None:
        self.running = False
        self._move_to(step)

    def run_or_pause(self) -> None:
        self.running, self._stays = not self.running, 0
        if self.running and self.step == self.frames.last:
            self._move_to(self.frames.first)

    def go_to_next_choice(self) -> None:
        self._go_to_next(self.choices)

    def go_to_next_mistake(self) -> None:
        self._go_to_next(self.mistakes)

    def watch_better_line(self) -> None:
        if self.mistake and (decision := self.decision) and self._line is None:
            self._line = self._reviews.line(self.record, self.seat, decision.number, decision.best.cards)

    def leave_line(self) -> None:
        """Back to the mistake in the real deal."""
        if self.branched:
            self.frames, step, self.branched = self.real, self.step_of(self.branched), None
            self.go(step)

    def look_from(self, seat: int) -> None:
        if seat != self.seat:
            self.leave_line()
            self.close()
            self.seat, self.choices, self.review, self._verdicts = seat, self.real.choices(seat), None, {}
            self._reviewing = self._reviews.of(self.record, seat)

    def play_on(self) -> PlayOn:
        """The seat's own choice, if that is shown, is still to be made."""
        self.go(self.step)
        return play_on_from(self.frames.state(self._start_for_playing_on()), self.record, self.seat, self.players)

    def close(self) -> None:
        if self._reviewing:
            self._reviewing.cancel()
        self._reviewing = None
        self.go(self.step)

    def _start_for_playing_on(self) -> int:
        return self.step - (self.step > self.frames.first and self.faced.seat == self.seat)

    def _go_to_next(self, steps: list[int]) -> None:
        """After the last comes the first."""
        if steps:
            self.leave_line()
            self.go(next((step for step in steps if step > self.step), steps[0]))

    def _move_to(self, step: int) -> None:
        if self._line:
            self._line.cancel()
        first = self.frames.step_of(self.branched.number, self.seat) - 1 if self.branched else self.frames.first
        self.step, self._line = max(first, min(self.frames.last, step)), None
        kind = self.frames.history[self.step - 1].kind if 0 < self.step <= self.frames.plays else Kind.SINGLE
        if self.step == self.frames.plays or (self.step in self.lessons and not self.branched):
            self._stays = _READING
        else:
            self._stays = {Kind.PASS: _PASS, Kind.BOMB: _SPECTACLE, Kind.PLANE: _SPECTACLE}.get(kind, _PLAY)
