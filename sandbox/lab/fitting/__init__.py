"""Fits the bots' tunables to recorded play."""
