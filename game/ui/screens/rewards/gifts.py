"""签到 and the week's task."""

from pygame import FRect

from game.career.coins import GIFTS
from game.career.summaries import Week
from game.career.tasks import monday_of
from game.rules.errors import N_
from game.ui.dialogs.page import RewardsPage
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Finish, Glow
from game.ui.widgets.buttons import button, pressable
from game.ui.widgets.framed import SHEET, board
from game.ui.widgets.panels import centred_coins, progress_bar

_GIFTS, _TASK = FRect(60, 96, 1480, 474), FRect(60, 596, 1480, 272)
_TODAY = Finish(("#FFF6C8", "#FFD060"), 18, "#FFFFFF", 3, halo="#FFF3A8")
_OPENED = Finish(("#FBEBCB", "#EFD2A0"), 18)
_AMOUNT, _NOTE = Style(32, "#B0590A", True), theme.NOTE.but(size=24)
_GAP, _LAST_IS_WIDER = 10, 1.4


class GiftsPage(RewardsPage):
    heading = N_("Gifts")
    first_focus = "sign-in"

    def fill(self, canvas: Canvas) -> None:
        week = self.earnings.now.week
        note = _("Miss a day and you lose nothing")
        inside = board(canvas, _GIFTS, theme.ORANGE_TILE, _("Seven days of gifts"), note, "gift")
        step = (inside.width + _GAP) / (len(GIFTS) - 1 + _LAST_IS_WIDER)
        for place in range(len(GIFTS)):
            width = step * (_LAST_IS_WIDER if place == len(GIFTS) - 1 else 1) - _GAP
            self._draw_gift(canvas, FRect(inside.left + place * step, inside.top, width, inside.height), place, week)
        self._draw_task(canvas, week)

    def _draw_gift(self, canvas: Canvas, box: FRect, place: int, week: Week) -> None:
        opened, due = place < week.opened, place == week.opened and not week.signed_in
        box = pressable(canvas, "sign-in", box, self._sign_in if due else None)
        canvas.plate(box, _TODAY if due else _OPENED if opened else SHEET)
        x, foot = box.centerx, box_at(box.centerx, box.bottom - 50, min(box.width - 24, 170), 56)
        canvas.text(_("Day {number}", number=place + 1), Style(28, theme.INK, True), (x, box.top + 34))
        packet = "effects/red-packet-opened" if opened else "effects/red-packet"
        picture, heart = Sprite(packet, 140 if place == len(GIFTS) - 1 else 116), (x, box.top + 160)
        if not opened:
            canvas.draw(Glow(92, "#FFFFFF" if due else "#FFD060", 0.8), heart)
        canvas.draw(picture, heart, angle=-6 * due, alpha=0.6 if opened else 1)
        centred_coins(canvas, GIFTS[place], _AMOUNT, (x, box.top + 288))
        if opened:
            canvas.plate(box_at(x, heart[1] + 26, 56, 56), theme.GREEN_SWITCH)
            canvas.sprite("icons/check", 34, (x, heart[1] + 26))
            canvas.text(_("Claimed"), _NOTE, foot.center)
        elif due:
            canvas.plate(foot, theme.GREEN_BUTTON)
            canvas.text(_("Claim"), Style(28, "#FFFFFF", True, theme.GREEN_BUTTON.lip), foot.center)
        elif place == week.opened:
            canvas.text(_("Next time"), _NOTE, foot.center)

    def _draw_task(self, canvas: Canvas, week: Week) -> None:
        (task, done, claimed), today = week.task, self.earnings.now.day
        current = week.monday == monday_of(today)
        note = _("A new one every Monday") if current else _("From an earlier week")
        inside = board(canvas, _TASK, theme.VIOLET_TILE, _("Task of the week"), note, "trophy")
        canvas.plate(inside, SHEET)
        mood = "happy" if done >= task.goal else "think"
        canvas.sprite(f"mascots/{self.shell.settings.face.guise}-{mood}", 170, (inside.left + 120, inside.centery))
        words = FRect(inside.left + 240, inside.top, inside.width - 560, inside.height)
        title = _(task.text, goal=task.goal)
        canvas.text(title, Style(38, theme.INK, True), (words.left, words.top + 48), LEFT, words.width)
        progress_bar(canvas, track := FRect(words.left, words.top + 88, words.width, 36), done / task.goal)
        canvas.text(f"{done}/{task.goal}", Style(26, theme.INK, True), track.center)
        where = _("Deals for coins and deals with friends count.")
        canvas.text(where, _NOTE, (words.left, words.top + 160), LEFT, words.width)
        prize = box_at(inside.right - 160, inside.top + 140, 220, 64)
        centred_coins(canvas, task.reward, _AMOUNT.but(size=44), (prize.centerx, inside.top + 60))
        if claimed:
            canvas.text(_("Claimed"), _NOTE, prize.center)
        else:
            click = self._claim_week if done >= task.goal else None
            button(canvas, "claim-week", _("Claim"), prize, click, theme.GREEN_BUTTON)

    def _sign_in(self) -> None:
        self.shell.fly_coins(self.earnings.sign_in(), "sign-in")

    def _claim_week(self) -> None:
        self.shell.fly_coins(self.earnings.claim_week(self.earnings.now.week), "claim-week")
