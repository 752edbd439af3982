"""The log of an unexpected error."""

import platform
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from game import __version__
from game.store.files import home


def write_log(error: BaseException) -> Path | None:
    """In the folder of saved data, or else among the temporary files."""
    now = datetime.now()
    text = f"paodekuai {__version__}, Python {platform.python_version()}, {platform.platform()}, {now}\n\n"
    text += "".join(traceback.format_exception(error))
    for folder in (home() / "logs", Path(tempfile.gettempdir())):
        try:
            folder.mkdir(parents=True, exist_ok=True)
            (path := folder / f"paodekuai-error-{now:%Y-%m-%d_%H-%M-%S}.txt").write_text(text, encoding="utf-8")
        except (OSError, UnicodeError):
            continue
        return path
    return None
