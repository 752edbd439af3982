"""Making the fonts, sounds, music and voices."""
