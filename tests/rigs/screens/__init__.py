"""The window's screens, each reached by clicking."""
