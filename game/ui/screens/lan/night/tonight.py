"""今晚战绩, on the screen and as a picture to share."""

from datetime import date
from itertools import accumulate

from pygame import FRect, Surface

from game.protocol.night import Award, AwardKind, NightState, Standing
from game.store.settings import Settings
from game.text.lan_words import AWARDS
from game.text.statement import signed
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import STAGE, TOP_LEFT, Canvas, box_at
from game.ui.engine.language import _, read
from game.ui.engine.motion import Timeline
from game.ui.engine.pictures import Pictures
from game.ui.screens.lan.night import sheet, stage
from game.ui.screens.lan.night.sheet import BOTS_NOTE, DEBT_ROW, HEAD, PANEL, ROW, Debt, Row
from game.ui.widgets.charts import Curve
from game.ui.widgets.framed import framed_sheet
from game.ui.widgets.panels import tag
from game.ui.widgets.scroller import Scroller

_AWARD_ICONS = {
    "bombs": "award-bomb",
    "liabilities": "award-wok",
    "shutouts": "award-shutout",
    "luck": "dice",
    "skill": "target",
}
_FEATS: tuple[AwardKind, ...] = ("bombs", "liabilities", "shutouts")
_ROWS_SHOWN, _DEBT_ROWS_SHOWN, _CHART = 7, 2, 237


def figure_of(standing: Standing) -> str:
    """What they are ranked by."""
    return signed(standing.points) if standing.score is None else f"{standing.score:+z.1f}".replace("-", "−")


def _row(canvas: Canvas, each: Standing, me: int | None) -> Row:
    counts: list[int | str] = [each.deals, each.wins, each.bombs, each.shutouts, each.liabilities]
    counts += ["" if amount is None else signed(round(amount)) for amount in (each.luck, each.skill)]
    counts = counts[: canvas.sized(None, 3)]
    counts += [] if each.score is None else [signed(each.points)]
    sign = each.points if each.score is None else each.score
    return Row(each.rank, player_name(_, each), each.guise, counts, figure_of(each), sign, each.member == me)


def _prize(canvas: Canvas, award: Award, row: Row) -> stage.Prize:
    title, line = AWARDS[award.kind]
    count = award.count if award.kind in _FEATS else signed(award.count)
    worded = canvas.sized(_(line, count=count), str(count)) if abs(award.count) < 10_000 else str(count)
    return stage.Prize(_AWARD_ICONS[award.kind], _(title), row.name, row.mascot, worded)


def _curve(night: NightState, each: Standing) -> Curve:
    rounds = max((line.round for line in night.deals), default=0)
    gains, played = [0.0] * rounds, [False] * rounds
    for line in (line for line in night.deals if each.member in line.members):
        amounts = line.points if each.score is None else line.edges or (0,) * len(line.points)
        gains[line.round - 1] += amounts[line.members.index(each.member)]
        played[line.round - 1] = True
    before = each.points - sum(gains) if each.score is None else 0
    return Curve(player_name(_, each), each.guise, list(accumulate(gains, initial=before)), played)


def _is_being_reviewed(night: NightState) -> bool:
    return any(line.recorded and not line.skills for line in night.deals)


def _headline(night: NightState, leaders: list[str]) -> str:
    if not (night.deals and leaders):
        return _("Tonight")
    if len(leaders) > 1:
        return _("{people} share first place", people=len(leaders))
    if night.finished and night.format == "knockout":  # Their points need not be the most.
        return _("Cup winner: {name}", name=leaders[0])
    return _("Champion: {name}", name=leaders[0]) if night.finished else _("Leading: {name}", name=leaders[0])


