"""Stepping through a record, with its review."""
