"""The settings that every card, text and animation obeys. The shell keeps them up to date."""

from typing import TypeVar

T = TypeVar("T")

four_colours = False
reduced_motion = False
large_print = False


def sized(usual: T, large: T) -> T:
    """Whichever suits the size of the print."""
    return large if large_print else usual
