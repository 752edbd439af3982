"""Advice that fails must never end a game. Whoever takes a bot's, a solver's or the coach's answer takes it here."""

import logging
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Given = TypeVarTuple("Given")

_log = logging.getLogger(__name__)


def attempt(what: str, work: Callable[[*Given], T], *given: *Given) -> T | None:
    """The answer, or else None and a line in the log."""
    try:
        return work(*given)
    except Exception:
        _log.exception("%s failed", what)
        return None
