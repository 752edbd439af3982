import pytest

from game.protocol.actions import Say, Throw
from game.protocol.notices import Chat
from game.rules import Deal, rule_set
from game.store.settings import Mix
from game.text.language import translator
from game.text.statement import in_words
from game.ui.dialogs.dialog import Question
from game.ui.engine.canvas import Canvas
from game.ui.engine.language import spoken
from game.ui.engine.lettering import Text
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Plate
from game.ui.screens.home.scene import Home
from game.ui.table.layout import lay_out
from game.ui.widgets import decor
from game.ui.widgets.cards import CardFace
from tests.deals import deal_of
from tests.ui.test_table import history, raised, sit
from tests.xvfb import pixel

pytestmark = pytest.mark.usefixtures("no_search")


@pytest.fixture
def drawn(game, monkeypatch):
    """The next frame's pictures of one kind, each with its place."""

    def pictures(kind):
        found = []
        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "draw", lambda _self, picture, at, *_, **__: found.append((picture, at)))
            game.redraw()
        return [(picture, at) for picture, at in found if isinstance(picture, kind)]

    return pictures


@pytest.fixture
def words(drawn):
    return lambda: [picture.text for picture, _at in drawn(Text)]


def lose(game):
    game.sit(deal_of("345", "A", "467", first=1), stake=10)
    game.force("A")
    game.skip_to_result()


@pytest.mark.parametrize(("gap", "left"), [(0.2, "3"), (0.6, "-")])
def test_a_double_click_raises_a_card_and_a_later_click_lowers_it(game, gap, left):
    sit(game, "3s 5s 9s", "K4", "K4")
    game.double_click(game.where("card:3s"), gap)
    assert raised(game) == left


def test_a_double_click_on_play_does_not_accept_paying_for_all(game):
    sit(game, "3s 5s Ah", "K", "467")
    game.click("card:3s")
    game.double_click(at := pixel(980, 556), 0.3)  # On both 出牌 and 仍然出牌.
    assert (type(game.scene), history(game)) == (Question, [])
    game.drag([at])
    assert history(game) == ["3"]


def test_a_double_click_flips_a_switch_once_and_steps_a_stepper_twice(game):
    game.click("solo")
    game.wait(0.3)
    game.double_click(game.where("practice"))
    game.double_click(game.where("deals:previous"))
    assert (game.shell.settings.practice, game.shell.settings.deals) == (True, 8)


def test_the_hand_turns_round_as_soon_as_the_setting_does(game):
    sit(game, "34567 5 K", "K4", "K4")
    game.shell.change(low_first=True)
    game.wait(0.1)
    assert "".join(repr(card)[0] for card in game.table.hand.cards) == "345567K"


def test_house_rules_are_never_dropped_unasked(game):
    game.shell.change(table=(mine := Mix.of(rule_set(heart_ten=True))))
    game.click("solo", "preset:classic", "preset:hunan16")
    assert "红桃10" in game.scene.text
    game.click("no")
    assert game.shell.settings.table == mine
    game.click("preset:hunan16", "yes")
    assert game.shell.settings.table.rule_set == rule_set("hunan16")


def test_the_table_and_its_rules_page_name_the_options_that_differ(game, words):
    sit(game, "345", "467", "289", split_bombs=False)
    assert "拆炸弹：不可拆" in words()
    game.click("terms")
    assert {"玩法规则", "拆炸弹：不可拆"} <= set(words())


def test_options_that_change_nothing_say_so(game, words):
    game.click("solo", "house", "group:kickers")
    assert "只在三张“必带两张”时有用" not in words()
    game.click("triples:pair")
    assert words().count("只在三张“必带两张”时有用") == 2


def test_a_choice_that_clashes_is_made_with_what_it_needs_or_not_at_all(game, words):
    game.click("solo", "house", "players:4")
    assert {"每人张数：13", "四个人要用 40 张或 52 张的牌"} <= set(words())
    game.click("no")
    assert game.scene.rules == rule_set()
    game.click("players:4", "yes", "use")
    assert game.shell.settings.table.rule_set == rule_set(players=4, deck=52)


