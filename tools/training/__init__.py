"""Trains the Master's network by self-play. See docs/master.md."""
