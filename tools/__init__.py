"""What players never run: making assets, benchmarks and screenshots."""
