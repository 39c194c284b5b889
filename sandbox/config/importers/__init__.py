"""Readers for maps made in other tools."""
