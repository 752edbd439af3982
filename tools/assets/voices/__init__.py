"""Makes and checks the spoken calls in sounds/voices/. See docs/sound.md."""
