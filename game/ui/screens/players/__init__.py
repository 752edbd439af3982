"""The players who share this computer, and their careers' files."""
