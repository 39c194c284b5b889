"""Loads the behaviours in a folder that the user names, and keeps their mistakes from spoiling a fight."""
