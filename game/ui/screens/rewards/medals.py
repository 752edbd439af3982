"""成就: a cabinet of medals, and a banner for the one that is picked."""

from collections.abc import Container
from functools import partial

from pygame import FRect

from game.career.achievements import ACHIEVEMENTS, SHELVES, Attainment
from game.rules.errors import N_
from game.ui.dialogs.page import RewardsPage
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, RIGHT, Canvas, box_at, columns, grid
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish, Glow
from game.ui.screens.rewards.medallion import Medallion
from game.ui.shell import Shell
from game.ui.widgets.badges import RANK_TITLE, draw_cloth
from game.ui.widgets.buttons import button, pressable
from game.ui.widgets.figures import with_figures
from game.ui.widgets.panels import centred_coins, progress_bar

_BANNER, _CABINET = FRect(36, 100, 330, 680), FRect(396, 88, 1188, 798)
_FRAME = Finish(("#B8743A", "#6A3018"), 18, "#3A1A10", 2, shadow=True)
_PICKED = Finish(("#FFD95E/0.05", "#FFD95E/0.3"), 12, "#FFE27A", 2.5)
_NAME = Style(23, theme.CREAM, outline="#4A2010")
_BOARD = 36
_SHELF_OF = {each.key: place for place, shelf in enumerate(SHELVES) for each in shelf}


def _medallion(each: Attainment, width: float) -> Medallion:
    what = each.achievement
    return Medallion(what.emblem, _SHELF_OF[what.key], what.reward, each.earned, width)


class MedalsPage(RewardsPage):
    """It opens at a medal that waits to be claimed, or else at the one that is nearest."""

    heading = N_("Medals")
    first_focus = "medal:"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        all_of_them = self.earnings.now.attainments
        first = max(all_of_them, key=lambda each: (not each.claimed, each.done / each.achievement.goal))
        self.picked = first.achievement.key

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        super().fill_bar(canvas, bar)
        earned = sum(each.earned for each in self.earnings.now.attainments)
        track = box_at(bar.centerx + 110, bar.centery, 360, 20)
        line = _("Earned {earned}/{all}", earned=earned, all=len(ACHIEVEMENTS))
        with_figures(canvas, line, Style(24, "#E8C89A"), Style(28, theme.GOLD, True), track.move(-16, 0).midleft, RIGHT)
        progress_bar(canvas, track, earned / len(ACHIEVEMENTS), theme.BAR_WELL, theme.ORANGE_BAR)

    def fill(self, canvas: Canvas) -> None:
        by_key = {each.achievement.key: each for each in self.earnings.now.attainments}
        self._draw_banner(canvas, by_key[self.picked])
        if sum(each.due for each in by_key.values()) > 1:
            box = box_at(_BANNER.centerx, _CABINET.bottom - 48, 280, 64)
            button(canvas, "claim-all", _("Claim all"), box, partial(self._claim, by_key, "claim-all"))
        canvas.plate(_CABINET, _FRAME)
        inside = _CABINET.inflate(-24, -24)
        for bay, shelf in grid(inside, SHELVES, 1, inside.height / len(SHELVES), (0, 0)):
            canvas.plate(bay, theme.SHELF_WALL)
            canvas.plate(FRect(bay.left, bay.bottom - _BOARD - 12, bay.width, 14), theme.SHELF_TOP_FACE)
            canvas.plate(FRect(bay.left, bay.bottom - _BOARD, bay.width, _BOARD), theme.SHELF_FRONT)
            canvas.plate(FRect(bay.left, bay.bottom - _BOARD, bay.width, 2), theme.BRASS_RULE)
            for cell, each in columns(bay, shelf):
                self._draw_medal(canvas, cell, by_key[each.key])

    def _draw_medal(self, canvas: Canvas, cell: FRect, each: Attainment) -> None:
        what, niche = each.achievement, FRect(cell.left + 8, cell.top + 3, cell.width - 16, cell.height - _BOARD - 5)
        if what.key == self.picked:
            canvas.plate(niche, _PICKED)
        lift = pressable(canvas, f"medal:{what.key}", cell, partial(self._pick, what.key)).top - cell.top
        if each.earned:
            canvas.draw(Glow(50, "#FFC860", 0.9 if each.due else 0.4), niche.center)
        canvas.draw(_medallion(each, 86), (niche.centerx, niche.centery + lift))
        if each.due:
            claim, box = f"claim:{what.key}", box_at(niche.centerx, niche.bottom - 18, 112, 36)
            button(canvas, claim, _("Claim"), box, partial(self._claim, [what.key], claim), theme.GREEN_BUTTON)
        elif not each.earned and each.done:
            track = box_at(niche.centerx, niche.bottom - 10, 120, 12)
            progress_bar(canvas, track, each.done / what.goal, theme.BAR_WELL)
        style = _NAME.but(colour=theme.GOLD if each.earned else "#E8D0B0")
        canvas.text(_(what.name), style, (cell.centerx, cell.bottom - _BOARD / 2), room=cell.width - 6)

    def _draw_banner(self, canvas: Canvas, each: Attainment) -> None:
        what, x, top, room = each.achievement, _BANNER.centerx, _BANNER.top, _BANNER.width - 48
        draw_cloth(canvas, _BANNER, each.earned)
        canvas.draw(_medallion(each, 220), (x, top + 140))
        canvas.text(_(what.name), RANK_TITLE, (x, top + 292), room=room)
        text, style = _(what.text, goal=what.goal), theme.LIGHT.but(size=25)
        canvas.block(text, style, (x, top + 388), room, CENTRE)
        share, track = 1 if each.earned else each.done / what.goal, box_at(x, top + 474, room - 12, 32)
        progress_bar(canvas, track, share, theme.BAR_WELL)
        done = what.goal if each.earned else each.done
        canvas.text(f"{done:,}/{what.goal:,}", Style(22, "#FFFFFF", outline="#3A1A10"), track.center)
        centred_coins(canvas, what.reward, Style(34, theme.GOLD, True), (x, top + 530))
        foot = box_at(x, top + 592, 180, 52)
        if each.due:
            button(canvas, "claim", _("Claim"), foot, partial(self._claim, [what.key], "claim"), theme.GREEN_BUTTON)
        elif each.claimed:
            canvas.text(_("Claimed"), theme.LIGHT.but(size=25, colour=theme.MINT), foot.center)

    def _pick(self, key: str) -> None:
        self.picked = key

    def _claim(self, keys: Container[str], control: str) -> None:
        self.picked = next(key for key in (self.picked, *ACHIEVEMENTS) if key in keys)
        self.shell.fly_coins(self.earnings.claim_achievements(keys), control)
