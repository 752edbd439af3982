"""A folder for each screen. None imports another: each returns a route."""
