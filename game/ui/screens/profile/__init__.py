"""The player's name and mascot."""
