"""What the family's nights add up to."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import Literal

import msgspec

from game.protocol.values import Mascot, Words
from game.store.ledger import Result, StoredNight

NIGHTS_LISTED, NIGHTS_CHARTED = 100, 30
_SUMMED = ("deals", "wins", "bombs", "shutouts", "liabilities", "points")


class Rival(msgspec.Struct, frozen=True):
    name: str
    deals: int
    won: int
    lost: int


class Page(msgspec.Struct, frozen=True):
    """One person. `curve` is their total before and after each of the latest nights, and `came` says to which."""

    name: str
    mascot: Mascot
    nights: int
    titles: int
    curve: list[int]
    came: list[bool]
    rivals: list[Rival]
    deals: int
    wins: int
    bombs: int
    shutouts: int
    liabilities: int
    points: int


class NightLine(msgspec.Struct, frozen=True):
    id: str
    at: str
    caption: Words
    people: int
    champion: str
    mascot: Mascot
    points: int
    struck: bool


class Feat(msgspec.Struct, frozen=True):
    kind: Literal["best_night", "best_deal", "most_titles"]
    name: str
    mascot: Mascot
    amount: int


class Summary(msgspec.Struct, frozen=True):
    """`pages` is best first, and `latest` newest first. `nights` counts those that are not struck out."""

    pages: list[Page]
    latest: list[NightLine]
    feats: list[Feat]
    nights: int


def summarise(stored: Sequence[StoredNight]) -> Summary:
    stored = [night for night in stored if night.results]
    nights = [night for night in stored if not night.struck]
    results = defaultdict[str, dict[int, Result]](dict)
    duels = defaultdict[str, defaultdict[str, list[tuple[int, int, int]]]](lambda: defaultdict(list))
    for number, night in enumerate(nights):
        for result in night.results:
            results[result.name][number] = result
        for duel in night.duels:
            duels[duel.first][duel.second].append((duel.deals, duel.first_won, duel.second_won))
            duels[duel.second][duel.first].append((duel.deals, duel.second_won, duel.first_won))
    pages = sorted((_page(own, nights, duels[name]) for name, own in results.items()), key=lambda page: -page.points)
    latest = [_line(night) for night in reversed(stored[-NIGHTS_LISTED:])]
    return Summary(pages, latest, _feats(nights, pages), len(nights))


def _page(own: dict[int, Result], nights: Sequence[StoredNight], duels: dict[str, list[tuple[int, int, int]]]) -> Page:
    last, charted = own[max(own)], range(len(nights))[-NIGHTS_CHARTED:]
    before = sum(result.points for number, result in own.items() if number < charted[0])
    rivals = (Rival(name, *map(sum, zip(*met, strict=True))) for name, met in duels.items())
    return Page(
        last.name,
        last.mascot,
        nights=len(own),
        titles=sum(nights[number].results[0] is result for number, result in own.items()),
        curve=list(accumulate((own[number].points if number in own else 0 for number in charted), initial=before)),
        came=[number in own for number in charted],
        rivals=sorted(rivals, key=lambda rival: -rival.deals),
        **{name: sum(getattr(result, name) for result in own.values()) for name in _SUMMED},
    )


def _line(night: StoredNight) -> NightLine:
    best, caption = night.results[0], Words(night.caption["zh"], night.caption["en"])
    return NightLine(night.id, night.at, caption, len(night.results), best.name, best.mascot, best.points, night.struck)


def _feats(nights: Sequence[StoredNight], pages: Sequence[Page]) -> list[Feat]:
    results = [result for night in nights for result in night.results]
    contests = (
        [Feat("best_night", each.name, each.mascot, each.points) for each in results],
        [Feat("best_deal", each.name, each.mascot, each.best_deal) for each in results],
        [Feat("most_titles", page.name, page.mascot, page.titles) for page in pages],
    )
    return [best for feats in contests if feats and (best := max(feats, key=lambda feat: feat.amount)).amount > 0]


def merged(first: Result, second: Result) -> Result:
    """For two names of one night that turn out to be one person."""
    sums = {name: getattr(first, name) + getattr(second, name) for name in _SUMMED}
    return Result(first.name, first.mascot, **sums, best_deal=max(first.best_deal, second.best_deal))
