"""Steps through a record with every hand open."""

import pygame
from pygame import Event, FRect

from game.app.language import _
from game.app.rule_words import rules_name
from game.app.words import player_name
from game.rules import Deal, Record
from game.table.match import MASCOTS, Player
from game.table.messages import Outcome
from game.ui import theme
from game.ui.canvas import LEFT, Canvas, box_at
from game.ui.scene import pressed
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.table import result
from game.ui.scenes.table.trick import pass_word
from game.ui.shell import Shell
from game.ui.widgets.buttons import round_button, wood_button
from game.ui.widgets.cards import as_played, card_row, high_first
from game.ui.widgets.panels import portrait


class Replay(Dialog):
    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__(shell)
        self._record, self._steps, self.step = record, record.steps(), 0
        names = record.names or ("",) * record.deal.rules.players
        self._players = [Player(mascot, name[:40]) for mascot, name in zip(MASCOTS, names, strict=False)]
        # A finished deal has one page more: its settlement.
        self._last = len(self._steps) - (record.deal.winner is None)

    def title(self) -> str:
        return rules_name(self._record.deal.rules)

    def size(self) -> tuple[float, float]:
        return result.WIDTH + 60, len(self._players) * result.ROW + 150

    def fill(self, canvas: Canvas, box: FRect) -> None:
        rows, y, plays = box.inflate(-60, -108), box.bottom - 54, len(self._steps) - 1
        if self.step > plays:
            result.draw_rows(canvas, rows, Outcome(self._record.deal, self._record.settlement), self._players, None, ())
            label = _("Settlement")
        else:
            self._draw_hands(canvas, rows, self._steps[self.step])
            label = _("Play {number} of {plays}", number=self.step, plays=plays)
        canvas.text(label, theme.HEADING, (box.centerx, y))
        round_button(canvas, "previous", "previous", (box.centerx - 170, y), lambda: self._go(self.step - 1), size=60)
        round_button(canvas, "next", "next", (box.centerx + 170, y), lambda: self._go(self.step + 1), size=60)
        wood_button(canvas, "first", _("First"), box_at(box.centerx - 300, y, 130, 50), lambda: self._go(0))
        wood_button(canvas, "last", _("Last"), box_at(box.centerx + 300, y, 130, 50), lambda: self._go(self._last))

    def handle(self, event: Event) -> None:
        if pressed(event, pygame.K_LEFT, pygame.K_RIGHT):
            self._go(self.step + (1 if event.key == pygame.K_RIGHT else -1))
        super().handle(event)

    def _go(self, step: int) -> None:
        self.step = max(0, min(self._last, step))

    def _draw_hands(self, canvas: Canvas, rows: FRect, deal: Deal) -> None:
        recent = {turn.seat: turn for turn in deal.board.history}
        mover = deal.board.history[-1].seat if recent else deal.turn
        for seat, player in enumerate(self._players):
            box = FRect(rows.left, rows.top + seat * result.ROW, rows.width, result.ROW - 8)
            canvas.plate(box, theme.LIT_ROW if seat == mover else theme.ROW)
            portrait(canvas, player.mascot, (box.left + 62, box.centery + 2), 88)
            canvas.text(player_name(player), theme.BODY, (box.left + 116, box.centery), LEFT, 150)
            card_row(canvas, high_first(deal.hands[seat]), (box.left + 284, box.centery), 62, 32)
            canvas.plate(box_at(box.left + 860, box.centery, 2, 90), theme.HAIRLINE)
            if (turn := recent.get(seat)) and turn.cards:
                card_row(canvas, as_played(turn.cards, turn.combo), (box.left + 890, box.centery), 62, 30)
            elif turn:
                canvas.text(
                    pass_word(deal.rules.must_play), theme.BLUE_CALL.but(size=36), (box.left + 890, box.centery), LEFT
                )
