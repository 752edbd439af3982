import pygame
import pytest

from game.bots import choose
from game.rules import read_record
from game.rules.tally import tally_of, write_ranks
from game.ui.dialogs.dialog import Question
from game.ui.screens.home.scene import Home
from tests.deals import deal_of


def raised(game):
    return write_ranks(tally_of(game.table.hand.selected))


def history(game):
    return [write_ranks(turn.combo.tally) for turn in game.host.match.deal.board.history]


def sit(game, *hands, **options):
    game.sit(deal_of(*hands, **options))
    game.wait(0.2)


@pytest.mark.parametrize("preset", ["classic", "classic-free"])
def test_a_whole_match_is_played_by_mouse(game, preset):
    game.shell.change(deals=3, speed="fast")
    game.click("solo", f"preset:{preset}", "deals:previous", "level:easy", "start")
    wanted = ("again", "next", "yes", "hint", "pass")
    while "again" not in game.names:
        game.until(lambda: game.names.intersection(wanted), step=0.2)
        name = next(name for name in wanted if name in game.names)
        if name != "again":
            game.click(*(("hint", "play") if name == "hint" else (name,)))
    state = game.table.director.state
    assert (state.terms.rules.preset, len(state.scores), sum(state.totals)) == (preset, 2, 0)
    assert game.table.director.figures[0].score.value == game.career.wallet().coins == 3000 + state.totals[0]
    assert {"deal", "select", "play", "pass", "turn", "coins"} <= set(game.sounds)
    game.click("leave")
    assert isinstance(game.scene, Home)


def test_a_click_raises_a_card_a_second_lowers_it_and_the_felt_clears(game):
    sit(game, "3s 5s 9s", "K4", "K4")
    game.click("card:3s", "card:5s", "card:9s", "card:5s")
    assert raised(game) == "39"
    game.click("felt")
    assert raised(game) == "-"


@pytest.mark.parametrize("play", [lambda game: game.right_click(), lambda game: game.key(pygame.K_RETURN)])
def test_a_sweep_picks_the_straight_and_right_click_or_enter_plays_it(game, play):
    sit(game, "3s 4s 4h 5s 6s 7s Js", "K4", "K4")
    game.drag([game.where("card:3s"), game.where("card:7s")])
    play(game)
    play(game)
    assert history(game) == ["34567"]


def test_a_sweep_over_five_cards_raises_the_cheapest_that_beats(game):
    sit(game, "3s 9s Js Qs Qh Ah", "456", "459", first=2)
    game.force("9")
    game.until(lambda: "play" in game.names)
    game.drag([game.where("card:Ah"), game.where("card:9s")])
    assert raised(game) == "J"


def test_the_only_play_is_raised_once_and_a_click_out_of_habit_leaves_it_up(game):
    sit(game, "3s 5s Ah", "456", "45Q", first=2)
    game.force("Q")
    game.until(lambda: "play" in game.names)
    assert raised(game) == "A"
    game.click("card:Ah")
    assert raised(game) == "A"
    game.click("felt")
    game.wait(0.2)
    assert raised(game) == "-"


def test_an_only_play_that_is_passed_over_goes_down_again(game):
    sit(game, "35A", "456", "45Q", first=2, must_play=False)
    game.force("Q")
    game.until(lambda: raised(game) == "A")
    game.click("pass")
    game.wait(0.2)
    assert raised(game) == "-"


def test_an_illegal_play_says_which_rule_it_breaks_and_keeps_the_selection(game):
    sit(game, "7773J", "K4", "K4")
    game.select(game.held("7773"))
    game.click("play")
    assert (game.shell.toast.text, raised(game), history(game)) == ("三带一只能最后一手出", "3777", [])


def test_cards_picked_during_anothers_turn_stay_picked_through_a_forced_pass(game):
    sit(game, "3s 9s Js", "245", "467", first=1)
    game.click("card:9s")
    game.force("2")
    game.until(lambda: "play" in game.names)
    assert (raised(game), history(game)[:3]) == ("9", ["2", "-", "-"])


@pytest.mark.parametrize("speed", ["slow", "normal", "fast"])
def test_a_must_play_table_has_no_pass_button_and_shows_the_pass_within_0_6_s(game, speed):
    game.shell.change(speed=speed)
    sit(game, "345", "467", "289", first=2)
    game.force("2")
    seen = set()

    def passed():
        seen.update(game.names)
        return len(game.table.director.state.board.history) == 2

    assert game.until(passed, step=0.02) <= 0.6
    assert not seen & {"pass", "play"}


