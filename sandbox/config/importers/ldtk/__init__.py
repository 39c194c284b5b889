"""Levels from the LDtk editor."""
