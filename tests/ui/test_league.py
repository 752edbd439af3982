"""The league's screen, by mouse."""

from game.career.league.hands import DEALS, deals_of, played_by
from game.career.league.season import ME, ROUNDS
from game.rules import Record
from game.store import contest_deals, league
from game.ui import routes
from game.ui.screens.league.ceremony import Ceremony
from game.ui.screens.league.result import FixtureSheet
from tests.rigs.league import SEED, made_up, store
from tests.rigs.screens.league_screens import force_deal


def test_the_last_deal_of_a_season_leads_to_the_score_sheet_the_ceremony_and_the_next_season(game):
    last, season = ROUNDS - 1, made_up(ROUNDS - 1, edge=9)
    store(game.career, season)
    for number, deal in enumerate(deals_of(SEED, last)[: DEALS - 1]):
        saved = league.table_of(season, last), number, Record(played_by("easy", deal))
        game.career.write(lambda db, saved=saved: contest_deals.save(db, *saved), back_up=False)
    coins, scene = game.career.wallet().coins, game.open(routes.League(play=True))
    game.until(lambda: game.host.match.deal)
    force_deal(game)
    game.skip_to_result()
    game.click("next")
    game.wait(0.1)
    assert isinstance(game.scene, FixtureSheet)
    assert game.scene.fixture.contestants[0].points == game.shell.client.profile.league.season().points(last, ME)
    prize = game.scene.fixture.coins
    game.click("yes")
    game.wait(0.1)
    assert isinstance(game.scene, Ceremony) and "begin" not in game.names
    game.wait(3, 1.5)
    game.click("begin")
    game.wait(0.1)
    assert (game.scene, scene.page.season, scene.page.level, len(scene.page.shelf)) == (scene, 2, 1, 1)
    assert game.career.wallet().coins == coins + prize + 1500
