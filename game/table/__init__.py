"""One match: actions in, what each viewer may see out, time passed in."""
