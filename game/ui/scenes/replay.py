"""Steps through a record from one seat, with the Master's review of that seat's decisions."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, FRect

from game.career.review import Remark, review
from game.client.offline import OfflineTable
from game.rules import Deal, IllegalPlay, Malformed, Record
from game.store.records import load_record, save_record
from game.table.host import AUTO_LEVEL
from game.table.limits import plain
from game.table.match import LONGEST_NAME, MASCOTS, Match, Player, Terms
from game.table.messages import Outcome
from game.text.rule_words import rules_name
from game.text.words import error_text, player_name
from game.ui import theme
from game.ui.canvas import LEFT, Canvas, Hit, box_at
from game.ui.language import _
from game.ui.scene import pressed
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.table import result
from game.ui.scenes.table.ending import save_and_tell
from game.ui.scenes.table.local import LocalTable
from game.ui.scenes.table.trick import pass_word
from game.ui.shell import Shell
from game.ui.widgets.buttons import round_button, wood_button
from game.ui.widgets.cards import as_played, card_row, high_first
from game.ui.widgets.choices import chips, slider
from game.ui.widgets.panels import portrait

_COACH = 96


def open_file(shell: Shell, path: Path) -> None:
    try:
        shell.push(Replay(shell, load_record(path)))
    except (Malformed, IllegalPlay) as error:
        shell.toast.show(error_text(_, error), 6)


class Replay(Dialog):
    own_keys = (pygame.K_LEFT, pygame.K_RIGHT)

    def __init__(self, shell: Shell, record: Record, seat: int = 0, mascots: Sequence[str] = MASCOTS) -> None:
        super().__init__(shell)
        self._record, self._steps, self.step, self._open = record, record.steps(), 0, True
        names = record.names or ("",) * record.deal.rules.players
        self._players = [
            Player(next((known for known in MASCOTS if known == mascot), MASCOTS[0]), plain(name)[:LONGEST_NAME])
            for mascot, name in zip(mascots, names, strict=False)
        ]
        # A finished deal has one page more: its settlement.
        self._last = len(self._steps) - (record.deal.winner is None)
        self.remarks: dict[int, Remark] | None = None
        self.seat, self._reviewing = seat, shell.thinker.submit(review, record, seat)

    def title(self) -> str:
        return rules_name(_, self._record.deal.rules)

    def size(self) -> tuple[float, float]:
        return result.WIDTH + 60, len(self._players) * result.ROW + _COACH + 206

    def update(self, seconds: float) -> bool:
        arrived = self.remarks is None and self._reviewing.done()
        if arrived:
            self.remarks = self._reviewing.result()
        return super().update(seconds) or arrived

    def removed(self) -> None:
        self._reviewing.cancel()

    def handle(self, event: Event) -> None:
        if pressed(event, pygame.K_LEFT, pygame.K_RIGHT):
            self._go(self.step + (1 if event.key == pygame.K_RIGHT else -1))
        super().handle(event)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        rows, plays = box.inflate(-60, -104), len(self._steps) - 1
        if self.step > plays:
            result.draw_rows(
                canvas, rows, Outcome(self._record.deal, self._record.settlement), self._players, self.seat, ()
            )
        else:
            self._draw_hands(canvas, rows, self._steps[self.step])
        self._draw_coach(canvas, FRect(rows.left, rows.top + len(self._players) * result.ROW, rows.width, _COACH - 8))
        y = box.bottom - 116
        round_button(canvas, "previous", "previous", (rows.left + 34, y), lambda: self._go(self.step - 1))
        round_button(canvas, "next", "next", (rows.left + 100, y), lambda: self._go(self.step + 1))
        track = slider(
            canvas, "scrub", FRect(rows.left + 140, y - 24, rows.width - 350, 48), self.step, self._last, self._go
        )
        for number in self._mistakes():
            canvas.plate(mark := box_at(track.left + track.width * number / self._last, y - 22, 24, 24), theme.RED_PILL)
            canvas.text("!", theme.LIGHT.but(size=18), mark.center)
        label = _("Settlement") if self.step > plays else _("Play {number} of {plays}", number=self.step, plays=plays)
        canvas.text(label, theme.BODY, (rows.right - 100, y), room=200)
        self._draw_buttons(canvas, FRect(rows.left, box.bottom - 76, rows.width, 50))

    def _watch(self, seat: int) -> None:
        self._reviewing.cancel()
        self.seat, self._reviewing = seat, self.shell.thinker.submit(review, self._record, seat)
        self.remarks = None

    def _mistakes(self) -> list[int]:
        return [number for number, remark in (self.remarks or {}).items() if remark.mistake]

    def _go(self, step: int) -> None:
        self.step = max(0, min(self._last, step))

    def _show_hands(self, face_up: bool) -> None:
        self._open = face_up

    def _play_on(self) -> None:
        shell, deal = self.shell, self._steps[self.step]
        match = Match(Terms(deal.rules, self._record.stake, deals=1), deal=deal)
        shell.push(
            LocalTable(shell, OfflineTable(match, AUTO_LEVEL, None, shell.thinker, shell.settings.player, self.seat))
        )

    def _draw_buttons(self, canvas: Canvas, box: FRect) -> None:
        hands = {True: _("Hands open"), False: _("Hands hidden")}
        chips(canvas, "hands", FRect(box.topleft, (380, box.height)), hands, [self._open], self._show_hands)
        export = partial(save_and_tell, self.shell, partial(save_record, self._record))
        wood_button(canvas, "save", _("Save record"), FRect(box.right - 190, box.top, 190, box.height), export)
        if self.step < len(self._steps) and self._steps[self.step].winner is None:
            label = _("Play on from here")
            wood_button(canvas, "play-on", label, FRect(box.right - 470, box.top, 266, box.height), self._play_on)
        if mistakes := self._mistakes():
            following = next((number for number in mistakes if number > self.step), mistakes[0])
            cell = box_at(box.centerx - 40, box.centery, 240, box.height)
            wood_button(canvas, "mistake", _("Next mistake"), cell, partial(self._go, following), finish=theme.RED_PILL)

    def _draw_coach(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box, theme.LACQUER)
        portrait(canvas, "lion", (box.left + 62, box.centery), 68)
        remark, name = (self.remarks or {}).get(self.step), player_name(_, self._players[self.seat])
        if self.remarks is None:
            text = _("The Master is looking at the deal...")
        elif remark is None:
            text = _(
                "From what {name} could see: choices {choices}, mistakes {mistakes}.",
                name=name,
                choices=len(self.remarks),
                mistakes=len(self._mistakes()),
            )
        elif remark.mistake:
            text = _(
                "This cost about {points} points on average. Better:", points=f"{remark.cost * self._record.stake:,.1f}"
            )
        else:
            text = (
                _("A good play: nothing else is much better.")
                if remark.cost
                else _("The Master would play just the same.")
            )
        colour = theme.GOLD if remark and remark.mistake else theme.CREAM
        left = (
            box.left
            + 136
            + canvas.text(text, theme.LIGHT.but(size=25, colour=colour), (box.left + 116, box.centery), LEFT)
        )
        if remark and remark.mistake and remark.better:
            card_row(canvas, high_first(remark.better), (left, box.centery), 52, 30)
        elif remark and remark.mistake:
            canvas.text(_("Pass"), theme.BLUE_CALL.but(size=34), (left, box.centery), LEFT)

    def _draw_hands(self, canvas: Canvas, rows: FRect, deal: Deal) -> None:
        recent = {turn.seat: turn for turn in deal.board.history}
        mover = deal.board.history[-1].seat if recent else deal.turn
        for seat, player in enumerate(self._players):
            box = FRect(rows.left, rows.top + seat * result.ROW, rows.width, result.ROW - 8)
            canvas.plate(box, theme.LIT_ROW if seat == mover else theme.ROW)
            canvas.hit(Hit(f"seat:{seat}", FRect(box.topleft, (270, box.height)), partial(self._watch, seat)))
            portrait(canvas, player.mascot, (box.left + 62, box.centery + 2), 88)
            canvas.text(player_name(_, player), theme.BODY, (box.left + 116, box.centery - 16), LEFT, 150)
            note = (_("Reviewed"), theme.RED) if seat == self.seat else (_("Click to review"), None)
            canvas.text(note[0], theme.NOTE.but(colour=note[1]), (box.left + 116, box.centery + 18), LEFT, 150)
            hand = high_first(deal.hands[seat])
            card_row(
                canvas,
                hand if self._open or seat == self.seat else [None] * len(hand),
                (box.left + 284, box.centery),
                62,
                32,
            )
            canvas.plate(box_at(box.left + 860, box.centery, 2, 90), theme.HAIRLINE)
            if (turn := recent.get(seat)) and turn.cards:
                card_row(canvas, as_played(turn.cards, turn.combo), (box.left + 890, box.centery), 62, 30)
            elif turn:
                canvas.text(
                    pass_word(deal.rules.must_play), theme.BLUE_CALL.but(size=36), (box.left + 890, box.centery), LEFT
                )
