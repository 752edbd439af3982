"""A match against bots that goes into the history, and is usually for coins."""

from functools import partial

from game.client.solo import SoloMatch, give_up, left_unfinished
from game.protocol.values import Level
from game.rules import RuleSet
from game.text.statement import signed
from game.ui.dialogs.dialog import Question
from game.ui.dialogs.promotion import celebrate
from game.ui.engine import theme
from game.ui.engine.accessibility import sized
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.language import _
from game.ui.screens.replay import show_record
from game.ui.screens.solo.second_chance import SecondChance
from game.ui.shell import Shell
from game.ui.table.layout import BAR_HEIGHT, Layout
from game.ui.table.local import LocalTable
from game.ui.widgets.buttons import wood_button
from game.ui.widgets.panels import tag

_NOTICEABLE_WAIT = 1.2


def solo_table(
    shell: Shell, rules: RuleSet | None = None, level: Level | None = None, seed: int | None = None, plain: bool = False
) -> "SoloTable":
    return SoloTable(shell, SoloMatch.as_set_up(shell.client, rules, level, seed, plain))


def deal_at_once(shell: Shell) -> None:
    """Back to the match that is waiting, or to a new one as the last was set up."""
    saved = left_unfinished(shell.client.career)
    shell.push(table := SoloTable(shell, SoloMatch(shell.client, saved)) if saved else solo_table(shell))
    if not (saved or table.match.saved.for_coins or shell.settings.practice):
        shell.toast.show(_("Your coins are below this table's entry, so this match is practice."), 5, high=True)


def offer_unfinished_match(shell: Shell) -> bool:
    """Says whether there is one."""
    saved = left_unfinished(shell.client.career)
    if saved is None:
        return False

    def sit_down() -> SoloTable:
        shell.push(table := SoloTable(shell, SoloMatch(shell.client, saved)))
        return table

    owed = saved.owes_a_deal
    text = _("Your last match against the computer is waiting, just as you left it.")
    refuse = (lambda: sit_down().play_out()) if owed else partial(give_up, shell.client.career, saved)
    no = _("Finish on Auto") if owed else _("Give it up")
    shell.push(Question(shell, _("Unfinished match"), text, _("Go on"), sit_down, no, refuse))
    return True


class SoloTable(LocalTable):
    def __init__(self, shell: Shell, match: SoloMatch) -> None:
        super().__init__(shell, match, show_record)
        self.match = match
        self.director.purses = self.match.purses()
        self.director.show_totals()
        self._leaving = self._pondering = False

    def update(self, seconds: float) -> bool:
        changed, match, latest = super().update(seconds), self.match, self.director.latest
        if self._leaving and latest.outcome:
            self._go()
            points = signed(latest.outcome.points[latest.seat])
            self.shell.toast.show(_("The deal was played out for you: {points} coins", points=points), 4)
        if match.news and (self.director.result or self._leaving):
            self.director.purses = match.purses()
            self.shell.announce(match.news.pop())
        if self.director.result and self.shell.scenes[-1] is self:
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
            self.shell.push(Question(self.shell, _("Leave the table"), text, _("Leave now"), self.play_out))
        else:
            text = _("The match is not over. The deals that you have finished are kept.")
            self.shell.push(Question(self.shell, _("Leave the table"), text, _("Leave now"), self._go))

    def play_out(self) -> None:
        self.shell.uncover(self)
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
        box = box_at(layout.width / 2 + 700, layout.height - 313 - sized(0, 12), 152, 46)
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
        if sparring.mistake and self.shell.scenes[-1] is self:
            self.shell.push(SecondChance(self.shell, sparring, sparring.mistake))
        before, self._pondering = self._pondering, sparring.held > _NOTICEABLE_WAIT and not sparring.mistake
        return before != self._pondering

    def _go(self) -> None:
        self.close()
        self.match.give_up()
