"""Who owes whom, in the fewest transfers.

A group whose points sum to zero can settle among itself in one transfer less than it has members, so the fewest
transfers come from splitting everyone into as many such groups as possible.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from game.protocol.night import Transfer

MOST_SPLIT = 20
"""With more people than this in debt or in credit, beyond those who cancel in pairs, they settle as one group."""


def transfers(points: Mapping[int, int]) -> tuple[Transfer, ...]:
    groups: list[list[int]] = []
    rest: list[int] = []
    for member in filter(points.get, points):
        if (twin := next((other for other in rest if points[other] == -points[member]), None)) is None:
            rest.append(member)
        else:
            rest.remove(twin)
            groups.append([twin, member])
    masks = _most_groups(_balanced([points[member] for member in rest]), len(rest)) if len(rest) <= MOST_SPLIT else []
    for mask in [*masks, (1 << len(rest)) - 1 - sum(masks)]:
        groups.append([member for place, member in enumerate(rest) if mask >> place & 1])
    paid = (transfer for group in groups for transfer in settle({member: points[member] for member in group}))
    return tuple(sorted(paid, key=lambda transfer: -transfer.points))


def _subset_sums(values: Sequence[int]) -> list[int]:
    sums = [0]
    for value in values:
        sums += [total + value for total in sums]
    return sums


def _balanced(values: Sequence[int]) -> list[int]:
    """Each set of up to half of the values that sums to zero, as a bit mask, smallest first."""
    half, lower = len(values) // 2, defaultdict(list)
    for mask, total in enumerate(_subset_sums(values[:half])):
        lower[total].append(mask)
    found = (high << half | low for high, total in enumerate(_subset_sums(values[half:])) for low in lower[-total])
    return sorted((mask for mask in found if 0 < mask.bit_count() <= half), key=int.bit_count)


def _most_groups(masks: list[int], people: int) -> list[int]:
    """All but the largest, which is whoever is left."""
    best: list[int] = []
    for place, mask in enumerate(masks):
        if mask.bit_count() * (len(best) + 2) > people:
            break
        others = [other for other in masks[place + 1 :] if not other & mask]
        best = max(best, [mask, *_most_groups(others, people - mask.bit_count())], key=len)
    return best


def settle(left: dict[int, int]) -> Iterator[Transfer]:
    """For as long as somebody owes and somebody is owed."""
    while left and min(left.values()) < 0 < max(left.values()):
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        points = min(-left[payer], left[payee])
        left[payer], left[payee] = left[payer] + points, left[payee] - points
        yield Transfer(payer, payee, points)
