"""Saving a moment of a fight, checking it, and making a test of it."""
