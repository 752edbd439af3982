"""A record replayed on the real table, with the coach's review."""

from game.ui.screens.replay.scene import ReplayPage, open_file, show_record

__all__ = ["ReplayPage", "open_file", "show_record"]
