"""A game as data: its teams, classes, weapons and vehicles, and the reader of game files."""
