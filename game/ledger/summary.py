"""What the family's nights add up to."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate

from game.ledger.nights import COUNTS, Outcome, meetings, outcomes
from game.ledger.people import People
from game.protocol.ledger import Feat, Merged, Named, NightLine, Page, Rival, Summary
from game.protocol.values import Words
from game.store.ledger import StoredNight

NIGHTS_LISTED, NIGHTS_CHARTED = 100, 30


def summarise(stored: Sequence[StoredNight], people: People) -> Summary:
    page_of = cache(people.page_of)
    named = {page: (page, label, people[page].mascot) for page, label in people.labels().items()}
    played = [(night, results) for night in stored if (results := outcomes(night, page_of))]
    counted = [(night, results) for night, results in played if not night.struck]
    own = defaultdict[str, dict[int, Outcome]](dict)
    duels = defaultdict[str, defaultdict[str, list[tuple[int, int, int]]]](lambda: defaultdict(list))
    for number, (night, results) in enumerate(counted):
        for page, outcome in results.items():
            own[page][number] = outcome
        for first, second, score in meetings(night, page_of):
            duels[first][second].append(score)
    merged, pages = _merged([night for night, _results in counted], people), []
    for page, nights in own.items():
        met = {other: scores for other, scores in duels[page].items() if other != page and other in named}
        rivals = [Rival(*named[other], *map(sum, zip(*scores, strict=True))) for other, scores in met.items()]
        pages.append(_page(Named(*named[page]), nights, len(counted), rivals, merged[page]))
    pages.sort(key=lambda page: -page.points)
    latest = [
        NightLine(
            night.id,
            night.at,
            Words(night.caption["zh"], night.caption["en"]),
            len(results),
            [Named(*named[page]) for page, outcome in results.items() if outcome.place == 1],
            next(iter(results.values())).counts["points"],
            night.struck,
        )
        for night, results in reversed(played[-NIGHTS_LISTED:])
    ]
    return Summary(pages, latest, _feats(own, pages), len(counted))


def _page(who: Named, own: dict[int, Outcome], nights: int, rivals: list[Rival], merged: list[Merged]) -> Page:
    points, charted = {number: each.counts["points"] for number, each in own.items()}, range(nights)[-NIGHTS_CHARTED:]
    before = sum(won for number, won in points.items() if number < charted[0])
    return Page(
        who.id,
        who.name,
        who.mascot,
        nights=len(own),
        titles=sum(each.place == 1 for each in own.values()),
        curve=list(accumulate((points.get(number, 0) for number in charted), initial=before)),
        came=[number in own for number in charted],
        rivals=sorted(rivals, key=lambda rival: -rival.deals),
        merged=merged,
        **{name: sum(each.counts[name] for each in own.values()) for name in COUNTS},
    )


def _merged(nights: Sequence[StoredNight], people: People) -> defaultdict[str, list[Merged]]:
    """By page, those who were merged straight into it and have brought it a deal."""
    part_of, counts = cache(lambda person: people.chain(person)[-2:][0]), defaultdict[str, Counter[str]](Counter)
    for night in nights if any(person.into for person in people.values()) else ():
        for part, outcome in outcomes(night, part_of).items():
            counts[part].update(outcome.counts)
    merged = defaultdict[str, list[Merged]](list)
    for part, each in counts.items():
        if (page := people.page_of(part)) != part:
            merged[page].append(Merged(part, people[part].name, people[part].mascot, each["deals"], each["points"]))
    return merged


def _feats(own: Mapping[str, Mapping[int, Outcome]], pages: Sequence[Page]) -> list[Feat]:
    nights = [(page, outcome) for page in pages for outcome in own[page.id].values()]
    contests = (
        [Feat("best_night", page.name, page.mascot, outcome.counts["points"]) for page, outcome in nights],
        [Feat("best_deal", page.name, page.mascot, outcome.best_deal) for page, outcome in nights],
        [Feat("most_titles", page.name, page.mascot, page.titles) for page in pages],
    )
    return [best for feats in contests if feats and (best := max(feats, key=lambda feat: feat.amount)).amount > 0]
