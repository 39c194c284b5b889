"""Turns where a bot wants to go into movement commands."""
