"""A match against bots that goes into the history, and is usually for coins."""

from contextlib import closing, suppress
from functools import partial

from pygame import FRect

from game.client.session.solo import SoloSession
from game.profile.career_match import left_unfinished
from game.protocol import solo
from game.rules.errors import Plural
from game.text.statement import signed
from game.ui import routes
from game.ui.dialogs.dialog import Question
from game.ui.dialogs.promotion import celebrate
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas
from game.ui.engine.language import _
from game.ui.routes import Click
from game.ui.screens.solo.second_chance import SecondChance
from game.ui.shell import Shell
from game.ui.table.layout import Layout
from game.ui.table.local import LocalTable
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.buttons import wood_button
from game.ui.widgets.panels import tag


def new_table(shell: Shell, route: routes.NewMatch) -> "SoloTable":
    settings = shell.settings
    rules, level = route.rules or settings.table.rule_set, route.level or settings.level
    terms = rules.preset, rules.options, level, settings.deals
    return SoloTable(shell, solo.OpenMatch(*terms, settings.practice, route.plain, route.seed, settings.opponents))


def quick_table(shell: Shell) -> "SoloTable":
    table = new_table(shell, routes.NewMatch())
    if not (table.status.for_coins or shell.settings.practice):
        shell.toast.show(_("Your coins are below this table's entry, so this match is practice."), 5, high=True)
    return table


def resumed(shell: Shell, play_out: bool = False) -> "SoloTable | None":
    return SoloTable(shell, solo.ResumeMatch(), play_out) if left_unfinished(shell.client.career) else None


def offer_to_resume(shell: Shell) -> Question | None:
    def give_up() -> None:
        with suppress(LookupError), closing(SoloSession(shell.client, solo.ResumeMatch())) as match:
            match.send(solo.GiveUp())

    saved = left_unfinished(shell.client.career)
    if saved is None:
        return None
    text, owed = _("Your last match against the computer is waiting, just as you left it."), saved.owes_a_deal
    refuse: Click = partial(routes.ResumeMatch, play_out=True) if owed else give_up
    no = _("Finish on Auto") if owed else _("Give it up")
    return Question(shell, _("Unfinished match"), text, _("Go on"), routes.ResumeMatch, no, refuse)


class SoloTable(LocalTable):
    def __init__(self, shell: Shell, opening: solo.OpenMatch | solo.ResumeMatch, play_out: bool = False) -> None:
        super().__init__(shell, opening, coached=True)
        self.director.purses = self.status.purses
        self.director.show_totals()
        self._leaving, self._priced_out = play_out, False
        self._considered: object = None

    @property
    def status(self) -> solo.MatchStatus:
        return self.session.status(solo.MatchStatus)

    def opened(self) -> None:
        if self._leaving:
            self.play_out()

    def update(self, seconds: float) -> bool:
        changed, news, latest = super().update(seconds), self.session.news, self.director.latest
        if self._leaving and latest.outcome:
            self._go()
            points = signed(latest.outcome.points[latest.seat])
            self.shell.toast.show(
                _(
                    Plural(
                        "The deal was played out for you: {points} coin",
                        "The deal was played out for you: {points} coins",
                    ),
                    points=points,
                ),
                4,
            )
        if news and (self.director.result or self._leaving):
            self.director.purses = self.status.purses
            self.shell.announce(news.pop())
        if self.director.result and self.on_top:
            celebrate(self.shell)
        if self.status.priced_out and not self._priced_out:
            self._priced_out = True
            self.shell.toast.show(_("Your coins are below this table's entry, so the match ends here."), 5, high=True)
        elif latest.outcome is None and self.director.state.outcome is None:
            self.director.purses = self.status.purses
        if not self.status.for_coins:
            self._spar(self.session.status(solo.SparringStatus))
        return changed

    def caption(self) -> tuple[str, str]:
        title, line = super().caption()
        return title if self.status.for_coins else _("{title} · practice", title=title), line

    def leave(self) -> None:
        if self.director.latest.finished:
            self._go()
        elif self.status.for_coins and self.director.latest.phase.has_hands:
            text = _("If you leave now, this deal is played out on Auto, and you win or lose its coins as usual.")
            Question(self.shell, _("Leave the table"), text, _("Leave now"), self.play_out, mood="sad").show()
        else:
            text = _("The match is not over. The deals that you have finished are kept.")
            Question(self.shell, _("Leave the table"), text, _("Leave now"), self._go, mood="sad").show()

    def play_out(self) -> None:
        self.show()
        self._leaving = True
        self.session.send(solo.PlayOut())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._leaving:
            canvas.dim(0.6)

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        if self.status.for_coins or self.director.state.outcome or self.director.result:
            return
        sparring = self.session.status(solo.SparringStatus)
        box = FRect(0, layout.height - 336 - canvas.sized(0, 16), canvas.sized(152, 196), 46)
        box.right = layout.width / 2 + 776
        icon, finish = ("check", theme.GREEN_SWITCH) if sparring.on else ("bulb", theme.WOOD_BUTTON)
        canvas.still(wood_button, "sparring", _("Coaching"), box, self._switch_sparring, icon, finish)
        if sparring.pondering:
            tag(canvas, _("The coach is looking at your play…"), (layout.width / 2, BAR_HEIGHT + 68))

    def draw_corner(self, canvas: Canvas, box: FRect) -> None:
        if self.director.state.finished and any(player.character for player in self.director.state.players):
            wood_button(canvas, "others", _("New rivals"), box, self._choose_others)

    def _choose_others(self) -> routes.Route:
        self._go()
        return routes.SoloSetup()

    def _switch_sparring(self) -> None:
        self.shell.change(sparring=not self.shell.settings.sparring)
        on = _("After a big mistake the coach will let you take it back. Coached plays do not count for your rating.")
        self.shell.toast.show(*((on, 5) if self.shell.settings.sparring else (_("Coaching is off"), 2)))

    def _spar(self, sparring: solo.SparringStatus) -> None:
        if sparring.on != self.shell.settings.sparring:
            self.session.send(solo.SetSparring(not sparring.on))
        raised = self.director.state.step, self.hand.selected
        if sparring.on and self.controls.my_move and raised != self._considered:
            self._considered = raised
            self.session.send(solo.Consider(tuple(self.hand.selected)))
        if sparring.mistake and self.on_top:
            SecondChance(self.shell, self.session, self.director.latest, sparring.mistake).show()

    def _go(self) -> None:
        self.session.send(solo.GiveUp())
        self.close()
