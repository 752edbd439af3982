"""The knockout as its page, for the window and for a phone."""

from collections import Counter
from collections.abc import Sequence

from game.career.coins import BROKE_BELOW
from game.career.knockout.bracket import Rounds
from game.career.knockout.chart import chart
from game.career.knockout.run import ME, MY_SEAT, Run, with_the_player
from game.career.knockout.tiers import DEALS, ENTRANTS, ROUNDS, SEATS, TIERS, Tier
from game.profile.knockout import table_key, table_name, trophies
from game.profile.opponents import face_of
from game.profile.profile import Profile
from game.protocol import knockout as page
from game.protocol.bracket import Bracket, BracketSeat, BracketTable
from game.protocol.values import Face
from game.rules.errors import N_, Plural
from game.store import contest_deals
from game.text import knockout_words as words
from game.text.bracket_words import round_name
from game.text.character_words import style_name
from game.text.language import Translate, both, in_both
from game.text.statement import signed
from game.text.words import level_name, player_name

_TROPHIES = ("icons/trophy-bronze", "icons/trophy-silver", "icons/trophy-gold")


def knockout_page(profile: Profile, me: Face) -> page.KnockoutPage:
    run, database = profile.knockouts.current(), profile.career.database
    coins, won = profile.career.wallet().coins, database.read(trophies)
    begun = bool(run and database.read(lambda db: contest_deals.begun(db, table_name(run, run.round))))
    return page.KnockoutPage(
        tiers=tuple(_tier(tier, me, coins, won) for tier in TIERS.values()),
        suggested=run.level if run and coins >= run.tier.needs else "easy",
        headline=both(N_("27 set out · three rounds · about twenty minutes")),
        rules=tuple(map(both, words.RULES)),
        run=_run(run, me, begun, won[-1].total()) if run else None,
    )


def act_on(profile: Profile, action: page.KnockoutAction) -> None:
    match action:
        case page.EnterKnockout(level):
            profile.knockouts.enter(level)
        case page.Withdraw(run):
            profile.knockouts.withdraw(run)
        case page.SawRounds(run, rounds):
            profile.knockouts.note_seen(run, rounds)


def _chart(run: Run, rounds: Rounds, me: Face, current: int | None) -> Bracket:
    return chart(rounds, [face_of(key) if key else me for key in run.draw], ME, current)


def _tier(tier: Tier, me: Face, coins: int, won: Sequence[Counter[str]]) -> page.KnockoutTier:
    undrawn, missing = Run("", tier.level, with_the_player(tier.field)), tier.needs - coins
    prizes = zip(words.PRIZE_NAMES, _TROPHIES, tier.prizes, won, strict=True)
    return page.KnockoutTier(
        level=tier.level,
        name=in_both(level_name, tier.level),
        title=both(words.CUP_NAMES[tier.level]),
        fee=tier.fee,
        prizes=tuple(page.Prize(both(name), trophy, pays, times[tier.level]) for name, trophy, pays, times in prizes),
        field=_chart(undrawn, undrawn.rounds, me, None),
        shortfall=in_both(words.shortfall_text, missing, BROKE_BELOW, tier.level == "easy") if missing > 0 else None,
    )


def _run(run: Run, me: Face, begun: bool, cups: int) -> page.KnockoutRun:
    bracket = _chart(run, run.in_step(), me, None if run.ended else run.round)
    playable = not run.ended and run.table.full
    return page.KnockoutRun(
        id=run.id,
        level=run.level,
        bracket=bracket,
        won=run.won,
        ended=run.ended,
        headline=in_both(_headline, run, bracket),
        title=in_both(_title, run),
        note=in_both(_note, run),
        line=in_both(_line, run, bracket, cups),
        rivals=tuple(_rivals(run, bracket)) if playable else (),
        table=table_key(run, run.round) if playable else None,
        begun=begun,
        news=_news(run, bracket, cups) if run.seen < run.decided else None,
        closed=run.closed,
    )


def _my_table(bracket: Bracket, number: int) -> BracketTable:
    return bracket.rounds[number][len(bracket.rounds[number]) // 2]


def _winner(table: BracketTable) -> BracketSeat | None:
    return None if table.winner is None else table.seats[table.winner]


def _headline(_: Translate, run: Run, bracket: Bracket) -> str:
    if not run.ended:
        return words.way_to_the_top(_, ENTRANTS, ENTRANTS // SEATS**run.won, ROUNDS - run.won)
    if champion := _winner(bracket.rounds[-1][0]):
        return _("{cup}: {name} is the champion", cup=_(words.CUP_NAMES[run.level]), name=player_name(_, champion.face))
    return _("The other tables are still playing…")


def _title(_: Translate, run: Run) -> str:
    if not run.ended:
        return round_name(_, run.round, ROUNDS)
    if run.champion:
        return _("Champion")
    return _("Place {place} of {entrants}", place=run.place, entrants=ENTRANTS) if run.place else _("Knocked out")


def _note(_: Translate, run: Run) -> str:
    if run.ended:
        return _("Prizes {coins}", coins=f"{sum(run.tier.prizes[: run.won]):,}") if run.won else ""
    if done := len(run.table.results):
        mine = _("Me {points}", points=signed(run.table.points(MY_SEAT)))
        return " · ".join([_("Deal {number}/{deals}", number=done + 1, deals=DEALS), mine])
    return _("Winner moves up") if run.round < ROUNDS - 1 else _("For the cup")


def _line(_: Translate, run: Run, bracket: Bracket, cups: int) -> str:
    if run.champion:
        return _(
            Plural(
                "You won all three tables, and have {count} cup.", "You won all three tables, and have {count} cups."
            ),
            count=cups,
        )
    table = _my_table(bracket, run.round)
    if run.out and run.place and (winner := _winner(table)):
        mine = run.table.points(MY_SEAT) if run.withdrew is None else None
        return words.beaten_text(_, run.round, ROUNDS, winner.face, sum(winner.points), mine)
    return _("The other tables are still playing…") if run.waits else ""


def _rivals(run: Run, bracket: Bracket) -> list[page.TableRival]:
    def about(_: Translate, seat: BracketSeat) -> str:
        if seat.points:
            return _("Now {points}", points=signed(sum(seat.points)))
        below = map(_winner, bracket.rounds[run.round - 1]) if run.round else ()
        if before := next((each for each in below if each and each.face == seat.face), None):
            return _("Won with {points}", points=signed(sum(before.points)))
        return style_name(_, seat.face.character) or _("Challenger")

    seats = _my_table(bracket, run.round).seats
    return [page.TableRival(seat.face, in_both(about, seat)) for seat in seats if seat and not seat.mine]


def _news(run: Run, bracket: Bracket, cups: int) -> page.RoundEnd:
    """Only the latest, if several rounds have ended unseen."""
    number = run.decided - 1
    table, line = _my_table(bracket, number), in_both(_line, run, bracket, cups)
    if number == run.won:
        return page.RoundEnd(run.decided, "out", in_both(_title, run), line, "", 0, table)
    title = both(words.THROUGH[number])
    if not run.champion:
        line = in_both(words.way_to_the_top, ENTRANTS, ENTRANTS // SEATS**run.won, ROUNDS - run.won)
    outcome: page.RoundOutcome = "champion" if run.champion else "through"
    return page.RoundEnd(run.decided, outcome, title, line, _TROPHIES[number], run.tier.prizes[number], table)
