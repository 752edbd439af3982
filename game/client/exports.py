"""Files that players can pass on."""

import os
import subprocess
import sys
from pathlib import Path

from game.store.records import save_picture, save_record, save_sheet

__all__ = ["open_folder_of", "save_picture", "save_record", "save_sheet"]


def open_folder_of(file: Path) -> None:
    """In the system's file manager, or raises `OSError`.

    It goes by path: Windows reads a file address's escapes in its own code page, which garbles a Chinese name.
    """
    folder = file.parent.resolve()
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        subprocess.Popen(["open" if sys.platform == "darwin" else "xdg-open", folder], start_new_session=True)
