"""Scenarios and maps: their schemas, checks and files."""
