"""Steps through a record from one seat, with the Master's review of that seat's decisions."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

import pygame
from pygame import Event, FRect

from game.client.exports import save_record
from game.client.replay import Replay
from game.protocol.values import MASCOTS
from game.rules import Deal, IllegalPlay, Malformed, Record
from game.text.rule_words import rules_name
from game.text.words import error_text, player_name
from game.ui import theme
from game.ui.canvas import LEFT, Canvas, Hit, box_at
from game.ui.keys import pressed
from game.ui.language import _
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.saving import save_and_tell
from game.ui.scenes.table import result
from game.ui.scenes.table.local import LocalTable
from game.ui.scenes.table.trick import pass_word
from game.ui.shell import Shell
from game.ui.widgets.buttons import round_button, wood_button
from game.ui.widgets.cards import card_row, high_first
from game.ui.widgets.choices import chips, slider
from game.ui.widgets.panels import portrait

_COACH = 96


def show_record(shell: Shell, record: Record, seat: int = 0, mascots: Sequence[str] = MASCOTS) -> "ReplayPage":
    return ReplayPage(shell, Replay(shell.client, record, seat, mascots))


def open_file(shell: Shell, path: Path) -> None:
    try:
        shell.push(ReplayPage(shell, Replay.of_file(shell.client, path)))
    except (Malformed, IllegalPlay) as error:
        shell.toast.show(error_text(_, error), 6)


class ReplayPage(Dialog):
    own_keys: ClassVar[tuple[int, ...]] = (pygame.K_LEFT, pygame.K_RIGHT)

    def __init__(self, shell: Shell, replay: Replay) -> None:
        super().__init__(shell)
        self.replay, self._open = replay, True

    def title(self) -> str:
        return rules_name(_, self.replay.record.deal.rules)

    def size(self) -> tuple[float, float]:
        return result.WIDTH + 60, len(self.replay.players) * result.ROW + _COACH + 206

    def update(self, seconds: float) -> bool:
        return any([super().update(seconds), self.replay.poll()])

    def removed(self) -> None:
        self.replay.close()

    def handle(self, event: Event) -> None:
        if pressed(event, pygame.K_LEFT, pygame.K_RIGHT):
            self.replay.go(self.replay.step + (1 if event.key == pygame.K_RIGHT else -1))
        super().handle(event)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        rows, plays = box.inflate(-60, -104), len(self.replay.history)
        if self.replay.step > plays and self.replay.outcome:
            result.draw_rows(canvas, rows, self.replay.outcome, self.replay.players, self.replay.seat, ())
        else:
            self._draw_hands(canvas, rows, self.replay.deals[self.replay.step])
        self._draw_coach(
            canvas, FRect(rows.left, rows.top + len(self.replay.players) * result.ROW, rows.width, _COACH - 8)
        )
        y = box.bottom - 116
        round_button(canvas, "previous", "previous", (rows.left + 34, y), lambda: self.replay.go(self.replay.step - 1))
        round_button(canvas, "next", "next", (rows.left + 100, y), lambda: self.replay.go(self.replay.step + 1))
        track = slider(
            canvas,
            "scrub",
            FRect(rows.left + 140, y - 24, rows.width - 350, 48),
            self.replay.step,
            self.replay.last,
            self.replay.go,
        )
        for number in self.replay.mistakes:
            canvas.plate(
                mark := box_at(track.left + track.width * number / self.replay.last, y - 22, 24, 24), theme.RED_PILL
            )
            canvas.text("!", theme.LIGHT.but(size=18), mark.center)
        label = (
            _("Settlement")
            if self.replay.step > plays
            else _("Play {number} of {plays}", number=self.replay.step, plays=plays)
        )
        canvas.text(label, theme.BODY, (rows.right - 100, y), room=200)
        self._draw_buttons(canvas, FRect(rows.left, box.bottom - 76, rows.width, 50))

    def _show_hands(self, face_up: bool) -> None:
        self._open = face_up

    def _play_on(self) -> None:
        self.shell.push(LocalTable(self.shell, self.replay.play_on()))

    def _draw_buttons(self, canvas: Canvas, box: FRect) -> None:
        hands = {True: _("Hands open"), False: _("Hands hidden")}
        chips(canvas, "hands", FRect(box.topleft, (380, box.height)), hands, [self._open], self._show_hands)
        export = partial(save_and_tell, self.shell, partial(save_record, self.replay.record))
        wood_button(canvas, "save", _("Save record"), FRect(box.right - 190, box.top, 190, box.height), export)
        if self.replay.can_play_on:
            label = _("Play on from here")
            wood_button(canvas, "play-on", label, FRect(box.right - 470, box.top, 266, box.height), self._play_on)
        if self.replay.mistakes:
            cell = box_at(box.centerx - 40, box.centery, 240, box.height)
            wood_button(
                canvas, "mistake", _("Next mistake"), cell, self.replay.go_to_next_mistake, finish=theme.RED_PILL
            )

    def _draw_coach(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box, theme.LACQUER)
        portrait(canvas, "lion", (box.left + 62, box.centery), 68)
        remark, name = (
            (self.replay.remarks or {}).get(self.replay.step),
            player_name(_, self.replay.players[self.replay.seat]),
        )
        if self.replay.remarks is None:
            text = _("The Master is looking at the deal...")
        elif remark is None:
            text = _(
                "From what {name} could see: choices {choices}, mistakes {mistakes}.",
                name=name,
                choices=len(self.replay.remarks),
                mistakes=len(self.replay.mistakes),
            )
        elif remark.mistake:
            text = _(
                "This cost about {points} points on average. Better:",
                points=f"{remark.cost * self.replay.record.stake:,.1f}",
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
        if remark and remark.mistake and remark.best.cards:
            card_row(canvas, high_first(remark.best.cards), (left, box.centery), 52, 30)
        elif remark and remark.mistake:
            canvas.text(_("Pass"), theme.BLUE_CALL.but(size=34), (left, box.centery), LEFT)

    def _draw_hands(self, canvas: Canvas, rows: FRect, deal: Deal) -> None:
        recent = {turn.seat: turn for turn in self.replay.history[: self.replay.step]}
        mover = deal.board.history[-1].seat if recent else deal.turn
        for seat, player in enumerate(self.replay.players):
            box = FRect(rows.left, rows.top + seat * result.ROW, rows.width, result.ROW - 8)
            canvas.plate(box, theme.LIT_ROW if seat == mover else theme.ROW)
            canvas.hit(Hit(f"seat:{seat}", FRect(box.topleft, (270, box.height)), partial(self.replay.watch, seat)))
            portrait(canvas, player.mascot, (box.left + 62, box.centery + 2), 88)
            canvas.text(player_name(_, player), theme.BODY, (box.left + 116, box.centery - 16), LEFT, 150)
            note = (_("Reviewed"), theme.RED) if seat == self.replay.seat else (_("Click to review"), None)
            canvas.text(note[0], theme.NOTE.but(colour=note[1]), (box.left + 116, box.centery + 18), LEFT, 150)
            hand = high_first(deal.hands[seat])
            card_row(
                canvas,
                hand if self._open or seat == self.replay.seat else [None] * len(hand),
                (box.left + 284, box.centery),
                62,
                32,
            )
            canvas.plate(box_at(box.left + 860, box.centery, 2, 90), theme.HAIRLINE)
            if (turn := recent.get(seat)) and turn.cards:
                card_row(canvas, turn.cards, (box.left + 890, box.centery), 62, 30)
            elif turn:
                canvas.text(
                    pass_word(deal.rules.must_play), theme.BLUE_CALL.but(size=36), (box.left + 890, box.centery), LEFT
                )
