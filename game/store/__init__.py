"""What the game keeps between runs."""
