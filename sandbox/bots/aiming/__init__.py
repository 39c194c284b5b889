"""Turns what a bot wants to look at or shoot into aim and fire commands."""
