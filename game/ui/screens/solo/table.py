"""A match against bots that goes into the history, and is usually for coins."""

from functools import partial

from game.client.solo import SoloMatch, give_up, left_unfinished
from game.text.statement import signed
from game.ui import routes
from game.ui.dialogs.dialog import Question
from game.ui.dialogs.promotion import celebrate
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.language import _
from game.ui.routes import Click
from game.ui.screens.solo.second_chance import SecondChance
from game.ui.shell import Shell
from game.ui.table.layout import Layout
from game.ui.table.local import LocalTable
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.buttons import wood_button
from game.ui.widgets.panels import tag

_NOTICEABLE_WAIT = 1.2


def new_table(shell: Shell, route: routes.NewMatch) -> "SoloTable":
    return SoloTable(shell, SoloMatch.as_set_up(shell.client, route.rules, route.level, route.seed, route.plain))


def quick_table(shell: Shell) -> "SoloTable":
    table = new_table(shell, routes.NewMatch())
    if not (table.match.saved.for_coins or shell.settings.practice):
        shell.toast.show(_("Your coins are below this table's entry, so this match is practice."), 5, high=True)
    return table


def resumed(shell: Shell, play_out: bool = False) -> "SoloTable | None":
    saved = left_unfinished(shell.client.career)
    return SoloTable(shell, SoloMatch(shell.client, saved), play_out) if saved else None


def offer_to_resume(shell: Shell) -> Question | None:
    saved = left_unfinished(shell.client.career)
    if saved is None:
        return None
    text, owed = _("Your last match against the computer is waiting, just as you left it."), saved.owes_a_deal
    refuse: Click = partial(routes.ResumeMatch, play_out=True) if owed else partial(give_up, shell.client.career, saved)
    no = _("Finish on Auto") if owed else _("Give it up")
    return Question(shell, _("Unfinished match"), text, _("Go on"), routes.ResumeMatch, no, refuse)


class SoloTable(LocalTable):
    def __init__(self, shell: Shell, match: SoloMatch, play_out: bool = False) -> None:
        super().__init__(shell, match, coached=True)
        self.match = match
        self.director.purses = self.match.purses()
        self.director.show_totals()
        self._leaving, self._pondering = play_out, False

    def opened(self) -> None:
        if self._leaving:
            self.play_out()

    def update(self, seconds: float) -> bool:
        changed, match, latest = super().update(seconds), self.match, self.director.latest
        if self._leaving and latest.outcome:
            self._go()
            points = signed(latest.outcome.points[latest.seat])
            self.shell.toast.show(_("The deal was played out for you: {points} coins", points=points), 4)
        if match.news and (self.director.result or self._leaving):
            self.director.purses = match.purses()
            self.shell.announce(match.news.pop())
        if self.director.result and self.on_top:
            celebrate(self.shell)
        if match.priced_out:
            match.priced_out = False
            self.shell.toast.show(_("Your coins are below this table's entry, so the match ends here."), 5, high=True)
        elif latest.outcome is None and self.director.state.outcome is None:
            self.director.purses = match.purses()
        return self._spar() or changed

    def caption(self) -> tuple[str, str]:
        title, line = super().caption()
        return title if self.match.saved.for_coins else _("{title} · practice", title=title), line

    def leave(self) -> None:
        if self.director.latest.finished:
            self._go()
        elif self.match.saved.owes_a_deal:
            text = _("If you leave now, this deal is played out on Auto, and you win or lose its coins as usual.")
            Question(self.shell, _("Leave the table"), text, _("Leave now"), self.play_out).show()
        else:
            text = _("The match is not over. The deals that you have finished are kept.")
            Question(self.shell, _("Leave the table"), text, _("Leave now"), self._go).show()

    def play_out(self) -> None:
        self.show()
        self._leaving = True
        self.match.play_out()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._leaving:
            canvas.dim(0.6)

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        sparring = self.match.sparring
        if sparring is None or self.director.state.outcome or self.director.result:
            return
        box = box_at(layout.width / 2 + 700, layout.height - 313 - canvas.sized(0, 12), 152, 46)
        icon, finish = ("check", theme.GREEN_SWITCH) if sparring.on else ("bulb", theme.WOOD_BUTTON)
        canvas.still(wood_button, "sparring", _("Coaching"), box, self._switch_sparring, icon, finish)
        if self._pondering:
            tag(canvas, _("The coach is looking at your play…"), (layout.width / 2, BAR_HEIGHT + 68))

    def _switch_sparring(self) -> None:
        self.shell.change(sparring=not self.shell.settings.sparring)
        on = _("After a big mistake the coach will let you take it back. Coached plays do not count for your rating.")
        self.shell.toast.show(*((on, 5) if self.shell.settings.sparring else (_("Coaching is off"), 2)))

    def _spar(self) -> bool:
        """Says whether the picture changed."""
        if (sparring := self.match.sparring) is None:
            return False
        if self.controls.my_move:
            sparring.consider(tuple(self.hand.selected))
        if sparring.mistake and self.on_top:
            SecondChance(self.shell, sparring, sparring.mistake).show()
        before, self._pondering = self._pondering, sparring.held > _NOTICEABLE_WAIT and not sparring.mistake
        return before != self._pondering

    def _go(self) -> None:
        self.close()
        self.match.give_up()
