"""A table of 今日同牌, the league or the knockout. Leaving asks nothing, since it only waits."""

from collections.abc import Sequence
from functools import partial

from game.profile.contest_match import replay_beside
from game.profile.contests import contest_for
from game.protocol.contest import ContestKind, ContestStatus, OpenContest
from game.ui import routes
from game.ui.dialogs.promotion import celebrate
from game.ui.engine.canvas import Canvas
from game.ui.engine.language import _, read
from game.ui.shell import Shell
from game.ui.table.layout import Layout
from game.ui.table.local import LocalTable
from game.ui.table.race import draw_race
from game.ui.table.same_hand import Holding


def contest_table(shell: Shell, kind: ContestKind, key: str) -> "ContestTable | None":
    try:
        return ContestTable(shell, OpenContest(kind, key))
    except LookupError:
        shell.toast.show(_("That table cannot be opened now. Is it open in another window?"), 5)
        return None


class ContestTable(LocalTable):
    has_auto = False

    def __init__(self, shell: Shell, opening: OpenContest) -> None:
        super().__init__(shell, opening, coached=True)
        self._opening, self._paid = opening, 0

    @property
    def status(self) -> ContestStatus:
        return self.session.status(ContestStatus)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.director.result and self.session.news:
            self.shell.announce(news := self.session.news.pop())
            self._paid += news.coins
        if self.director.result and self.on_top:
            celebrate(self.shell)
        return changed

    def caption(self) -> tuple[str, str]:
        state = self.director.state
        progress = _("Deal {number}/{deals}", number=state.number, deals=state.terms.deals)
        return read(self.status.title), f"{super().caption()[0]} · {progress}"

    def leave(self) -> None:
        if not self.director.latest.finished:
            self.shell.toast.show(_("The match can wait for you, just as it is."), 3)
        self.close()

    def show_final_scores(self) -> None:
        """They are on the competition's own screen."""
        self.close()

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        state = self.director.state
        if self.status.race and not self.director.result:
            history = state.board.history if state.board else ()
            begun = any(turn.seat == state.seat for turn in history if turn.cards)
            canvas.still(draw_race, self.status.race, self.shell.settings.face, not begun)

    def holdings(self) -> Sequence[Holding]:
        return [
            Holding(
                n, each.face.guise, read(each.name), each.points, partial(self._replay, n) if each.replayable else None
            )
            for n, each in enumerate(self.status.holders)
        ]

    def result_note(self) -> str:
        note, finished = self.status.note, self.director.state.finished
        paid = _("You earn {coins} coins.", coins=f"{self._paid:,}") if self._paid and finished else ""
        return " ".join(filter(None, [read(note) if note else "", paid]))

    def _replay(self, holder: int) -> routes.Route:
        profile = self.shell.client.profile
        contest = contest_for(profile, self._opening.kind, self._opening.key, _)
        record, seat, faces = replay_beside(profile.career, contest, self.status.finished - 1, holder)
        return routes.Replay(record, seat, [face.guise for face in faces])
