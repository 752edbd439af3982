import json

import pytest

from game.rules import IllegalPlay, Malformed, Refusal, read_cards, read_record, write_cards
from game.rules.record import LARGEST_RECORD
from tests.commands import SAMPLES

TEXT = (SAMPLES / "record-format-1.json").read_text(encoding="utf-8")
RECORD = read_record(TEXT.encode())
SYMBOLS = dict(zip("shcd", "♠♥♣♦", strict=True))


def changed(**fields):
    return json.dumps(json.loads(TEXT) | fields).encode()


def respelled(spell, between=" "):
    def cards(text):
        return text if text == "-" else between.join(map(spell, text.split()))

    stored = json.loads(TEXT)
    return changed(hands=[cards(hand) for hand in stored["hands"]], plays=[cards(play) for play in stored["plays"]])


def test_the_format_1_sample_opens_whole():
    assert RECORD.names == ("小虎", "玥玥", "阿喆")
    assert (RECORD.stake, RECORD.deal.board.side_bets, RECORD.deal.rules.heart_ten) == (10, (1, 0, 2), True)
    assert RECORD.settlement.points == (-330, 570, -240)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk"])
def test_a_record_reads_the_same_in_any_encoding_with_crlf(encoding):
    assert read_record(TEXT.replace("\n", "\r\n").encode(encoding)) == RECORD


@pytest.mark.parametrize(
    ("spell", "between"),
    [
        (str.upper, ","),
        (str.lower, ""),
        (lambda card: card.replace("T", "10"), ", "),
        (lambda card: SYMBOLS[card[1]] + card[0].replace("T", "10"), ""),
        (lambda card: card[0] + SYMBOLS[card[1]] + "\ufe0f", "、"),
        (lambda card: "".join(chr(ord(letter) + 0xFEE0) for letter in card), "，\u3000"),
    ],
)
def test_a_record_reads_the_same_in_any_spelling(spell, between):
    assert read_record(respelled(spell, between)) == RECORD


def test_ranks_alone_do_unless_a_suit_matters():
    ranks_only = json.loads(respelled(lambda card: card[0], ""))
    with pytest.raises(Malformed, match="heart_ten"):
        read_record(json.dumps(ranks_only).encode())
    ranks_only["options"]["heart_ten"] = False
    with_suits = read_record(changed(options=ranks_only["options"]))
    assert read_record(json.dumps(ranks_only).encode()).settlement == with_suits.settlement


def test_cards_are_written_one_way():
    assert write_cards(read_cards("♦a, 10h ３ｓ")) == "3s Th Ad"


def test_an_illegal_play_is_refused_by_number_and_rule():
    plays = json.loads(TEXT)["plays"]
    with pytest.raises(IllegalPlay) as refused:
        read_record(changed(plays=[*plays, "-"]))
    assert (refused.value.number, refused.value.reason) == (len(plays) + 1, Refusal.DEAL_OVER)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (TEXT.encode()[:300], "truncated"),
        *((TEXT.encode("utf-16")[:end], "cut short") for end in (31, 301, 901)),
        (b"[" * 100_000, "nested"),
        (b" " * (LARGEST_RECORD + 1), "256 KB"),
        (b"[1]", "object"),
        (changed(format=3, shiny=True), "newer version"),
        (changed(stakes=5), "stakes"),
        (changed(stake=0), "stake"),
        (changed(first=7), "first"),
        (changed(first=(RECORD.deal.board.first + 1) % 3), "card that leads"),
        (changed(opening="Ah"), "opening"),
        (changed(format=2, bidder=1), "no shutout_bid"),
        (changed(format=2, bidder=3, options={"shutout_bid": True}, side_bets=None), "bidder must be a seat"),
        (changed(names=["a"]), "names"),
        (changed(options={"players": 4}), "players=4"),
        (changed(hands=["3s", "4s", "5s"]), "instead of 16"),
        (changed(hands=json.loads(TEXT)["hands"][:1] * 3), "more often"),
        (changed(plays=["3x"]), "Play 1 is not"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_names_its_cause(data, cause):
    with pytest.raises(Malformed, match=cause):
        read_record(data)


def test_an_unfinished_record_opens_but_has_no_settlement():
    record = read_record(changed(plays=json.loads(TEXT)["plays"][:2]))
    with pytest.raises(Malformed, match="after play 2"):
        _ = record.settlement


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ('{"names": ["玥玥"],\r\n"first": 0，\r\n}', "line 2 has the Chinese mark ，"),
        ('{"names": ["玥玥"],\n\n"plays": [“过”]}', "line 3 has the Chinese mark “"),
        ('{"names": ["玥玥"],\n"first": 0,}', "at line 2: trailing comma"),
        ('```json\n{"names": ["玥玥"]}\n```', "Markdown fence"),
        ('牌谱：\r\n  ~~~\r\n{"first": 0}\r\n~~~', "Markdown fence"),
        ('// 除夕\n{"first": 0}', "Line 1 has a comment"),
        ('{"names": ["玥玥"],\n"first": 0, # 玥玥先出\n"plays": []}', "Line 2 has a comment"),
        ('{"names": ["玥玥"],\n"first": 0 /* 先出 */}', "Line 2 has a comment"),
        ('{"first": 0}\n\n// 完', "Line 3 has a comment"),
    ],
)
def test_a_slip_in_json_typed_by_hand_is_named_with_its_line(typed, cause):
    with pytest.raises(Malformed, match=cause):
        read_record(typed.encode("gbk"))
