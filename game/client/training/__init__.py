"""Puzzles, lessons, stages and drills."""
