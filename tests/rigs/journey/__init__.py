"""Playing the journey's stages."""
