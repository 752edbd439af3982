"""Keeping the computer awake while it is in a room."""

import sys

_CONTINUOUS, _SYSTEM, _DISPLAY = 0x80000000, 0x1, 0x2


def keep_awake(on: bool) -> None:
    """On Windows, where SDL asks only for the display to stay on, and not the system."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint(_CONTINUOUS | (_SYSTEM | _DISPLAY) * on))
