"""Threads, processes, the log and the assets: what a running game needs round its rooms and clients."""
