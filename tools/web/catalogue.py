"""The page's catalogue.js: the words, names and limits that it shares with the rest of the game.

The Chinese that only the front page and the parts that load later need is in later-words.js, and what only a
career's pages need is in career-catalogue.js.
"""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

import msgspec

from game import __version__
from game.career.cosmetics import of_kind
from game.career.journey.goals import STARS
from game.coach.habits import RIGHTS_TO_LEARN
from game.protocol.actions import LONGEST_CHAT
from game.protocol.career import STAGES_DEAL
from game.protocol.daily import LONGEST_PASTE
from game.protocol.online import CODE_DIGITS
from game.protocol.props import PROPS
from game.protocol.values import CLOCKS, LEVELS, LONGEST_NAME, LONGEST_PIN, MASCOTS, PROTOCOL, Face, Terms
from game.rules import Kind
from game.rules.cards import DECKS, HAND_SIZES, RANKS, SUITS, Cards
from game.runtime.assets import PAGE, SOUNDS
from game.text.character_words import CHALLENGER_NAMES, NAMES
from game.text.lan_words import AWARDS, DISCONNECT_REASONS, FORMAT_LINES, FORMAT_NAMES, PHRASES, QUESTIONS
from game.text.language import Translate, translator
from game.text.words import kind_name, level_name, player_name
from game.ui.dialogs.rules_choice import DEAL_COUNTS
from game.ui.engine.audio import VOICES
from game.ui.screens.journey.road import CENTRES
from game.ui.screens.lan.room_setup import STAKES

CATALOGUE, LATER_WORDS = PAGE / "catalogue.js", PAGE / "later-words.js"
CAREER_CATALOGUE = PAGE / "career-catalogue.js"
_HEADER = "// Written by `python -m tools.translations`.\n\n"
_IMPORT = re.compile(r'^import [^;]*?"(\.[^"]+)";', re.MULTILINE)


def catalogues(page_texts: Mapping[Path, list[str]], chinese: dict[str, str]) -> dict[Path, str]:
    def texts_in(wanted: Callable[[Path], bool]) -> set[str]:
        return {text for path, texts in page_texts.items() if wanted(path.resolve()) for text in texts}

    def adding(texts: set[str], **others: dict[str, str]) -> str:
        tables = {**others, "CHINESE": {text: chinese[text] for text in sorted(texts)}}
        added = (
            f"Object.assign({name}, {json.dumps(each, ensure_ascii=False, indent=2)});\n"
            for name, each in tables.items()
        )
        return f'{_HEADER}import {{ {", ".join(tables)} }} from "./catalogue.js";\n\n{"".join(added)}'

    first = texts_in(_loaded_with(PAGE / "main.js").__contains__)
    shared = texts_in(lambda path: path.parent.name != "career" and path.name != "me.js")
    of_a_career = texts_in(lambda _path: True) - shared | set(CHALLENGER_NAMES.values())
    values = {"ROAD": CENTRES, "RIGHTS_TO_LEARN": RIGHTS_TO_LEARN, "STARS": STARS, "STAGES_DEAL": STAGES_DEAL}
    values["LONGEST_PASTE"] = LONGEST_PASTE
    exports = "".join(_export(name, value) for name, value in values.items())
    return {
        CATALOGUE: _catalogue(first, chinese),
        LATER_WORDS: f"{adding((shared | {each.name for each in of_kind('prop')}) - first)}\n{_props()}",
        CAREER_CATALOGUE: f"{adding(of_a_career, CHARACTERS=CHALLENGER_NAMES)}\n{exports}",
    }


def _props() -> str:
    props = {each.key: PROPS[each.key]._asdict() | {"name": each.name, "price": each.price} for each in of_kind("prop")}
    fields = "{sprite: string, manner: string, sound: string, name: string, price: number}"
    return f"/** @type {{Record<string, {fields}>}} */\n{_export('PROPS', props)}"


def _export(name: str, value: object) -> str:
    indent = 2 if isinstance(value, dict) else None
    return f"export const {name} = {json.dumps(value, ensure_ascii=False, indent=indent)};\n"


def _loaded_with(module: Path) -> set[Path]:
    found, waiting = set[Path](), [module.resolve()]
    while waiting:
        if (path := waiting.pop()) not in found:
            found.add(path)
            waiting += [(path.parent / name).resolve() for name in _IMPORT.findall(path.read_text(encoding="utf-8"))]
    return found


def _ranks_among(cards: Cards) -> str:
    return "".join(RANKS[rank] for rank in sorted({card.rank for card in cards}))


def _catalogue(page_texts: Iterable[str], chinese: dict[str, str]) -> str:
    _: Translate = translator("en")
    worded: dict[str, dict[str, str]] = {
        "AWARDS": {str(kind): title for kind, (title, _line) in AWARDS.items()},
        "AWARD_LINES": {str(kind): line for kind, (_title, line) in AWARDS.items()},
        "FORMATS": {str(format): text for format, text in FORMAT_NAMES.items()},
        "FORMAT_LINES": {str(format): text for format, text in FORMAT_LINES.items()},
        "KINDS": {kind: kind_name(_, kind) for kind in Kind},
        "LEVELS": {level: level_name(_, level) for level in LEVELS},
        "MASCOTS": {mascot: player_name(_, Face(mascot)) for mascot in MASCOTS},
        "PHRASES": {str(phrase): text for phrase, text in PHRASES.items()},
        "DISCONNECT_REASONS": {str(trouble): text for trouble, text in DISCONNECT_REASONS.items()},
    }
    asked = (text for question in QUESTIONS.values() for text in question)
    texts = sorted(
        {*page_texts, *asked, *NAMES.values(), *(text for table in worded.values() for text in table.values())}
    )
    values = {
        "VERSION": __version__,
        "PROTOCOL": PROTOCOL,
        "LONGEST_NAME": LONGEST_NAME,
        "LONGEST_PIN": LONGEST_PIN,
        "LONGEST_CHAT": LONGEST_CHAT,
        "CODE_DIGITS": CODE_DIGITS,
        "DEFAULT_DEALS": next(field.default for field in msgspec.structs.fields(Terms) if field.name == "deals"),
        "DEAL_COUNTS": DEAL_COUNTS,
        "STAKES": STAKES,
        "CLOCKS": CLOCKS,
        "RANKS": RANKS,
        "SUITS": SUITS,
        "EFFECTS": sorted(path.stem for path in SOUNDS.glob("*.wav")),
        "VOICES": VOICES,
        "QUESTIONS": QUESTIONS,
        **worded,
    }

    return "".join(
        [
            _HEADER,
            *(_export(name, value) for name, value in values.items()),
            "/** @type {Record<number, number>} */\n",
            _export("HAND_SIZES", HAND_SIZES),
            "/** @type {Record<number, string>} */\n",
            _export("DECK_RANKS", {size: _ranks_among(cards) for size, cards in DECKS.items()}),
            "/** @type {Record<string, string>} */\n",
            _export("CHARACTERS", NAMES),
            "/** @type {Record<string, string>} */\n",
            _export("CHINESE", {text: chinese[text] for text in texts}),
        ]
    )
