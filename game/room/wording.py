"""A room's terms in both languages, for clients that know no rule."""

from functools import lru_cache

import msgspec

from game.protocol.notices import Chapter, Entry, Rulebook
from game.protocol.room import About
from game.protocol.values import Format, Terms, Words
from game.rules import RuleSet
from game.text import rulebook
from game.text.lan_words import FORMAT_NAMES, terms_lines
from game.text.language import in_both, translator
from game.text.rule_words import changes_text, passing_text, rules_name


def about(terms: Terms) -> About:
    return _about(terms.rules, msgspec.json.encode(terms))


@lru_cache(maxsize=4)
def _about(rules: RuleSet, written: bytes) -> About:
    terms = msgspec.json.decode(written, type=Terms)
    lines = [[*terms_lines(_, terms), changes_text(_, rules)] for _ in map(translator, ("zh", "en"))]
    told = tuple(Words(zh, en) for zh, en in zip(*lines, strict=True) if en)
    return About(in_both(rules_name, rules), in_both(passing_text, rules), told)


def caption(terms: Terms, format: Format) -> Words:
    return in_both(
        lambda _: " · ".join(
            (rules_name(_, terms.rules), _("stake {stake}", stake=terms.stake), _(FORMAT_NAMES[format]))
        )
    )


@lru_cache(maxsize=2)
def rulebook_for(rules: RuleSet) -> Rulebook:
    chapters = []
    for name in ("basics", "combinations", "scoring"):
        title, write = rulebook.CHAPTERS[name]
        pairs = zip(write(translator("zh"), rules), write(translator("en"), rules), strict=True)
        entries = tuple(Entry(Words(zh.title, en.title), Words(zh.text, en.text), en.cards) for zh, en in pairs)
        chapters.append(Chapter(Words(translator("zh")(title), title), entries))
    return Rulebook(tuple(chapters))
