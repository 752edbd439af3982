"""The two settings that every card and every animation obeys. The shell keeps them up to date."""

four_colours = False
reduced_motion = False
