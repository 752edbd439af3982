"""A match against bots."""
