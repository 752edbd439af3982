"""A record replayed on the real table, with the coach's review."""
