"""A card night on the host's computer, by clicks."""

import pygame
from msgspec.structs import replace

from game.protocol.actions import ClaimPlace, GoOn, ReturnToLobby
from game.ui.engine.canvas import STAGE
from game.ui.screens.lan.night.page import NightPage
from game.ui.screens.lan.table import LanTable
from game.ui.screens.lan.watching.scene import SharedTable
from game.ui.screens.replay.scene import ReplayPage
from game.ui.table.top_bar import COUNTER
from tests.deals import deal_of
from tests.rigs.screens import night_screens
from tests.rigs.screens.coach_screens import quick_coach
from tests.rigs.screens.entry_screens import answer_to
from tests.rigs.screens.lan_screens import TERMS, as_guest, friend_joins, room_scene, soon
from tests.ui.test_lan import see


def test_the_host_picks_a_format_and_swaps_somebody_with_the_bench(game):
    guests = night_screens.gather(game, 4, "fixed")
    game.click("format:loser-out", "person:3", "move", "person:0")
    soon(lambda: (guests[0].state.format, guests[0].state.bench) == ("loser-out", (0,)), game)
    game.click("start")
    soon(lambda: isinstance(game.scene, SharedTable), game)
    assert [player.member for player in game.scene.felt.director.latest.players] == [3, 1, 2]


def test_the_window_goes_from_the_bench_to_the_table(game):
    guests = night_screens.gather(game, 4)
    game.click("person:0", "move", "person:3")
    game.click("start")
    soon(lambda: isinstance(game.scene, SharedTable), game)
    night_screens.play(game, guests, lambda: isinstance(game.scene, LanTable))
    assert game.table.director.latest.number == 2


def test_the_host_is_asked_before_a_name_takes_a_seat(game):
    lost, _ = night_screens.gather(game, 3)
    host = room_scene(game).session
    lost.close()
    soon(lambda: host.room.claimable, game)
    (newcomer := friend_joins(game, host, "新手机")).send(ClaimPlace(1))
    yes = answer_to(game, True)
    assert room_scene(game).questions.shown.face.name == "外婆"
    game.click(yes)
    soon(lambda: newcomer.state.you == 1 and len(host.room.company) == 3, game)


def test_a_guests_standings_stay_whatever_the_host_clicks_and_any_deal_can_be_replayed(game):
    owner, other = as_guest(game, replace(TERMS, deals=1))
    owner.hosting.room.tables.hurried = True
    for session in (owner, other, game.table.session):
        session.set_auto(True)
    see(game, "next")
    game.click("next")
    page, night = game.scene, game.scene.night
    owner.send(ReturnToLobby())
    soon(lambda: not room_scene(game).session.room.playing, game)
    owner.send(GoOn())
    game.wait(1)
    assert (game.scene, type(page), page.night, night.finished) == (page, NightPage, night, True)
    game.click("replays", "deal:1:0")
    assert isinstance(game.scene, ReplayPage)


def test_news_leaves_the_card_counter_in_sight(game):
    game.sit(deal_of("345", "6", "789"))
    game.wait(1)

    def counter():
        surface = game.shell.window.get_surface()
        return pygame.image.tobytes(surface.subsurface([side * surface.width / STAGE[0] for side in COUNTER]), "RGB")

    game.settle()
    before = counter()
    game.shell.toast.show("住在楼上的王阿姨和她家的小猫咪咪来了。" * 3, high=True)
    game.wait(0.5)
    assert game.shell.toast.text and counter() == before


def test_hidden_card_counts_show_only_a_last_card(game):
    game.shell.change(counts=False)
    game.sit(deal_of("345", "6", "789"))
    game.wait(0.3)
    assert [figure.count for figure in game.table.director.figures[1:]] == ["1", "?"]


def test_a_room_that_hides_card_counts_hides_them_from_every_guest(game):
    as_guest(game, replace(TERMS, counts=False))
    assert [figure.count for figure in game.table.director.figures[1:]] == ["?", "?"]


def test_the_review_at_a_rooms_table_gives_way_to_the_next_deal(game):
    quick_coach(game)
    owner, other = as_guest(game)
    owner.hosting.room.tables.hurried = True
    assert "sparring" not in game.names
    for session in (owner, other, game.table.session):
        session.set_auto(True)
    see(game, "review")
    for session in (owner, other, game.table.session):
        session.set_auto(False)
    game.click("review")
    assert game.scene.replay.review.seat == game.table.director.state.seat
    owner.send(GoOn(game.table.director.latest.step))
    soon(lambda: isinstance(game.scene, LanTable), game)
    assert game.table.director.state.number == 2
