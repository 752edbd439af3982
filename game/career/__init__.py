"""Coins, tasks, the daily challenge, reviews and lessons, as pure functions of deals and dates."""
