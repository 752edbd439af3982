"""A room's terms in both languages, for clients that know no rule."""

from collections.abc import Mapping
from functools import lru_cache

from game.protocol.notices import Chapter, Entry, Rulebook, Shelf, Shelved
from game.protocol.room import About
from game.protocol.values import Format, Terms, Words
from game.rules import PRESETS, RuleSet
from game.text import rulebook
from game.text.lan_words import FORMAT_NAMES, terms_lines
from game.text.language import Translate, in_both, translator
from game.text.rule_words import PRESET_WORDS, changes_text, passing_text, rules_name


def about(terms: Terms) -> About:
    rules = terms.rules
    lines = [[*terms_lines(_, terms), changes_text(_, rules)] for _ in map(translator, ("zh", "en"))]
    told = tuple(Words(zh, en) for zh, en in zip(*lines, strict=True) if en)
    return About(in_both(rules_name, rules), in_both(passing_text, rules), told)


def caption(terms: Terms, format: Format) -> Words:
    def parts(_: Translate) -> tuple[str, ...]:
        return rules_name(_, terms.rules), _("stake {stake}", stake=terms.stake), _(FORMAT_NAMES[format])

    return in_both(lambda _: " · ".join(parts(_)))


@lru_cache(maxsize=2)
def rulebook_for(rules: RuleSet) -> Rulebook:
    chapters = []
    for name in ("basics", "combinations", "scoring"):
        title, write = rulebook.CHAPTERS[name]
        pairs = zip(write(translator("zh"), rules), write(translator("en"), rules), strict=True)
        entries = tuple(
            Entry(Words(zh.title, en.title), Words(zh.text, en.text), en.cards, en.emblem, en.answers)
            for zh, en in pairs
        )
        chapters.append(Chapter(Words(translator("zh")(title), title), entries))
    return Rulebook(tuple(chapters))


def shelf_of(saved: Mapping[str, RuleSet], current: RuleSet) -> Shelf:
    named = [(in_both(rules_name, rules), rules) for rules in PRESETS.values()]
    named += [(Words(name, name), rules) for name, rules in saved.items()]
    if all(rules != current for _name, rules in named):
        named.insert(0, (in_both(rules_name, current), current))
    return Shelf(tuple(Shelved(name, in_both(gist, rules), rules.preset, rules.options) for name, rules in named))


def gist(_: Translate, rules: RuleSet) -> str:
    size = _("{players} players · {size} cards each", players=rules.players, size=rules.hand_size)
    return f"{size} · {changes_text(_, rules) or _(PRESET_WORDS[rules.preset].line)}"
