import io
import re
from string import Formatter

import pytest
from babel.messages.mofile import read_mo
from fontTools.ttLib import TTFont

from game.protocol.values import PLACES
from game.rules import PRESETS, IllegalPlay, settle
from game.rules.ruleset import CHOICES, OPTIONS
from game.runtime.assets import SPRITES
from game.text.language import system_language, translator
from game.text.option_words import OPTION_WORDS
from game.text.rule_words import PRESET_WORDS, REGIONS
from game.text.statement import statement
from game.text.words import error_text
from tests.commands import ROOT
from tests.deals import deal_of
from tools.translations import CHINESE, first_form, source_texts

ZH, EN = translator("zh"), translator("en")
MESSAGES = read_mo(io.BytesIO(CHINESE.with_suffix(".mo").read_bytes()))
COMPILED = {first_form(message.id): first_form(message.string) for message in MESSAGES if message.id}


def blanks(template):
    return {field for _, field, _, _ in Formatter().parse(template) if field}


def test_every_text_has_a_compiled_translation_with_the_same_blanks():
    texts = {first_form(m.id): m.id[-1] if m.pluralizable else m.id for m in source_texts() if m.id}
    assert len(texts) > 200
    assert [key for key, text in texts.items() if key not in COMPILED or blanks(text) != blanks(COMPILED[key])] == []


@pytest.mark.parametrize("font", ["bold.otf", "black.otf"])
def test_the_fonts_hold_every_character_of_both_languages(font):
    needed = set("".join([*COMPILED, *COMPILED.values()])) - {"\n"}
    with TTFont(SPRITES / "fonts" / font) as file:
        assert needed - set(map(chr, file.getBestCmap())) == set()


@pytest.mark.parametrize(("name", "language"), [("zh_CN.UTF-8", "zh"), ("zh_TW", "zh"), ("fr_FR", "en")])
def test_the_command_line_follows_the_systems_language(monkeypatch, name, language):
    monkeypatch.setenv("LANGUAGE", name)
    assert system_language() == language


@pytest.mark.parametrize(
    ("rules", "play", "text"),
    [
        ("classic", "7773", "三带一只能最后一手出"),
        ("guanpai", "7773", "三张要么不带，要么带两张"),
        ("chaoshan", "77734", "三张只能带一对"),
        ("guanpai", "9999", "炸弹必须带一张，最后一手除外"),
        ("chaoshan", "342", "顺子里的 2 只能接在 A 后面"),
        ("classic", "3456", "顺子至少要五张"),
        ("classic", "34562", "顺子不能带 2"),
        ("classic", "999934", "本桌规则不能出四带二"),
    ],
)
def test_a_refusal_names_the_rule_in_force(rules, play, text):
    with pytest.raises(IllegalPlay) as refused:
        deal_of("345677799992", "K", "K", rules=rules).after(play)
    assert error_text(ZH, refused.value) == f"第 1 手不合规则：{text}"


def test_the_statement_shows_every_multiplier_and_who_pays():
    deal = deal_of("3333 5A", "Th", "46", heart_ten=True, side_bets=[1, 2], bets=(0, 1, 2))
    settlement = settle(deal.after("3333", "-", "-", "5", "T"), 10)
    assert [statement(EN, settlement, seat, "ABC") for seat in range(3)] == [
        [
            "1 left × 2 (♥10) + 1 (side bets) = 3",
            "Pays for all: 3 + 11 = 14",
            "(−14 cards, +20 bomb cash) × stake 10 = +60",
        ],
        ["Collects 3 + 11 = 14", "(+14 cards, −10 bomb cash) × stake 10 = +40"],
        [
            "2 left × 2 (shut out) × 2 (♥10) + 3 (side bets) = 11",
            "Paid by A",
            "(0 cards, −10 bomb cash) × stake 10 = −100",
        ],
    ]


def test_every_preset_and_option_has_its_words():
    assert (set(PRESET_WORDS), set(OPTION_WORDS)) == (set(PRESETS), set(OPTIONS))
    assert [preset for region in REGIONS for preset in region.presets] == list(PRESETS)
    assert all(set(OPTION_WORDS[option].choices) == set(choices) for option, choices in CHOICES.items())


def test_only_the_presets_own_definitions_name_a_preset():
    named = re.compile("|".join(f"[\"']{preset}[\"']" for preset in PRESETS if preset not in PLACES))
    files = {path.name for path in (ROOT / "game").rglob("*.py") if named.search(path.read_text(encoding="utf-8"))}
    assert files == {"ruleset.py", "rule_words.py", "stages.py", "day.py", "decor.py", "format_1.py"}