class Tonight:
    def __init__(self, timeline: Timeline) -> None:
        self._rows, self._debts = Scroller(timeline, "rows"), Scroller(timeline, "debts")

    def leaf(self) -> None:
        for scroller in (self._rows, self._debts):
            scroller.leaf()

    def draw(self, canvas: Canvas, night: NightState, me: int | None, whole: bool = False) -> None:
        """The `whole` sheet grows instead of scrolling."""
        listed, by_score = night.listed, any(each.score is not None for each in night.standings)
        rows = {each.member: _row(canvas, each, me) for each in listed}
        placed = [stage.Placed(row.rank, row.name, row.mascot, row.figure) for row in rows.values() if night.deals]
        stage.draw_podium(canvas, _headline(night, [row.name for row in rows.values() if row.rank == 1]), placed)
        prizes = {each.kind: _prize(canvas, each, rows[each.member]) for each in night.awards if each.member in rows}
        feats = [prizes[kind] for kind in _FEATS if kind in prizes]
        stage.draw_prizes(canvas, feats or [stage.Prize(_AWARD_ICONS[kind], _(AWARDS[kind][0])) for kind in _FEATS])
        stage.draw_plaques(canvas, prizes.get("luck"), prizes.get("skill"))
        more_rows, more_debts = _overflow(night, canvas.large_print) if whole else (0, 0)
        panel = FRect(PANEL.topleft, (PANEL.width, PANEL.height + more_rows + more_debts))
        framed_sheet(canvas, panel, theme.RED_TILE)
        spare = ROW * (len(listed) < _ROWS_SHOWN)
        table = FRect(panel.left + 18, panel.top + 6, panel.width - 42, HEAD + _ROWS_SHOWN * ROW + more_rows - spare)
        heads = [_("Deals"), _("Wins"), _("Bomb"), _("Shuts"), _("Liable"), _("Luck"), _("Skill")]
        heads = heads[: canvas.sized(None, 3)]
        heads += [_("Points"), *[_("Edge")] * by_score]
        sheet.draw_rows(canvas, table, heads, list(rows.values()), self._rows)
        if _is_being_reviewed(night):
            tag(canvas, _("The coach has not finished: no luck or skill yet"), (356, 604))
        note = BOTS_NOTE * any(each.level and each.deals for each in listed)
        chart = FRect(table.left, table.bottom + 6, table.width, _CHART + spare - note)
        curves = [_curve(night, each) for each in sorted(listed, key=lambda e: not (0 < e.rank <= 5 or e.member == me))]
        sheet.draw_chart(canvas, chart, read(night.caption), curves, _("deal"))
        debts = [Debt(rows[each.payer], rows[each.payee], each.points) for each in night.transfers]
        owing = FRect(table.left, chart.bottom + 8 + note, table.width, _DEBT_ROWS_SHOWN * DEBT_ROW + more_debts)
        if note:
            sheet.draw_bots_note(canvas, FRect(table.left, chart.bottom + 4, table.width, note))
        sheet.draw_debts(canvas, owing, debts, self._debts)


def _overflow(night: NightState, large_print: bool) -> tuple[int, int]:
    debt_rows = -(-len(night.transfers) // sheet.debts_across(large_print))
    return ROW * max(0, len(night.listed) - _ROWS_SHOWN), DEBT_ROW * max(0, debt_rows - _DEBT_ROWS_SHOWN)


def picture_of(night: NightState, settings: Settings) -> Surface:
    """Everyone and every debt, however many there are."""
    pictures = Pictures()
    height = STAGE[1] - 60 + sum(_overflow(night, settings.large_print))
    canvas = Canvas((STAGE[0], height), pictures, settings, scale=1)
    canvas.fill("#27406E")
    canvas.blit(stage.SKY.render(1), (0, 0), TOP_LEFT)
    Tonight(Timeline()).draw(canvas, night, None, whole=True)
    caption = f"跑得快 · {read(night.caption)} · {date.today().isoformat()}"
    canvas.plate(strip := box_at(PANEL.centerx, 36, PANEL.width, 48), theme.LACQUER)
    canvas.text(caption, theme.LIGHT.but(size=26), strip.center, room=strip.width - 40)
    pictures.close()
    return canvas.painted()
