import re
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from game.career.summaries import Filter
from game.client.deal_list import DealList
from game.store import deal_list
from tests.rigs.canned_reviews import fill
from tests.rigs.damage import damage


def every_line(deals):
    lines = list(deals.lines)
    while deals.page < deals.pages:
        deals.turn(True)
        lines += deals.lines
    return lines


@pytest.mark.parametrize("apart", [timedelta(hours=20), timedelta(0)], ids=["over two months", "in one minute"])
def test_each_filter_pages_through_just_its_deals_newest_first(client, apart):
    fill(client.career, 30, apart=apart)
    deals = DealList(client)
    everything = every_line(deals)
    assert [line.id for line in everything] == list(range(30, 0, -1))
    for preset, opponents, won, span in (
        ("classic", None, None, "ever"),
        (None, "lan", None, "ever"),
        (None, None, False, "ever"),
        (None, None, None, "week"),
        ("classic", "normal", True, "week"),
    ):
        deals.choose_span(span)
        deals.narrow(preset=preset, opponents=opponents, won=won)
        expected = [
            line.id
            for line in everything
            if preset in (None, line.preset) and opponents in (None, line.opponents) and won in (None, line.won)
            if span == "ever" or line.at >= "2026-03-12"
        ]
        assert ([line.id for line in every_line(deals)], deals.found) == (expected, len(expected))


def test_a_month_has_its_first_and_last_days_and_a_match_sums_what_the_table_showed(client):
    fill(client.career, 30, apart=timedelta(1))
    deals = DealList(client)
    assert deals.months == [date(2026, 2, 1), date(2026, 3, 1)]
    match = [line for line in every_line(deals) if line.match.id == "classic1"]
    points = sum(line.played.record.settlement.points[0] for line in match)
    assert {line.match for line in match} == {("classic1", 6, points)}
    deals.choose_span("month", deals.months[0])
    assert (deals.found, deals.lines[0].at[:10]) == (12, "2026-02-28")
    deals.choose_span("month")
    assert deals.found == 18


def test_a_damaged_record_costs_only_its_own_row(client):
    fill(client.career, 3)
    damage(client.career.database, "UPDATE deals SET record = zeroblob(9) WHERE id = 2")
    assert [line.played is None for line in DealList(client).lines] == [False, True, False]


def test_no_query_of_the_list_or_the_profile_sorts_or_scans_the_history(client, monkeypatch):
    # Up to twice as many reviews are sorted, and this history is to be longer.
    for most in ("profile.coaching.RECENT", "store.standing.MOST_DEALS"):
        monkeypatch.setattr(f"game.{most}", 2)
    fill(client.career, 13)
    queries, database = [], client.career.database
    database.read(lambda db: db.set_trace_callback(queries.append))
    database.read(lambda db: deal_list.lines(db, Filter(won=True), 7, ("2026-03-18", 5)))
    DealList(client).choose_span("week")
    client.profile.coaching.overview()
    client.profile.coaching.stored(client.career.deal(1).record, 0)
    with closing(sqlite3.connect(database.path)) as db:
        plans = {
            (re.sub("LAST (TERM|[0-9]+ TERMS)", "RIGHT PART", step[-1]), "LIMIT" in query)  # As older SQLite says it.
            for query in queries
            if query.startswith("SELECT")
            for step in db.execute(f"EXPLAIN QUERY PLAN {query}")
        }
    # Reviews are counted only up to a limit, only deals that tie are sorted, and totals has a row a kind of table.
    assert {plan for plan in plans if not plan[0].startswith("SEARCH")} == {
        ("SCAN reviews USING COVERING INDEX rated_reviews", True),
        ("USE TEMP B-TREE FOR RIGHT PART OF ORDER BY", True),
        ("USE TEMP B-TREE FOR RIGHT PART OF ORDER BY", False),
        ("SCAN totals", False),
    }
