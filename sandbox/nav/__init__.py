"""Pathfinding, and searches for tactical positions such as cover."""
