"""A small rotating log. It may be sent to a stranger, so it holds no card, token or PIN."""

import logging
import platform
import sqlite3
import sys
import tempfile
import traceback
from contextlib import suppress
from functools import cache
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

from game import __version__
from game.store.files import home

LARGEST_LOG = 256 * 1024
# These speak only of files and of the program's own names. Any other error may quote a value, such as a hand.
_SAFE_TO_QUOTE = (OSError, sqlite3.Error, ImportError, NameError, AttributeError, TypeError, ZeroDivisionError)


class _SafeFormatter(logging.Formatter):
    def formatException(self, info: Any) -> str:
        lines, error = [], info[1]
        while error:
            lines += [*traceback.format_tb(error.__traceback__), type(error).__qualname__]
            lines.append(f": {error}\n" if isinstance(error, _SAFE_TO_QUOTE) else "\n")
            error = error.__cause__
        return "".join(lines)


class _Log(RotatingFileHandler):
    def doRollover(self) -> None:
        with suppress(OSError):  # Windows renames no file that another program has open, so the log grows meanwhile.
            super().doRollover()


@cache
def start_log() -> Path | None:
    """In the folder of saved data, or else among the temporary files."""
    logging.raiseExceptions = False  # A full disk must not fill the terminal.
    for folder in (home() / "logs", Path(tempfile.gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            handler = _Log(folder / "paodekuai.log", "a", LARGEST_LOG, 1, "utf-8", errors="replace")
            handler.setFormatter(_SafeFormatter("%(asctime)s %(process)d %(threadName)s %(levelname)s %(message)s"))
            log = logging.getLogger("game")
            log.addHandler(handler)
            logging.getLogger("uvicorn").addHandler(handler)
            log.setLevel(logging.INFO)
            log.info("paodekuai %s, Python %s, %s", __version__, platform.python_version(), sys.platform)
            return Path(handler.baseFilename)
    return None
