"""The map."""

from pygame import Event, FRect

from game.career.journey.goals import STARS
from game.career.journey.stages import STAGES, Stage
from game.career.standing import Standing
from game.client.training.journey import Journey
from game.text.rank_words import rank_title
from game.ui import routes
from game.ui.dialogs.page import GOLD_TITLE
from game.ui.engine import theme
from game.ui.engine.backdrop import Scenery
from game.ui.engine.canvas import LEFT, RIGHT, TOP_LEFT, Canvas
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _
from game.ui.engine.motion import Span
from game.ui.scene import Scene
from game.ui.screens.journey import card, road
from game.ui.shell import Shell
from game.ui.widgets.badges import badge
from game.ui.widgets.buttons import pressable, round_button, wood_button
from game.ui.widgets.panels import coins, progress_bar

_MAP, _BEHIND = Scenery(("map",)), "#2A1216"
_HEADER, _RANK = FRect(48, 30, 520, 64), FRect(282, 30, 270, 64)
_STARS, _PURSE, _SHOP = FRect(584, 38, 152, 50), FRect(750, 38, 168, 50), FRect(1410, 32, 140, 52)
_HOP = 0.55


class JourneyScene(Scene):
    first_focus = "start"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.journey = Journey(shell.client)
        self.chosen = self._came_from = self._furthest = self.journey.progress.furthest
        self._hop = Span(self.timeline)
        self._prepared_for = (0, 0)

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        if not self.on_top:
            return moving
        changed = self.journey.poll()
        if self._furthest != (furthest := self.journey.progress.furthest):
            self._furthest = furthest
            self._choose(furthest)
        return moving or changed

    def handle(self, event: Event) -> routes.Route | None:
        if pressed(event, *ENTER) and self.journey.progress.is_open(self.chosen):
            return self._start()
        return super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        progress, stage = self.journey.progress, self.chosen
        canvas.fill(_BEHIND)
        with canvas.on_stage():
            canvas.draw(_MAP, (0, 0), TOP_LEFT)
            canvas.still(road.draw_road, progress, stage, self._choose)
            mascot = self.shell.settings.face.guise
            road.draw_traveller(canvas, mascot, self._came_from, stage, self._hop.progress, progress)
            canvas.still(road.draw_signs, progress)
            canvas.still(card.draw_card, stage, self.journey.setup(stage).goals, progress, self._start)
            canvas.still(self._draw_header, self.journey.standing)
            self._draw_winnings(canvas)
        if self._prepared_for != canvas.size:
            self._prepared_for = canvas.size
            self._rehearse(canvas.rehearsal())

    def _rehearse(self, canvas: Canvas) -> None:
        progress = self.journey.progress
        road.draw_road(canvas, progress, None, self._choose)
        for stage in STAGES:
            road.draw_traveller(canvas, self.shell.settings.face.guise, stage, stage, 1, progress)
            card.draw_card(canvas, stage, self.journey.setup(stage).goals, progress, self._start)

    def _draw_header(self, canvas: Canvas, standing: Standing) -> None:
        y = _HEADER.centery
        canvas.plate(_HEADER, theme.PLAQUE)
        round_button(canvas, "close", "back", (_HEADER.left + 34, y), self.close)
        canvas.text(_("Journey"), GOLD_TITLE.but(size=34), (_HEADER.left + 70, y), LEFT, 146)
        canvas.plate(FRect(_RANK.left - 8, y - 18, 1.5, 36), theme.HAIRLINE)
        box = pressable(canvas, "rank", _RANK, routes.Rank)
        canvas.sprite(badge(standing.rank), 70, (box.left + 34, box.centery + 1), alpha=1 if standing.rank else 0.5)
        track, used = FRect(box.left + 78, box.bottom - 26, 184, 14), 0.0
        if standing.rank and standing.rating:
            used = 6 + canvas.text(f"{standing.rating.rating:,}", theme.COINS, (track.right, box.top + 22), RIGHT)
        title = rank_title(_, standing.rank)
        canvas.text(title, theme.LIGHT.but(size=21), (track.left, box.top + 22), LEFT, track.width - used)
        progress_bar(canvas, track, standing.share, theme.WELL, theme.ORANGE_BAR)

    def _draw_winnings(self, canvas: Canvas) -> None:
        y, gold = _STARS.centery, theme.COINS.but(size=26)
        canvas.plate(_STARS, theme.PLAQUE)
        canvas.sprite("icons/star", 36, (_STARS.left + 30, y))
        won = canvas.text(str(self.journey.progress.all_stars), gold, (_STARS.left + 54, y), LEFT)
        canvas.text(f"/{STARS * len(STAGES)}", theme.LIGHT.but(size=20), (_STARS.left + 55 + won, y + 2), LEFT)
        canvas.plate(_PURSE, theme.PLAQUE)
        canvas.purse = canvas.in_window(_PURSE).move(26, 0).midleft
        coins(canvas, self.journey.coins - self.shell.coins.in_the_air, gold, (_PURSE.left + 12, y), _PURSE.width - 62)
        wood_button(canvas, "shop", _("Shop"), _SHOP, routes.Rank, "shop")

    def _choose(self, stage: Stage) -> None:
        came_from = self.chosen if self.journey.progress.is_open(self.chosen) else stage
        self._came_from, self.chosen, self._hop = came_from, stage, self.timeline.span(_HOP)

    def _start(self) -> routes.Route:
        if self.journey.progress.needs_lesson(stage := self.chosen):
            return routes.RegionLesson(stage.place.key, then=stage.number)
        return routes.Stage(stage.number)
