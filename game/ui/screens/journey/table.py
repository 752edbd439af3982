"""A stage's table, with its goals hanging from the bar."""

from pygame import FRect

from game.career.journey.goals import HINTED_STARS, ME
from game.career.journey.stages import STAGES, Stage
from game.client.training.journey import Journey
from game.protocol.solo import AskCoach, StageStatus
from game.text.journey_words import goal_text, stage_title
from game.text.rule_words import preset_name
from game.ui import routes
from game.ui.dialogs.dialog import Question
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, Hit, box_at
from game.ui.engine.language import _
from game.ui.screens.journey.board import Briefing
from game.ui.screens.journey.finale import Finale
from game.ui.shell import Shell
from game.ui.table.drill import draw_open_hands
from game.ui.table.layout import Layout
from game.ui.table.local import LocalTable
from game.ui.table.lost_win import LostWinBoard
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.buttons import Item, round_button, wood_button

_GOAL, _GOAL_MARGIN = theme.LIGHT, 62


class StageTable(LocalTable):
    sociable = False

    def __init__(self, shell: Shell, journey: Journey, stage: Stage, briefing: bool = False) -> None:
        journey.poll()
        self.journey, self.stage, self.setup, self.place = journey, stage, journey.setup(stage), stage.place.key
        super().__init__(shell, journey.opening(stage))
        self._won = journey.progress.stars(stage)
        self._finale: Finale | None = None
        self._briefing, self._hints_accepted, self._awaits_coach = briefing, False, False
        self.director.scoring = not self.stage.open_hands
        self.controls.allows_hint = self._allows_hint
        if self.stage.open_hands:
            self.controls.no_hint_text = _("No play wins from here. Start again.")

    @property
    def status(self) -> StageStatus:
        return self.session.status(StageStatus)

    def opened(self) -> None:
        if self._briefing:
            self.brief()

    def brief(self) -> None:
        Briefing(self.shell, self.stage, self.setup.goals, self._won).show()

    def update(self, seconds: float) -> bool:
        covered = isinstance(self.shell.navigator.top, Briefing)
        before = self.status
        changed, outcome = (not covered and super().update(seconds)) or self.status != before, self.status.outcome
        if outcome and self._finale is None and self.director.result and self.director.state.finished:
            self.journey.poll()
            tried = self.stage, self.setup.goals, outcome
            self._finale, changed = Finale(self.shell, *tried, self._won, self.journey.coins), True
        if self._finale and self._finale.over and self.session.news:
            self.shell.announce(self.session.news.pop())
        return bool(self._finale and self._finale.timeline.advance(seconds)) or changed

    def arrived(self) -> routes.Route | None:
        """The replay, once the coach who was asked has been through the deals."""
        if not (self._awaits_coach and (costliest := self.status.costliest)):
            return None
        self._awaits_coach, deal = False, self.session.deals[sorted(self.session.deals)[costliest.deal]]
        return routes.Replay(deal.record, ME, [player.guise for player in deal.players], costliest.number)

    def music(self) -> str:
        return "tense" if super().music() == "tense" and not self._finale else self.stage.place.music

    def caption(self) -> tuple[str, str]:
        stage = self.stage
        line = _("{rules} · chosen hands", rules=preset_name(_, stage.place.preset))
        if stage.deals > 1:
            line += f" · {self.director.state.number}/{stage.deals}"
        return stage_title(_, stage.number, stage.title), line

    def proceed(self) -> routes.Route | None:
        if self._finale:
            return self._ways_on()[-1].click()
        if self.director.result is None or not self.director.state.finished:
            return super().proceed()
        return None

    def leave(self) -> None:
        if self.status.outcome:
            self.close()
        else:
            text = _("This try will end here. It costs nothing, and the stars that you have are kept.")
            Question(self.shell, _("Leave the table"), text, _("Leave now"), self.close, mood="sad").show()

    def draw_bar_buttons(self, canvas: Canvas, box: FRect) -> None:
        if self.director.state.finished:
            return
        self.draw_speed(canvas, box)
        round_button(canvas, "plays", "plays", (box.right - 226, box.centery), self.show_plays)
        wood_button(canvas, "restart", _("Start again"), FRect(box.right - 192, box.top, 192, 52), self._ask_to_restart)

    def draw_ending(self, canvas: Canvas) -> None:
        if self._finale:
            self._finale.draw(canvas, self._ways_on())
        elif not self.director.state.finished:
            super().draw_ending(canvas)

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        if self.director.result:
            return
        if self.stage.open_hands:
            draw_open_hands(canvas, layout, self.director.state, self.status.dealt)
        goals = [goal_text(_, self.stage.deals, *goal) for goal in self.setup.goals]
        goals = goals[:HINTED_STARS] if self.status.hinted else goals
        width = round(sum(canvas.width_of(words, _GOAL) + _GOAL_MARGIN for words in goals)) + 14
        canvas.plate(strip := box_at(layout.width / 2, BAR_HEIGHT + 26, width, 42), theme.TAG)
        canvas.hit(Hit("goals", strip, self.brief))
        x = strip.left + 12
        for row, words in enumerate(goals):
            canvas.sprite("icons/star", 28, (x + 18, strip.centery))
            style = _GOAL if row else _GOAL.but(colour=theme.GOLD)
            x += canvas.text(words, style, (x + 38, strip.centery), LEFT) + _GOAL_MARGIN

    def _allows_hint(self) -> bool:
        """Many players press 提示 from habit, so the first press of a try asks."""
        if not self._hints_accepted and self.controls.my_move:
            text = _("With a hint you can pass the stage, but this try earns one star at most.")
            Question(self.shell, _("Hint"), text, _("Show me"), self._take_hint, _("Think again")).show()
        return self._hints_accepted

    def _take_hint(self) -> None:
        self._hints_accepted = True
        self.controls.hint()

    def _ask_to_restart(self) -> None:
        text = _("Play the same hands again from the start? It costs nothing.")
        Question(self.shell, _("Start again"), text, _("Start again"), self._retry).show()

    def _ways_on(self) -> list[Item]:
        """Enter takes the last."""
        last = self.stage == STAGES[-1]
        won_now = self.status.outcome and self.status.outcome.stars
        back = Item("leave", _("Map"), self.close)
        other = Item("other", _("New hands"), self._other_hands)
        retry = Item("retry", _("Try again"), self._retry, theme.GREEN_BUTTON if won_now else theme.GOLD_BUTTON)
        onward = Item("next", _("Next stage"), self._next, theme.GOLD_BUTTON)
        if won_now:
            return [back, other, retry, *[onward] * (not last)]
        label = _("The coach is thinking…") if self._awaits_coach else _("Ask the coach")
        coach = Item("coach", label, self._ask_the_coach, theme.GREEN_BUTTON)
        return [back, other, *[coach] * bool(self.status.lost or not self.stage.open_hands), retry]

    def _ask_the_coach(self) -> None:
        if lost := self.status.lost:
            retry = Item("retry", _("Try again"), self._retry, theme.GOLD_BUTTON)
            LostWinBoard(self.shell, lost, self.director.state.players, retry).show()
        else:
            self._awaits_coach = True
            self.session.send(AskCoach())

    def _retry(self) -> routes.Route:
        self.close()
        return routes.Stage(self.stage.number, briefing=False)

    def _other_hands(self) -> routes.Route:
        self.close()
        self.journey.change_hands(self.stage)
        return routes.Stage(self.stage.number)

    def _next(self) -> routes.Route | None:
        """A new place is reached across the map."""
        self.close()
        return None if self.stage.host else routes.Stage(self.stage.number + 1)
