"""Drawing, text, input and sound, which know no screen."""
