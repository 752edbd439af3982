"""Making the double-click app."""
