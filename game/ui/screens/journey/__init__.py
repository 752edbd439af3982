"""闯关之旅: the map, and the tables of its stages and lessons."""

from game.ui.screens.journey.scene import JourneyScene

__all__ = ["JourneyScene"]
