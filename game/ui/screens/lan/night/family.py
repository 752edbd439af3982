"""家庭账本: the same layout as tonight's, with nights for deals."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from pygame import FRect

from game.client.exports import save_sheet
from game.client.lan.room_session import RoomSession
from game.client.online.faults import Fault
from game.client.online.requests import fetch_ledger
from game.ledger.book import FamilyLedger
from game.ledger.export import whole_ledger
from game.protocol.actions import AskLedger
from game.protocol.ledger import LedgerRead, NightLine, Page, Summary
from game.rules.errors import N_, Plural
from game.text.statement import signed
from game.text.words import error_text
from game.ui.dialogs.page import FramedPage
from game.ui.dialogs.saving import save_and_tell
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at, grid
from game.ui.engine.language import _, read, spoken
from game.ui.engine.motion import Timeline
from game.ui.screens.lan.night import sheet, stage
from game.ui.screens.lan.night.person import Edit, PersonPage
from game.ui.screens.lan.night.sheet import HEAD, PANEL, ROW, Row
from game.ui.shell import Shell
from game.ui.widgets.buttons import chip
from game.ui.widgets.charts import Curve
from game.ui.widgets.framed import SHEET, board, framed_sheet
from game.ui.widgets.panels import portrait
from game.ui.widgets.scroller import Scroller

_FEATS = {
    "best_night": ("star", N_("Best night")),
    "best_deal": ("award-bomb", N_("Best deal")),
    "most_titles": ("crown", N_("Most titles")),
}
_LINE = 64


class Family:
    """Only one that has a way to `edit` can be changed."""

    edit: Edit | None = None
    may_export = True

    def __init__(self, shell: Shell, timeline: Timeline, summary: Summary) -> None:
        self._shell, self.summary = shell, summary
        self._scroller = Scroller(timeline, "rows")

    def update(self) -> bool:
        """Says whether anything has changed."""
        return False

    def export(self) -> None:
        raise NotImplementedError

    def why_empty(self) -> str:
        raise NotImplementedError

    def show_nights(self) -> None:
        _Nights(self._shell, self).show()

    def draw(self, canvas: Canvas) -> None:
        pages, nights = self.summary.pages, self.summary.nights
        rows = [self._row(page) for page in pages]
        best = [stage.Placed(row.rank, row.name, row.mascot, row.figure) for row in rows[:3]]
        stage.draw_podium(canvas, _("Family ledger"), best)
        prizes = []
        for feat in self.summary.feats:
            icon, title = _FEATS[feat.kind]
            amount = f"× {feat.amount}" if icon == "crown" else signed(feat.amount)
            prizes.append(stage.Prize(icon, _(title), feat.name, feat.mascot, amount))
        stage.draw_prizes(canvas, prizes or [stage.Prize(icon, _(title)) for icon, title in _FEATS.values()])
        framed_sheet(canvas, PANEL, theme.RED_TILE)
        if not pages:
            canvas.sprite(f"mascots/{self._shell.settings.face.guise}-think", 280, (PANEL.centerx, PANEL.centery - 60))
            text = self.why_empty()
            canvas.text(text, theme.NOTE.but(size=26), (PANEL.centerx, PANEL.centery + 140), room=PANEL.width - 60)
            return
        table = FRect(PANEL.left + 18, PANEL.top + 6, PANEL.width - 42, HEAD + 7 * ROW)
        heads = [_("Nights"), _("Titles"), _("Deals"), _("Wins"), _("Bomb"), _("Points")]
        sheet.draw_rows(canvas, table, heads, rows, self._scroller)
        curves = [Curve(page.name, page.mascot, page.curve, page.came) for page in pages[:24]]
        chart = FRect(table.left, table.bottom + 6, table.width, PANEL.bottom - table.bottom - 26)
        note = _("Click a name for head-to-head, or to rename or merge it")
        note = note if self.edit else _("Click a name for head-to-head")
        sheet.draw_chart(canvas, chart, note, curves, _("night"), nights - len(pages[0].came) + 1)

    def _show_person(self, page: Page) -> None:
        others = [other for other in self.summary.pages if other is not page]
        PersonPage(self._shell, page, others, self.edit).show()

    def _row(self, page: Page) -> Row:
        rank = 1 + sum(other.points > page.points for other in self.summary.pages)
        counts = [page.nights, page.titles, page.deals, page.wins, page.bombs]
        show = partial(self._show_person, page)
        return Row(rank, page.name, page.mascot, counts, signed(page.points), page.points, click=show)


class OwnFamily(Family):
    """The nights that this computer has hosted."""

    def __init__(self, shell: Shell, timeline: Timeline) -> None:
        self.ledger, self.edit = shell.client.ledger, self._edit
        super().__init__(shell, timeline, self.ledger.summary())

    def export(self) -> None:
        text = whole_ledger(_, self.summary.pages, self.ledger.evenings())
        save_and_tell(self._shell, partial(save_sheet, text), offer_folder=True)

    def why_empty(self) -> str:
        return _("Every card night that this computer hosts is written here.")

    def _edit(self, change: Callable[[FamilyLedger], object]) -> None:
        change(self.ledger)
        self.summary = self.ledger.summary()


class RoomFamily(Family):
    """The ledger that a server keeps for one room. It is asked for again after each deal, and on each new line."""

    def __init__(self, shell: Shell, timeline: Timeline, session: RoomSession) -> None:
        super().__init__(shell, timeline, Summary([], [], [], 0))
        self._session = session
        self._asked_at: object = None
        self._read: LedgerRead | None = None
        self._export: Future[bytes] | None = None
        self.update()

    def update(self) -> bool:
        session, before = self._session, (self._read, self.may_export)
        now = session.connection.line, session.night and len(session.night.deals)
        if session.online and self._asked_at != now:
            self._asked_at = now
            session.send(AskLedger())
        self._read, self.may_export = session.ledger, bool(session.online and session.room and session.room.mine)
        if self._read and self._read.summary:
            self.summary = self._read.summary
        if self._export and self._export.done():
            export, self._export = self._export, None
            self._save(export)
        return before != (self._read, self.may_export)

    def export(self) -> None:
        session = self._session
        if session.server and not self._export:
            self._export = fetch_ledger(session.server, session.connection.line, spoken(), self._shell.client.bind)

    def why_empty(self) -> str:
        if self._read is None:
            return _("Fetching the ledger...")
        if self._read.summary is None:
            return _("The server cannot read this room's ledger just now.")
        return _("Every card night in this room is written here.")

    def _save(self, export: Future[bytes]) -> None:
        try:
            text = export.result().decode(errors="replace")
        except Fault as fault:
            self._shell.toast.show(_("It could not be saved: {cause}", cause=error_text(_, fault)), 6)
        else:
            save_and_tell(self._shell, partial(save_sheet, text), offer_folder=True)


class _Nights(FramedPage):
    heading = N_("Past champions")

    def __init__(self, shell: Shell, family: Family) -> None:
        super().__init__(shell)
        self._family = family

    def fill(self, canvas: Canvas) -> None:
        nights = self._family.summary.latest
        count = _(Plural("{count} night", "{count} nights"), count=self._family.summary.nights)
        canvas.plate(box := board(canvas, FRect(60, 100, 1480, 770), theme.RED_TILE, count, icon="trophy-gold"), SHEET)
        page = FRect(box.left + 14, box.top + 14, box.width - 46, box.height - 28)
        with self.scroller.inside(canvas, page, len(nights) * _LINE):
            for line, night in grid(page, nights, 1, _LINE - 6, (0, 6)):
                self._draw_night(canvas, line, night)

    def _draw_night(self, canvas: Canvas, line: FRect, night: NightLine) -> None:
        y, note = line.centery, theme.NOTE.but(size=21)
        canvas.plate(line, theme.TROUGH if night.struck else theme.ROW)
        canvas.text(night.at[: canvas.sized(None, 10)], note, (line.left + 24, y), LEFT)
        for place, champion in enumerate(shown := night.champions[:3]):
            portrait(canvas, champion.mascot, (line.left + 254 + 26 * place, y), 48)
        names, indent = _(", ").join(champion.name for champion in night.champions), 26 * len(shown)
        canvas.text(names, theme.BODY, (line.left + 262 + indent, y), LEFT, 256 - indent)
        canvas.text(signed(night.points), theme.points_style(night.points, 26), (line.left + 630, y), RIGHT, 104)
        people = _(Plural("{people} person", "{people} people"), people=night.people)
        facts = f"{people} · {read(night.caption)}"
        canvas.text(facts, note, (line.left + 654, y), LEFT, line.width - 830)
        if self._family.edit is None:
            return
        flip = partial(self._family.edit, lambda ledger: ledger.strike(night.id, not night.struck))
        label = _("Count it") if night.struck else _("Strike out")
        chip(canvas, f"strike:{night.id}", label, box_at(line.right - 86, y, 150, 42), flip, night.struck)
