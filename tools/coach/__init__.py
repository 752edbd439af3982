"""Checks of the coach: that its sentences are true, and that its rating tells levels apart."""
