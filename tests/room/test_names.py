import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.protocol.actions import LONGEST_CHAT, Say
from game.protocol.limits import plain
from game.room.chat import Moderator
from game.room.member import Member
from game.rules.graphemes import clipped, graphemes, is_simple

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WHOLE = [FAMILY, SCOTLAND, "👍🏽", "🇨🇳", "❤\ufe0f", "1\ufe0f\u20e3", "🩷", "ễ", "민", "𠮷", "น้ำ", "•\u0300", "a"]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("".join(WHOLE), "".join(WHOLE)),
        ("Nguye\u0302\u0303n \u1106\u1175\u11ab", "Nguyễn 민"),
        ("小\u200d明\ufe0f\u202e\u3164", "小明"),
        ("x" + "\u0336" * 30, "x" + "\u0336" * 3),
        ("\ufe0f\u200d \u0301\ud83d", ""),
        ("a \u200b b", "a b"),
    ],
)
def test_a_name_keeps_what_shows_and_loses_what_hides_or_spills(typed, kept):
    assert plain(typed) == kept


@given(st.lists(st.sampled_from(WHOLE), max_size=8), st.integers(0, 20))
def test_a_limit_keeps_as_many_whole_characters_as_fit(letters, longest):
    fitting = [start for count in range(len(letters) + 1) if len(start := "".join(letters[:count])) <= longest]
    assert graphemes("".join(letters)) == letters
    assert clipped("".join(letters), longest) == plain("".join(letters), longest) == fitting[-1]


def test_the_characters_that_skip_the_library_never_join():
    import regex

    simple = [c for c in map(chr, range(0x10000)) if is_simple(c)]
    assert len(regex.findall(r"\X", "".join(c * 2 for c in simple))) == 2 * len(simple)


def test_a_number_after_a_shared_name_displaces_a_whole_character(room):
    rig = room()
    rig.join(name := "一家" + FAMILY * 2)
    assert [person.name for person in rig.join(name).room.people[1:]] == [name, f"一家{FAMILY} 2"]


def test_chat_that_grows_when_normalised_stays_within_the_wires_limit():
    said = Moderator().hear(Member(0, "fox", "", ""), Say("\u0958" * LONGEST_CHAT), (), 0, False)
    assert said.what.text == "\u0915\u093c" * (LONGEST_CHAT // 2)
