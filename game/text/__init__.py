"""Everything put into words. Each function is given `_`, which speaks the language of its reader."""
