"""淘汰赛: the mountain, its prizes and the way to the table."""
