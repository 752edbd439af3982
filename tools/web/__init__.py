"""Making, checking and driving the phone's page."""
