"""Draws the world from a `Scene`: ground, soldiers, vehicles and effects."""
