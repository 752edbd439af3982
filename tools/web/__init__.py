"""Making and checking the phone's page."""
