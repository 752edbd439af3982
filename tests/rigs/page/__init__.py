"""The phone's screens, each reached by tapping."""
