"""Choosing a puzzle, a stage or a drill."""
