"""淘汰赛: tables whose winners move up, until one table is left. See docs/knockout.md."""
