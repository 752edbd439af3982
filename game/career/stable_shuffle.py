"""Chance that is the same on every machine and in every version, which `random` does not promise."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T], seed: str) -> list[T]:
    """Ordered by a hash of the seed and each item's text."""
    return sorted(items, key=lambda item: sha256(f"{seed}/{item!r}".encode()).digest())
