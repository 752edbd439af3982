"""What drives the game for tests, screenshots and benchmarks."""
