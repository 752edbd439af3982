from datetime import timedelta

import pygame

from game.career.lessons import LESSONS
from game.career.puzzles import open_hands_play
from game.career.tasks import tasks_for
from game.ui.screens.home.scene import Home
from game.ui.screens.replay.scene import ReplayPage
from game.ui.screens.welcome.scene import Welcome
from tests.commands import ROOT, SAMPLES
from tests.deals import deal_of
from tests.rigs.screens import career_screens
from tests.rigs.screens.career_screens import NOW


def deals_kept(game):
    return game.career.deals()


def test_a_table_above_the_players_coins_opens_only_for_practice(game):
    game.click("solo", "level:master", "start")
    assert "6,000" in game.shell.toast.text
    game.click("practice", "start")
    assert (game.table.session.latest.players[1].level, game.table.status.for_coins) == ("master", False)


def test_the_name_plates_show_their_coins_in_every_frame_of_the_dealing(game):
    game.click("solo", "start")
    shown, director = set(), game.table.director
    game.until(lambda: shown.add(tuple(figure.score.value for figure in director.figures)) or director.caught_up)
    assert shown == {(3000, 4000, 4000)}


def test_a_task_is_toasted_claimed_once_and_replaced_at_midnight(game):
    career = game.career
    now = next(n for days in range(99) if tasks_for((n := NOW + timedelta(days)).date())[1].key == "bombs")
    career.now = lambda: now
    game.sit(deal_of("3333", "45", "67"), for_coins=True)
    game.until(lambda: "next" in game.names)
    assert "任务完成：打出 1 次炸弹" in game.shell.toast.text
    game.click("menu", "leave", "yes")
    coins = game.scene.today.wallet.coins
    game.click("claim:bombs")
    game.send()
    assert (game.scene.today.wallet.coins, "claim:bombs" in game.names) == (coins + 200, False)
    career.now = lambda: now + timedelta(hours=4)
    game.send()
    assert [each.task for each in game.scene.today.tasks] == tasks_for(now.date() + timedelta(1))


def test_the_next_start_offers_the_same_deal_at_the_same_play(game):
    game.click("solo", "start")
    game.until(lambda: "hint" in game.names)
    deal = game.host.match.deal
    game.start(offer_to_resume=True)
    game.until(lambda: "yes" in game.names)
    game.click("yes")
    game.until(lambda: "hint" in game.names)
    assert game.host.match.deal == deal


def test_leaving_mid_deal_plays_it_out_and_pays(game):
    game.sit(deal_of("3579J", "KK", "468", first=1), stake=10, for_coins=True)
    game.click("menu", "leave", "yes")
    game.until(lambda: isinstance(game.scene, Home))
    game.click("solo")
    assert (game.career.wallet().coins, deals_kept(game), "start" in game.names) == (2900, 1, True)


def test_a_puzzle_can_be_lost_undone_hinted_and_solved_for_one_star(game):
    career_screens.puzzle(game)
    start = game.host.match.deal
    game.select(next(play for play in start.view().legal_plays() if play != open_hands_play(start)))
    game.click("play")
    game.until(lambda: "undo" in game.names)
    game.click("undo")
    game.until(lambda: "hint" in game.names)
    assert game.host.match.deal == start
    assert game.table.status.at_stake == (400, 200)
    game.click("hint")
    game.until(lambda: game.table.hand.selected == set(open_hands_play(start)))
    career_screens.solve(game)
    assert game.table.conclusion().stars == 1
    assert game.career.wallet().coins == 3200


def test_the_coach_takes_a_lost_puzzle_back_to_the_play_that_lost_it(game):
    career_screens.puzzle_coached(game)
    lost = game.table.status.lost
    game.key(pygame.K_RETURN)
    game.wait(0.5)
    assert (game.host.match.deal.hands, game.table.status.lost) == (lost.hands, None)
    career_screens.solve(game)
    assert (lost.number > 1, game.table.conclusion().stars) == (True, 2)


def test_the_whole_tutorial_is_played_by_mouse(game):
    game.open(Welcome(game.shell))
    game.click("teach")
    game.until(lambda: "play" in game.names)
    game.select(game.held("3"))
    game.click("play")
    assert (game.host.match.deal.board.history, len(game.table.hand.selected)) == ((), 5)
    lessons = 0
    while not isinstance(game.scene, Home):
        game.until(lambda: game.names & {"yes", "next", "hint", "leave"})
        if game.names & {"next", "leave"}:
            assert game.host.match.deal == LESSONS[lessons].deal.after(*LESSONS[lessons].plays)
            lessons += 1
        game.click(*next(names for names in (["yes"], ["next"], ["leave"], ["hint", "play"]) if names[0] in game.names))
    assert (lessons, deals_kept(game)) == (len(LESSONS), 0)


def test_a_dropped_record_opens_and_any_other_file_is_explained(game):
    game.send(pygame.Event(pygame.DROPFILE, file=str(ROOT / "LICENSE")))
    assert (type(game.scene), "JSON" in game.shell.toast.text) == (Home, True)
    game.send(pygame.Event(pygame.DROPFILE, file=str(SAMPLES / "record-format-1.json")))
    assert isinstance(game.scene, ReplayPage)
