"""Rooms for one person and bots. Each is the same `Room` as a card night's, under other terms."""
