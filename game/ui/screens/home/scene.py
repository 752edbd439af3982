"""The first screen. It imports its dialogs on first use, so that none of them slows the start."""

from functools import partial

from pygame import Event, FRect

from game import __version__
from game.career.tasks import Task
from game.profile.counting import CountingRecord
from game.protocol.agenda import Agenda
from game.ui import routes
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, Hit, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.motion import overshoot, phase
from game.ui.engine.pictures import Sprite
from game.ui.routes import Click
from game.ui.scene import Scene
from game.ui.screens.home.next_up import draw_agenda
from game.ui.screens.home.panels import draw_profile, draw_rank, draw_rewards, draw_tasks
from game.ui.screens.home.tiles import draw_tiles
from game.ui.shell import Shell
from game.ui.widgets.buttons import round_button
from game.ui.widgets.lake import LOGO, PLATFORM, TRIO, dusk

DOCK_HEIGHT = 76
_OVER_THE_LOGO = 0.27


class Home(Scene):
    first_focus = "quick"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._entrance = self.timeline.span(0.7)
        self._prepared_for = (0, 0)
        self._loaded: object = None
        self._planned = self._has_shown = False
        self.agenda: Agenda | None = None
        self._question: Scene | None = None
        self._load()

    def update(self, seconds: float) -> bool:
        changed = any([super().update(seconds), self._load(), self._has_shown and self._plan()])
        self._has_shown = True
        if self.today.level_up and self._entrance.over and self.on_top:
            self._cheer_level_up()
            self._load()
        if self.rank and self._entrance.over and self.on_top:
            from game.ui.dialogs.promotion import celebrate

            celebrate(self.shell)
        return changed

    def handle(self, event: Event) -> None:
        """Esc does not leave the game."""

    def asks_before_quitting(self) -> bool:
        """A second press of the close button does not wait for phones."""
        from game.ui.dialogs.dialog import Question
        from game.ui.dialogs.unsaved import Unsaved

        shell, go_on = self.shell, partial(self.shell.navigator.ask_to_quit, after=self)
        if shell.client.owing:
            if not isinstance(shell.navigator.top, Unsaved):
                Unsaved(shell, go_on).show()
            return True
        if not shell.client.practice.visitors or self._question in shell.navigator.scenes:
            return False
        text = _("Somebody is practising on a phone. Their game is kept, and waits until you open this again.")
        self._question = Question(shell, _("Phone practice"), text, _("Quit"), go_on)
        self._question.show()
        return True

    def draw(self, canvas: Canvas) -> None:
        t = self._entrance.progress
        x, y = dusk(canvas).point(*PLATFORM)
        x = min(x, canvas.width / 2 - 330)
        canvas.draw(TRIO, (x + 11, y - 4), (0.5, 1))
        logo_y = min(y - 492, canvas.height / 2 - 202) - 40 * (1 - canvas.eased(phase(t, 0, 0.7), overshoot))
        canvas.draw(LOGO, (x + 14, logo_y))
        at = (x + 16, logo_y + 125)
        canvas.text(_("First out wins"), Style(20, theme.CREAM, outline="#0C5E4C"), at, room=canvas.sized(224, 260))
        wallet = self.today.wallet._replace(coins=self.today.wallet.coins - self.shell.coins.in_the_air)
        draw_profile(canvas, self.shell.settings.face, wallet)
        draw_rank(canvas, self.rank, self._placed)
        draw_rewards(canvas, self.today)
        with canvas.on_stage(), canvas.shifted(70 * (1 - canvas.eased(t)), 0):
            draw_tiles(canvas, self.shell.settings, self.today, self.agenda, self._counting)
            draw_tasks(canvas, FRect(850, 668, 726, 138), self.today.tasks, self._claim)
        with canvas.shifted(0, 50 * (1 - canvas.eased(t))):
            middle = min(x + 11, canvas.width / 2 - 365), min(y - 12, canvas.height - DOCK_HEIGHT - 102)
            draw_agenda(canvas, box_at(*middle, 790, 160), self.agenda)
        self._dock(canvas)
        if self._prepared_for != canvas.size and self._entrance.over:
            self._prepared_for = canvas.size
            from game.ui.table.preload import preload_table

            rules = self.shell.settings.table.rule_set
            canvas.place, canvas.back = self._decor.place_for(rules), self._decor.back
            preload_table(canvas, rules)

    def _load(self) -> bool:
        """After any change, at midnight, and on coming back to this screen, since another copy may have played."""
        career, coaching = self.shell.client.career, self.shell.client.profile.coaching
        on_top = self.shell.navigator.scenes[-1:] in ((), (self,))
        wanted = (coaching.changes if on_top else career.changes, career.today(), on_top, career)
        if wanted == self._loaded:
            return False
        self._loaded, self.today, self.rank = wanted, career.so_far_today(), coaching.rank()
        self._placed = None if self.rank else coaching.standing().placed
        self._counting = CountingRecord(career).level()
        self._decor, self._planned = self.shell.client.decor(), False
        return True

    def _plan(self) -> bool:
        """Only while it can be seen. The first frame waits neither for this nor for what it imports."""
        if self._planned or self.shell.navigator.base is not self:
            return False
        from game.profile.agenda import agenda

        self._planned, self.agenda = True, agenda(self.shell.client.profile)
        return True

    def _cheer_level_up(self) -> None:
        """It pays for any levels that are owed."""
        from game.profile.earnings import Earnings

        shell = self.shell
        if owed := Earnings(shell.client.career).take_level_up():
            (level, coins), mascot = owed, Sprite(f"mascots/{shell.settings.face.guise}-happy", 250)
            shell.cheer.show(_("Level {level}!", level=level), mascot, _OVER_THE_LOGO)
            shell.sound("chime")
            shell.sound("coins")
            shell.coins.launch(coins, across=_OVER_THE_LOGO)

    def _claim(self, task: Task) -> None:
        self.shell.fly_coins(self.shell.client.career.claim(self.today.day, task.key), f"claim:{task.key}")

    def _dock(self, canvas: Canvas) -> None:
        shell, top = self.shell, canvas.height - DOCK_HEIGHT
        canvas.plate(FRect(-4, top, canvas.width + 8, DOCK_HEIGHT + 4), theme.DOCK)
        canvas.plate(FRect(-4, top - 2, canvas.width + 8, 5), theme.BRASS_RULE)
        items: list[tuple[str, str, Click]] = [
            ("trophy", _("Statistics"), routes.Statistics),
            ("replay", _("Replays"), routes.PastDeals),
            ("rules", _("How to play"), routes.Rules),
            ("language", "中/EN", routes.OtherLanguage),
            ("settings", _("Settings"), routes.Settings),
            ("power", _("Quit"), shell.navigator.ask_to_quit),
        ]
        style, y = theme.LIGHT.but(size=27), top + DOCK_HEIGHT / 2 + 2
        for place, (icon, label, click) in enumerate(items):
            middle = canvas.width / 2 - 24 + (place - (len(items) - 1) / 2) * 244
            left = middle - (70 + min(150, canvas.width_of(label, style))) / 2
            canvas.hit(Hit(icon, box_at(middle, y, 220, DOCK_HEIGHT), click))
            round_button(canvas, icon, "bulb" if icon == "rules" else icon, (left + 28, y), click, theme.MEDAL, 56)
            canvas.text(label, style, (left + 70, y), LEFT, 150)
            if place:
                canvas.plate(box_at(middle - 122, y, 2, 44), theme.HAIRLINE, alpha=0.5)
        canvas.text(f"v{__version__}", Style(18, "#B88A5A"), (canvas.width - 14, y), RIGHT)
