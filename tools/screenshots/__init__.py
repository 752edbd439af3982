"""Photographing the window and the phone's page."""
