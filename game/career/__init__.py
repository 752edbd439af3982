"""Coins, tasks, the daily challenge, lessons and the standing, as pure functions of deals and dates."""
