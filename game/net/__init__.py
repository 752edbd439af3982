"""Sockets. Nothing here blocks or reads a clock: whoever pumps a server or a guest says how much time has passed."""
