"""Choosing the journey's hands, and measuring its stages. See docs/journey.md."""
