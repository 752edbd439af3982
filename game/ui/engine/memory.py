"""Handing freed memory back to the system."""

import ctypes
import sys


def give_back() -> None:
    """Windows and macOS do it unasked for blocks as large as pictures. glibc keeps them for later."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
