"""家庭账本: the same layout as tonight's, with nights for deals."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client.exports import save_sheet
from game.client.ledger import FamilyLedger, as_csv
from game.client.ledger_summary import NightLine, Page
from game.protocol.values import LONGEST_NAME
from game.rules.errors import N_
from game.text.statement import signed
from game.ui import theme
from game.ui.canvas import LEFT, RIGHT, Canvas, box_at
from game.ui.language import _, read
from game.ui.looks import sized
from game.ui.motion import Timeline
from game.ui.scenes.dialog import Dialog, Prompt, Question
from game.ui.scenes.night import sheet, stage
from game.ui.scenes.night.sheet import HEAD, PANEL, ROW, Row
from game.ui.scenes.saving import save_and_tell
from game.ui.scenes.table.result import points_style
from game.ui.shell import Shell
from game.ui.widgets.buttons import chip, wood_button
from game.ui.widgets.curves import Curve
from game.ui.widgets.panels import portrait
from game.ui.widgets.scroller import Scroller
from game.ui.widgets.text_field import TextField

_FEATS = {
    "best_night": ("star", N_("Best night")),
    "best_deal": ("award-bomb", N_("Best deal")),
    "most_titles": ("crown", N_("Most titles")),
}
_LINE = 64


class Family:
    def __init__(self, shell: Shell, timeline: Timeline) -> None:
        self._shell, self.ledger = shell, FamilyLedger(shell.client.career, _)
        self.summary = self.ledger.summary()
        self._scroller = Scroller(timeline, "rows")

    def edit(self, change: Callable[[], object]) -> None:
        change()
        self.summary = self.ledger.summary()

    def export(self) -> None:
        text = as_csv(self.summary.pages, (_("Name"), _("Nights"), _("Deals"), _("Points")))
        save_and_tell(self._shell, partial(save_sheet, text), offer_folder=True)

    def show_nights(self) -> None:
        self._shell.push(_Nights(self._shell, self))

    def draw(self, canvas: Canvas) -> None:
        pages, nights = self.summary.pages, self.summary.nights
        rows = [self._row(page) for page in pages]
        best = [stage.Placed(row.rank, row.name, row.mascot, row.figure) for row in rows[:3]]
        stage.draw_podium(canvas, _("Family ledger"), best)
        prizes = (
            stage.Prize(
                icon, _(title), feat.name, feat.mascot, signed(feat.amount) if icon != "crown" else f"× {feat.amount}"
            )
            for feat in self.summary.feats
            for icon, title in [_FEATS[feat.kind]]
        )
        stage.draw_prizes(canvas, list(prizes) or [stage.Prize(icon, _(title)) for icon, title in _FEATS.values()])
        canvas.plate(PANEL, theme.PANEL)
        if not pages:
            canvas.sprite(f"mascots/{self._shell.settings.mascot}-think", 280, (PANEL.centerx, PANEL.centery - 60))
            text = _("Every card night that this computer hosts is written here.")
            canvas.text(text, theme.NOTE.but(size=26), (PANEL.centerx, PANEL.centery + 140), room=PANEL.width - 60)
            return
        table = FRect(PANEL.left + 18, PANEL.top + 6, PANEL.width - 42, HEAD + 7 * ROW)
        heads = [_("Nights"), _("Titles"), _("Deals"), _("Wins"), _("Bomb"), _("Points")]
        sheet.draw_rows(canvas, table, heads, rows, self._scroller)
        curves = [Curve(page.name, page.mascot, page.curve, page.came) for page in pages[:24]]
        chart = FRect(table.left, table.bottom + 6, table.width, PANEL.bottom - table.bottom - 26)
        note = _("Click a name for head-to-head, or to rename it")
        sheet.draw_chart(canvas, chart, note, curves, _("night"), nights - len(pages[0].came) + 1)

    def _show_person(self, page: Page) -> None:
        self._shell.push(_PersonPage(self._shell, self, page))

    def _row(self, page: Page) -> Row:
        rank = 1 + sum(other.points > page.points for other in self.summary.pages)
        counts = [page.nights, page.titles, page.deals, page.wins, page.bombs]
        show = partial(self._show_person, page)
        return Row(rank, page.name, page.mascot, counts, signed(page.points), page.points, click=show)


class _PersonPage(Dialog):
    def __init__(self, shell: Shell, family: Family, page: Page) -> None:
        super().__init__(shell)
        self._family, self._page, self._scroller = family, page, Scroller(self.timeline)

    def title(self) -> str:
        return self._page.name

    def size(self) -> tuple[float, float]:
        return 1000, 700

    def fill(self, canvas: Canvas, box: FRect) -> None:
        mascots = {page.name: page.mascot for page in self._family.summary.pages}
        canvas.text(
            _("Head to head: deals at one table, and who won them"),
            theme.NOTE.but(size=22),
            (box.centerx, box.top + 68),
        )
        page = FRect(box.left + 36, box.top + 96, box.width - 82, box.height - 206)
        with self._scroller.inside(canvas, page, len(self._page.rivals) * _LINE):
            for place, rival in enumerate(self._page.rivals):
                line = FRect(page.left, page.top + place * _LINE, page.width, _LINE - 6)
                canvas.plate(line, theme.ROW)
                portrait(canvas, mascots.get(rival.name, self._page.mascot), (line.left + 40, line.centery), 48)
                canvas.text(rival.name, theme.BODY, (line.left + 78, line.centery), LEFT, 400)
                canvas.text(
                    _("{deals} deals", deals=rival.deals), theme.NOTE.but(size=22), (line.left + 580, line.centery)
                )
                style = points_style(rival.won - rival.lost, 28)
                canvas.text(f"{rival.won} : {rival.lost}", style, (line.right - 30, line.centery), RIGHT)
        y = box.bottom - 58
        wood_button(
            canvas, "rename", _("Rename or merge"), box_at(box.centerx - 170, y, 310, 54), self._rename, "pencil"
        )
        wood_button(
            canvas, "remove", _("Delete"), box_at(box.centerx + 170, y, 310, 54), self._remove, finish=theme.RED_PILL
        )

    def _apply(self, change: Callable[[], object]) -> None:
        self.close()
        self._family.edit(change)

    def _rename(self) -> None:
        shell, name = self.shell, self._page.name

        def rename(to: str) -> None:
            apply = partial(self._apply, partial(self._family.ledger.rename, name, to))
            if to != name and any(page.name == to for page in self._family.summary.pages):
                text = _("Add all of {name}'s nights to {other}'s page? This cannot be undone.", name=name, other=to)
                shell.push(Question(shell, _("Rename or merge"), text, _("Merge"), apply))
            else:
                apply()

        field = TextField("", LONGEST_NAME, _("A new name, or the name to merge with"))
        shell.push(Prompt(shell, name, field, _("Save"), rename))

    def _remove(self) -> None:
        text = _("Remove {name} from every night in the ledger? This cannot be undone.", name=self._page.name)
        remove = partial(self._apply, partial(self._family.ledger.remove, self._page.name))
        self.shell.push(Question(self.shell, _("Delete"), text, _("Delete"), remove))


class _Nights(Dialog):
    def __init__(self, shell: Shell, family: Family) -> None:
        super().__init__(shell)
        self._family, self._scroller = family, Scroller(self.timeline)

    def title(self) -> str:
        return _("Past champions")

    def size(self) -> tuple[float, float]:
        return 1440, 740

    def fill(self, canvas: Canvas, box: FRect) -> None:
        nights, page = self._family.summary.latest, FRect(box.left + 36, box.top + 58, box.width - 82, box.height - 90)
        with self._scroller.inside(canvas, page, len(nights) * _LINE):
            for place, night in enumerate(nights):
                self._draw_night(canvas, FRect(page.left, page.top + place * _LINE, page.width, _LINE - 6), night)

    def _draw_night(self, canvas: Canvas, line: FRect, night: NightLine) -> None:
        y, note = line.centery, theme.NOTE.but(size=21)
        canvas.plate(line, theme.TROUGH if night.struck else theme.ROW)
        canvas.text(night.at[: sized(None, 10)], note, (line.left + 24, y), LEFT)
        portrait(canvas, night.mascot, (line.left + 254, y), 48)
        canvas.text(night.champion, theme.BODY, (line.left + 288, y), LEFT, 230)
        canvas.text(signed(night.points), points_style(night.points, 26), (line.left + 630, y), RIGHT, 104)
        facts = f"{_('{people} people', people=night.people)} · {read(night.caption)}"
        canvas.text(facts, note, (line.left + 654, y), LEFT, line.width - 830)
        flip = partial(self._family.edit, partial(self._family.ledger.strike, night.id, not night.struck))
        label = _("Count it") if night.struck else _("Strike out")
        chip(canvas, f"strike:{night.id}", label, box_at(line.right - 86, y, 150, 42), flip, night.struck)
