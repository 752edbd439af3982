"""联赛 on a phone, as parts of the career's tour. Each begins and ends on 自己练练."""

import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from game.career.league.hands import DEALS, RULES, SEAT
from game.career.league.season import ROUNDS, Season
from game.profile.career import Career
from game.profile.transfer import export_career
from game.rules import View, read_cards
from game.rules.board import Board
from game.store.career_format import Owner
from game.store.database import Database
from tests.rigs.league import made_up, store

if TYPE_CHECKING:
    from tests.rigs.page.career_screens import Learner


def _open(phone: "Learner", shown: str = ".zone") -> None:
    phone.tap("League")
    phone.at(shown)


def looking_at_the_league(phone: "Learner") -> Iterator[str]:
    _open(phone)
    yield "league-new"
    phone.tap("League format")
    yield "league-format"
    phone.tap("OK")
    phone.go_back(".practice")


def playing_a_fixture(phone: "Learner") -> Iterator[str]:
    """It always plays as many cards as it can, and leaves in the middle of the fifth deal."""
    _open(phone)
    phone.tap("Play the fixture")
    yield "league-briefing"
    phone.tap("Start")
    phone.at(".controls .gold")
    yield "league-table"
    for number in range(DEALS):
        if number == DEALS // 2 and phone.has_turn():
            held = phone.hand()
            phone.go_back(".league")
            yield "league-halfway"
            del phone.heard["update"]  # Each opening counts its own steps.
            phone.tap("Resume the fixture")
            assert phone.has_turn() and phone.hand() == held
        while phone.has_turn():
            _play_the_longest(phone)
        phone.at(".same-hand li + li .wood")
        if number in (1, DEALS - 1):
            yield f"league-deal-{number + 1}"
        if not number:
            phone.tap(phone.page.locator(".same-hand .wood").first)
            phone.at(".for-replay")
            phone.go_back(".same-hand")
        phone.tap("Next deal" if number + 1 < DEALS else "Final scores")
        phone.at(".table, .fixture-result")
    yield "league-result"
    phone.tap("See the table")
    phone.at(".zone .place-disc")
    phone.go_back(".practice")


def ending_seasons(phone: "Learner") -> Iterator[str]:
    """Each is brought in as a career's file."""
    _bring(phone, made_up(5, number=6, level=3))
    _open(phone)
    yield "league"
    phone.page.locator(".trophy-shelf").scroll_into_view_if_needed()
    yield "league-shelf"
    phone.tap(phone.button("Round {number}", number=2))
    yield "league-sheet"
    phone.tap("OK")
    phone.go_back(".practice")
    for name, number, edge in (("promoted", 7, 3), ("relegated", 9, -3)):
        _bring(phone, made_up(ROUNDS, edge, number, level=2))
        _open(phone, ".season-end")
        yield f"league-{name}"
        phone.tap("New season")
        phone.at(".next-fixture")
        phone.go_back(".practice")


def _bring(phone: "Learner", season: Season) -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder, "career.db"))) as database:
        store(Career(database), season, [(0, 1), (1, 3), (1, 2), (2, 1)])
        (file := Path(folder, "brought")).write_bytes(export_career(database, Owner("p1", "", "tiger")))
        phone.tap("My profile")
        phone.tap("Settings")
        phone.page.locator("input[type=file]").set_input_files(file)
        phone.tap("OK")
    phone.go_back(".rank-board")
    phone.go_back(".practice")


def _play_the_longest(phone: "Learner") -> None:
    """This table sends no hints, so the plays are worked out from what the seat can see."""
    phone.hints()
    rules, update = RULES, phone.heard["update"]
    history = update["public"]["board"].get("history", [])
    first = history[0]["seat"] if history else SEAT
    board = Board(rules, (rules.hand_size,) * rules.players, first, None, (0,) * rules.players)
    for turn in history:
        cards = read_cards(" ".join(turn.get("cards") or "-"))
        board = board.after(cards, View(board, board.turn, cards).judge(cards))
    view = View(board, SEAT, tuple(sorted(read_cards(" ".join(update["private"]["hand"])))))
    phone.play([repr(card) for card in max(view.legal_plays(), key=len)])
