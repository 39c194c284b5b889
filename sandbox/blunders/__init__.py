"""Finds the moments when a bot looks stupid, from a fight's frames and events alone."""
