"""Serving rooms. Importing this package loads no server library."""