def test_the_prompt_names_what_binds_a_lead(game, words):
    deal = Deal.written(rule_set(open_with_lowest=True), ("3s 5s 9s", "K4", "K4"), None)
    for opening, prompt in ((deal, "你先出，要带上 ♠3"), (deal_of("359", "K", "K4"), "你先出，下家只剩一张了")):
        game.sit(opening)
        game.wait(0.2)
        assert prompt in words()
        game.table.close()


def test_the_language_changes_only_once_that_is_agreed_to(game):
    game.double_click(game.where("language"))
    assert "English" in game.scene.text and "英文" in game.scene.text
    game.click("no")
    assert spoken() == "zh"
    game.click("language", "yes")
    assert spoken() == "en"


def test_the_result_leads_back_to_the_table_and_home_and_a_practice_plate_has_no_coin(game, words, drawn):
    lose(game)
    game.click("close")
    game.wait(3, 0.25)
    assert "next" not in game.names and "−60 分" in words()
    assert [picture for picture, _at in drawn(Sprite) if picture.name == "icons/coin"] == []
    game.click("result", "leave", "yes")
    assert isinstance(game.scene, Home)


def test_props_bubbles_and_toasts_stay_off_the_scores(game, drawn):
    lose(game)
    game.table.talk.hear(Chat(1, Throw("egg", 2)))
    game.table.talk.hear(Chat(1, Say("好牌")))
    game.shell.toast.show("保存了")
    game.wait(0.8)
    order = drawn((Sprite, Text, Plate))
    panel = max(place for place, (each, _at) in enumerate(order) if isinstance(each, Plate) and each.width == 1528)
    assert "effects/egg-splat" in [getattr(each, "name", "") for each, _at in order[:panel]]
    over = {each.text: at[1] for each, at in order[panel:] if isinstance(each, Text)}
    assert over["好牌"] < 90 and over["保存了"] < 90


@pytest.mark.parametrize(("stays", "number"), [(False, 2), (True, 1)])
def test_the_next_deal_can_come_by_itself_unless_the_player_looks_at_something(game, stays, number):
    game.shell.change(auto_next_deal=True, speed="turbo")
    lose(game)
    game.wait(3, 0.25)
    assert game.table.director.state.number == 1
    if stays:
        game.click("close", "result")
    game.wait(1.5, 0.25)
    assert game.table.director.state.number == number


def test_only_a_two_seat_table_has_no_chairs(game):
    def chair(*hands):
        game.sit(deal_of(*hands))
        canvas = Canvas(game.window.size, game.shell.pictures, game.shell.settings)
        lay_out(1600, 900, len(hands)).backdrop.draw(canvas, decor.room(canvas.place))
        game.table.close()
        return [canvas.painted().get_at((round(x * canvas.scale), round(360 * canvas.scale))) for x in (180, 1420)]

    assert all(red > 2.5 * green for red, green, *_ in chair("34", "56", "78"))
    assert all(red < 2.5 * green for red, green, *_ in chair("34", "56"))


def test_large_print_has_larger_cards_and_a_slower_pace(game, drawn):
    sit(game, "345", "467", "289", first=2)
    game.force("8")
    game.wait(0.35, 0.05)
    usual = game.table.rate, {face.width for face, _at in drawn(CardFace) if face.card is not None}
    game.shell.change(large_print=True)
    large = game.table.rate, {face.width for face, _at in drawn(CardFace) if face.card is not None}
    assert (usual, large) == ((1, {88, 130}), (0.75, {120, 160}))
    counts = [(text, at) for text, at in drawn(Text) if text.text in ("2", "3") and text.style.size > 40]
    discs = {tuple(at) for plate, at in drawn(Plate) if plate.width == plate.height}
    assert [text.style.colour for text, _at in counts] == ["#FFFFFF"] * 2  # Dark on a white oblong would be a card.
    assert {tuple(at) for _text, at in counts} <= discs


def test_large_print_gives_the_result_in_words_before_the_arithmetic(game, words):
    game.shell.change(large_print=True)
    lose(game)
    assert in_words(translator("zh"), game.table.director.state.outcome, 0, None) == ("输了 60 分", "剩 3 张 · 被全关")
    assert "输了 60 分" in words() and not any("×" in text for text in words())
    game.click("sums")
    assert "−6 × 底分 10 = −60" in words()
