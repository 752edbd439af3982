"""Panels and page frames that many screens share."""
