"""Reaching a server. Only `faults` and `requests` may be imported before a player asks for one."""
