"""联赛: the table, the next fixture, the trophy shelf, and what follows a fixture and a season."""