def test_where_passing_is_free_there_is_a_pass_button(game):
    sit(game, "35A", "467", "489", first=2, must_play=False)
    game.force("4")
    game.until(lambda: "pass" in game.names)
    game.click("pass")
    assert history(game) == ["4", "-"]


def test_hints_cycle_from_the_masters_choice(game):
    sit(game, "3 66 99 KK", "457", "448", first=2)
    game.force("44")
    game.until(lambda: "hint" in game.names)
    shown = []
    for _ in range(4):
        game.click("hint")
        shown.append(raised(game))
    assert (sorted(shown[:3]), shown[3]) == (["66", "99", "KK"], shown[0])
    assert shown[0] == write_ranks(tally_of(choose("master", game.host.match.deal.view())))


def test_a_play_that_risks_liability_asks_first(game):
    sit(game, "3s 5s Ah", "K", "467")
    game.click("card:3s", "play")
    assert isinstance(game.scene, Question)
    game.click("no")
    assert history(game) == []
    game.click("play", "yes")
    game.until(lambda: "next" in game.names)
    assert game.table.director.state.outcome.liable == 0
    assert {"wok", "shutout", "lose"} <= set(game.sounds)


def test_a_pass_that_risks_liability_asks_first(game):
    sit(game, "5A", "K", "467", first=2, must_play=False)
    game.force("4")
    game.until(lambda: "pass" in game.names)
    game.click("pass")
    assert isinstance(game.scene, Question)


@pytest.mark.parametrize("setting", [True, False])
def test_a_last_hand_goes_out_by_itself_as_the_setting_says(game, setting):
    game.shell.change(auto_last_hand=setting)
    sit(game, "7778", "K4", "K4")
    game.wait(2)
    assert history(game) == ["7778"] * setting


def test_sorting_by_combination_brings_the_straight_together(game):
    sit(game, "34567 5 K", "K4", "K4")

    def order():
        return "".join(repr(card)[0] for card in game.table.hand.cards)

    assert order() == "K765543"
    game.click("sort")
    assert order() == "76543K5"


def test_auto_can_be_switched_on_and_off(game):
    sit(game, "3579J", "468TK", "468TK")
    game.click("auto")
    game.until(lambda: history(game))
    assert game.table.session.auto and "play" not in game.names
    game.click("take-over")
    game.until(lambda: "play" in game.names)
    played = len(history(game))
    game.wait(5)
    assert (game.table.session.auto, len(history(game))) == (False, played)


def test_a_bomb_shakes_the_table_and_its_cash_moves_at_once(game):
    sit(game, "333359", "K4", "K4")
    game.select(game.held("3333"))
    game.click("play")
    game.until(lambda: any(game.table.director.effects.offset))
    game.until(lambda: [figure.score.value for figure in game.table.director.figures] == [20, -10, -10])
    assert "bomb" in game.sounds


def test_a_side_bet_is_chosen_before_the_cards_appear(game):
    game.click("solo", "house", "group:extras")
    game.click("side_bets:2", "use", "start")
    game.until(lambda: "bet:2" in game.names)
    assert game.table.hand.cards == []
    game.click("bet:2")
    game.wait(0.2)
    assert game.table.director.state.board.side_bets[0] == 2


def test_the_table_waits_behind_its_menu_and_asks_before_leaving(game):
    sit(game, "345", "467", "289", first=2)
    game.key(pygame.K_ESCAPE)
    game.wait(5)
    assert history(game) == []
    game.click("leave", "yes")
    assert isinstance(game.scene, Home)


def test_nothing_is_drawn_while_the_table_waits_for_the_player(game):
    game.shell.toast.show("Put away before its time", 3)
    game.shell.toast.hide()
    sit(game, "345", "467", "289")
    game.wait(2)
    game.settle()
    assert not any(game.shell.frame([], 0.1) for _ in range(20))


def test_the_result_saves_a_record_of_the_deal(game, home):
    game.click("solo", "start", "auto")
    game.skip_to_result()
    game.click("save")
    (path,) = (home / "records").iterdir()
    assert read_record(path.read_bytes()).deal == game.host.match.deal
