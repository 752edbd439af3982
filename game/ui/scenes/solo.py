"""A match against bots that goes into the history, and is usually for coins."""

from pygame import FRect

from game.client.solo import SoloMatch
from game.store.saved_matches import Sitting
from game.text.statement import signed
from game.text.words import named_record
from game.ui.canvas import Canvas
from game.ui.language import _
from game.ui.scenes.dialog import Question
from game.ui.scenes.replay import Replay
from game.ui.scenes.table.local import LocalTable
from game.ui.shell import Shell
from game.ui.widgets.buttons import wood_button


class SoloTable(LocalTable):
    def __init__(self, shell: Shell, sitting: Sitting, seed: int | None = None) -> None:
        self.match = SoloMatch(shell.career, sitting, shell.settings.player, shell.thinker, seed, _)
        super().__init__(shell, self.match)
        self.director.purses = self.match.purses()
        self.director.show_totals()
        self._leaving = False

    def update(self, seconds: float) -> bool:
        changed, match, latest = super().update(seconds), self.match, self.director.latest
        if self._leaving and latest.outcome:
            self._go()
            points = signed(latest.outcome.settlement.points[latest.seat])
            self.shell.toast.show(_("The deal was played out for you: {points} coins", points=points), 4)
        if match.news and (self.director.result or self._leaving):
            self.director.purses = match.purses()
            self.shell.announce(match.news.pop())
        if match.priced_out:
            match.priced_out = False
            self.shell.toast.show(_("Your coins are below this table's entry, so the match ends here."), 5, high=True)
        elif latest.outcome is None and self.director.state.outcome is None:
            self.director.purses = match.purses()
        return changed

    def caption(self) -> tuple[str, str]:
        title, line = super().caption()
        return title if self.match.sitting.for_coins else _("{title} · practice", title=title), line

    def leave(self) -> None:
        if self.director.latest.finished:
            self._go()
        elif self.match.sitting.owes_a_deal:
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

    def draw_corner(self, canvas: Canvas, box: FRect) -> None:
        state = self.director.state
        if state.outcome:
            record = named_record(_, state.outcome.deal, state.terms.stake, state.players)
            mascots = [player.mascot for player in state.players]
            wood_button(
                canvas,
                "review",
                _("Review"),
                box,
                lambda: self.shell.push(Replay(self.shell, record, state.seat, mascots)),
                "replay",
            )

    def _go(self) -> None:
        self.close()
        self.match.give_up()
