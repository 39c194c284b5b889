"""Measures a fight from its events alone."""
