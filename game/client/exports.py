"""Files that players can pass on."""

import webbrowser
from pathlib import Path

from game.store.records import save_picture, save_record, save_sheet

__all__ = ["open_folder_of", "save_picture", "save_record", "save_sheet"]


def open_folder_of(file: Path) -> None:
    """In the system's file manager."""
    webbrowser.open(file.parent.resolve().as_uri())
