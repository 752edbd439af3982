"""An independent check of the coach's sentences."""
