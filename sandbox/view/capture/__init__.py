"""Writes pictures and films to disk."""
