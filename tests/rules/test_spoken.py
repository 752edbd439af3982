import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli.engine_requests import answer
from game.rules import Malformed, read_record
from game.rules.spelling import spell
from game.text.language import translator
from tests.commands import paodekuai

SPOKEN = {
    "format": 1,
    "rules": "classic-free",
    "first": 0,
    "hands": ["336789TJQKKKKAA2", "3445566778899TTJ", "344556789TJJQQQA"],
    "plays": ["67890JQ", "过", "不要", "AA", "pass", "过", "黑桃2", "过", "过", "KKKK", "过", "过", "33"],
}


def ask(language="en", **request):
    return answer(translator(language), json.dumps(request).encode())


def test_a_deal_written_down_as_it_was_called_settles_everywhere(tmp_path):
    (file := tmp_path / "deal.json").write_text(json.dumps(SPOKEN, ensure_ascii=False), "gbk")
    assert read_record(file.read_bytes()).settlement.points == (84, -42, -42)
    settled = {"winner": 0, "points": [84, -42, -42]}
    assert ask(ask="settle", record=SPOKEN) == json.loads(paodekuai("replay", file, "--json")[1]) == settled


@pytest.mark.parametrize("aces", ["红心A 方片A", "梅花A 方片A", "A 红心A", "方片A A"])
def test_a_hand_given_by_ranks_holds_the_suits_that_it_plays(aces):
    plays = [{"AA": aces, "33": "方片3 黑3", "过": "p", "黑桃2": "黑2"}.get(play, play) for play in SPOKEN["plays"]]
    assert ask(ask="settle", record=SPOKEN | {"plays": plays}) == {"winner": 0, "points": [84, -42, -42]}
    assert ask(ask="judge", rules="classic", hand="33AA", play=aces) == {"legal": True, "kind": "pair"}


def test_one_card_named_twice_is_no_pair():
    assert ask(ask="judge", rules="classic", hand="33AA", play="红心A 红心A")["code"] == "not_held"


@pytest.mark.parametrize(
    ("plays", "hand", "number"),
    [(["红心6", "红心6"], "", 2), (["红心A"], "336789TJQKKKK2 梅花A 方片A", 1)],
)
def test_a_suit_that_is_known_to_be_elsewhere_is_still_refused(plays, hand, number):
    record = SPOKEN | {"plays": plays, "hands": [hand or SPOKEN["hands"][0], *SPOKEN["hands"][1:]]}
    assert f"Play {number} is illegal" in ask(ask="settle", record=record)["error"]


def test_the_engine_takes_spoken_cards_in_every_field():
    holding = {"rules": "classic-free", "hand": "对3 对勾 三个圈", "over": "对0"}
    assert ask(ask="legal", **holding) == {"plays": ["JJ", "QQ"], "pass": True}
    assert ask(ask="judge", play="一对圈", **holding) == {"legal": True, "kind": "pair"}
    assert ask(ask="judge", play="不要", **holding) == {"legal": True, "kind": "pass"}
    chosen = {"ask": "choose", "rules": "classic", "level": "easy", "seat": 2, "first": 0, "hand": SPOKEN["hands"][2]}
    assert ask(plays=["对老K", "要不起"], **chosen) == ask(plays=["KK", "-"], **chosen) == {"play": "-"}


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        *[(word, "") for word in ("过", "過", "不要", "不出", "要不起！", " Pass ", "ＰＡＳＳ", "p", "P", "—", "－")],
        ("67890jq", "6 7 8 9 T J Q"),
        ("9100J", "9 T T J"),
        ("0h 10s", "Th Ts"),
        ("6789OJQ", "6 7 8 9 T J Q"),
        ("oo 1O 对o ♥O", "T T T T T Th"),
        ("黑桃2", "2s"),
        ("黑2", "2s"),
        ("黑三 黑 A 黑梅4 方5梅6红方7", "3s As 4c 5d 6c 7d"),
        ("红心 十，方片儿 勾；草花圈", "Th Jd Qc"),
        ("黑桃3红桃4", "3s 4h"),
        ("3黑桃4红桃", "3s 4h"),
        ("33红桃4", "3 3 4h"),
        ("八九十勾圈凯尖", "8 9 T J Q K A"),
        ("老k 皮蛋 丁 尖儿 老二", "K Q J A 2"),
        ("对A", "A A"),
        ("对儿二", "2 2"),
        ("对10", "T T"),
        ("对三对四", "3 3 4 4"),
        ("三个K带一对5", "K K K 5 5"),
        ("3个3带两张9", "3 3 3 9 9"),
        ("三个三带四", "3 3 3 4"),
        ("333带4", "3 3 3 4"),
        ("KKK带2", "K K K 2"),
        ("仨勾俩六", "J J J 6 6"),
        ("四个十", "T T T T"),
        ("一张方块七", "7d"),
        ("777+45", "7 7 7 4 5"),
        ("9-10-J-Q-K", "9 T J Q K"),
    ],
)
def test_cards_are_read_as_they_are_said(text, cards):
    assert " ".join(map(str, spell(text))) == cards


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("has a 1", ["1", "11", "9 12", "一", "对1"]),
        ("one card or two", ["十三", "对十二"]),
        ("two suits", ["红2", "红十", "桃3"]),
        ("all those between", ["3-7", "3到7", "十到尖", "7~3"]),
        ("kind of play", ["三带二", "3带2", "四带三", "三带一 KKK4", "炸弹K", "连对345", "顺子"]),
        ("number of cards", ["KKK带二", "三个K带一"]),
        ("just one rank", ["对345", "对33", "3对", "三对456", "对 A"]),
        ("no jokers", ["大王", "王炸", "joker"]),
        ("stand alone", ["过 过", "33 pass", "33 p", "3 - 7"]),
        ("not a card", ["黑桃", "2 黑桃", "你好", "带", "x"]),
    ],
)
def test_what_is_ambiguous_is_refused_with_the_cause(cause, texts):
    for text in texts:
        with pytest.raises(Malformed, match=cause):
            spell(text)


def test_a_records_refusal_gives_the_play_and_the_cause_in_the_readers_language():
    error = ask("zh", ask="settle", record=SPOKEN | {"plays": ["33", "过", "红2"]})["error"]
    assert error == "第 3 手不是有效的牌：“红2”分不清是哪种花色，请把花色写全"


@given(st.lists(st.sampled_from([*"0123TKsh♥ -带对个张一二三十勾红过儿", "黑桃", "老"]), max_size=6).map("".join))
def test_any_text_is_cards_a_pass_or_a_refusal(text):
    try:
        cards = spell(text)
    except Malformed as error:
        assert str(error)
    else:
        assert cards or text.strip() in ("-", "过")
