"""联赛: divisions, a season and its table, as functions of real deals. See docs/league.md."""
