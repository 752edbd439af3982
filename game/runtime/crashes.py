"""An unexpected error on any thread ends the game as one on the main thread does."""

import logging
import threading

from game.rules.errors import N_
from game.text.language import Translate
from game.text.words import Worded

_errors: list[BaseException] = []


def watch_threads() -> None:
    threading.excepthook = lambda failure: _errors.extend(filter(None, [failure.exc_value]))


def raise_any() -> None:
    """Every main loop calls this on each round."""
    if _errors:
        raise _errors.pop(0)


def explained(_: Translate, error: Exception) -> Worded:
    """Logs the error, and gives what to tell the player."""
    from game.runtime.log import start_log

    file = start_log()
    logging.getLogger(__name__).critical("unexpected error", exc_info=error)
    text = N_("The game met an unexpected error and has to close. Your match is saved. The details are in {file}")
    return Worded(_(text, file=file or type(error).__name__))
