"""The Master's network in whole numbers, which makes the same play on every machine. See docs/same-deals.md."""
