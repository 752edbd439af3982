"""The coach's board, in a replay, in 错题本 and in 陪练: one sentence and two plays, with the rest a click away."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from game.client.replay.sure_line import SureLine
from game.protocol.review import Verdict
from game.protocol.values import Face
from game.rules import Card, RuleSet
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _
from game.ui.engine.motion import Timeline, overshoot
from game.ui.table import coach_frame, coach_plays, coach_strips
from game.ui.table.coach_figures import cost_sentence, draw_figures
from game.ui.table.coach_frame import BODY, HEADLINE, Way
from game.ui.table.coach_groups import Laid
from game.ui.table.coach_plays import Tile
from game.ui.table.coach_seats import Seat, draw_seats
from game.ui.table.coach_speech import draw_headline, said
from game.ui.table.coach_steps import draw_step

STEP_KEYS = (pygame.K_LEFT, pygame.K_RIGHT)
_GAP, _TO_BEAT = 16, 76


class CoachBoard:
    """It covers the window but for the bars. `faces` goes by seat, and the play is the viewer's `own` or another's.

    It shows the verdict, or its `figures`, or a move of the `line` that is being stepped through.
    """

    def __init__(
        self,
        timeline: Timeline,
        verdict: Verdict,
        rules: RuleSet,
        faces: Sequence[Face],
        own: bool = True,
        delay: float = 0,
    ) -> None:
        self.verdict, self._rules, self._faces, self._own = verdict, rules, faces, own
        self.entrance, self._stamp = timeline.span(0.25, delay), timeline.span(0.3, delay + 0.2)
        self.figures = False
        self.line: SureLine | None = None

    @property
    def has_line(self) -> bool:
        return bool(self.verdict.defence) and coach_plays.shows_line(self.verdict)

    @property
    def step_through(self) -> list[Way]:
        """The button for that, if there is a line."""
        return [Way("steps", _("Step by step"), self._start_line, theme.GOLD_BUTTON, "play")] * self.has_line

    def turn_figures(self) -> None:
        self.figures, self.line = not self.figures, None

    def handle(self, event: Event) -> bool:
        """Says whether it used the key."""
        line = self.line
        if pressed(event, pygame.K_d):
            self.turn_figures()
        elif pressed(event, pygame.K_s) and self.has_line:
            self._start_line()
        elif line is None:
            return False
        elif pressed(event, pygame.K_ESCAPE) or (pressed(event, pygame.K_SPACE, *ENTER) and line.place == line.last):
            self.leave_line()
        elif pressed(event, *STEP_KEYS, pygame.K_SPACE, *ENTER):
            self._step(line, -1 if event.key == pygame.K_LEFT else 1)
        elif pressed(event, pygame.K_HOME, pygame.K_END):
            line.go(line.last * (event.key == pygame.K_END))
        else:
            return False
        return True

    def leave_line(self) -> None:
        self.line = None

    def draw(
        self,
        canvas: Canvas,
        ways: Sequence[Way],
        earlier: Tile | None = None,
        hands: Sequence[Sequence[Card | None]] = (),
    ) -> None:
        """An `earlier` play stands beside one that is no mistake. The others' `hands` go with the figures, by place."""
        verdict, line = self.verdict, self.line
        coach_frame.draw_room(canvas, len(self._faces))
        with canvas.on_stage():
            draw_seats(canvas, self._seats(hands))
            with canvas.shifted(0, -30 * (1 - canvas.eased(self.entrance.progress, overshoot))):
                coach_frame.draw_board(canvas)
                if line:
                    draw_step(canvas, HEADLINE, BODY, verdict, line, self._faces, self._rules.must_play)
                elif self.figures:
                    draw_headline(canvas, HEADLINE, cost_sentence(verdict) or said(verdict.why))
                    draw_figures(canvas, BODY, verdict, self._own)
                else:
                    draw_headline(canvas, HEADLINE, said(verdict.why))
                    self._draw_plays(canvas, [earlier] if earlier and not verdict.mistake else [])
            coach_frame.draw_ways(canvas, self._ways_along(line) if line else ways)

    def _draw_plays(self, canvas: Canvas, tiles: list[Tile]) -> None:
        """A line shows the whole hand, which then gives its place to the counter."""
        verdict, box = self.verdict, BODY.copy()
        tiles += coach_plays.tiles_for(verdict, self._own)
        with_hand = not (verdict.counting and coach_plays.shows_line(verdict))
        height = coach_strips.HEIGHT - 12 * bool(with_hand and verdict.counting)
        if verdict.counting:
            strip = FRect(box.left, box.bottom - height - 4, box.width, height)
            coach_strips.draw_counter(canvas, strip, self._rules, verdict.counting)
            box.height -= height + 4 + _GAP
        if with_hand:
            coach_strips.draw_hand(canvas, FRect(box.left, box.bottom - height, box.width, height), verdict, self._own)
            box.height -= height + _GAP - 6
        over = () if with_hand else verdict.over
        if over and tiles[1:]:
            tiles[0] = tiles[0]._replace(narrowest=max(tiles[0].narrowest, coach_strips.room_to_beat(canvas, over)))
        elif over:
            tiles, over = [Tile(_("To beat"), coach_plays.PLAIN, (Laid(over),), narrowest=180), *tiles], ()
        places, setting = coach_plays.shared_out(canvas, box, tiles)
        if over:
            coach_strips.draw_to_beat(canvas, strip := FRect(box.topleft, (places[0].width, _TO_BEAT)), over)
            places[0] = FRect(box.left, strip.bottom + 10, strip.width, box.bottom - strip.bottom - 10)
        for place, tile in zip(places, tiles, strict=True):
            coach_plays.draw_tile(canvas, place, tile, setting, self._stamp.progress)

    def _seats(self, hands: Sequence[Sequence[Card | None]]) -> list[Seat]:
        verdict, line, seats = self.verdict, self.line, []
        counts, proofs = line.counts if line else verdict.counts, verdict.counting.proofs if verdict.counting else ()
        for place in range(len(self._faces)):
            seat = (verdict.seat + place) % len(self._faces)
            glad = not counts[verdict.seat] if line else not verdict.mistake
            mood = "idle" if place else "happy" if glad else "think"
            hand = hands[place - 1] if place and hands and self.figures and not line else ()
            shown = tuple(proof for proof in proofs if proof.seat == seat)
            seats.append(
                Seat(self._faces[seat], counts[seat], mood, bool(line and line.move.seat == seat), shown, hand)
            )
        return seats

    def _ways_along(self, line: SureLine) -> list[Way]:
        back = partial(self._step, line, -1) if line.place else None
        on = partial(self._step, line, 1) if line.place < line.last else None
        return [
            Way("verdict", _("To the verdict"), self.leave_line, theme.GREEN_BUTTON),
            Way("step-back", _("Turn before"), back, icon="step-prev", repeats=True),
            Way("step-on", _("Next turn"), on, theme.GOLD_BUTTON, "step-next", repeats=True),
        ]

    def _start_line(self) -> None:
        self.line = SureLine(self.verdict)

    def _step(self, line: SureLine, way: int) -> None:
        line.go(line.place + way)
