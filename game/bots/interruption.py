"""Lets long thinking be given up part-way. Work that is not interrupted gives the same result as ever."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")

_unwanted: ContextVar[Callable[[], bool]] = ContextVar("unwanted", default=lambda: False)


def stop_if_unwanted() -> None:
    """Long work calls this between its steps."""
    if _unwanted.get()():
        raise CancelledError


def unless(unwanted: Callable[[], bool], work: Callable[..., T], *args: Any) -> T:
    """Does the work, but raises `CancelledError` at the first step at which it is `unwanted`."""
    before = _unwanted.set(unwanted)
    try:
        stop_if_unwanted()
        return work(*args)
    finally:
        _unwanted.reset(before)
