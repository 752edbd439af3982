"""The tables as seen from the bench, or on a TV."""
