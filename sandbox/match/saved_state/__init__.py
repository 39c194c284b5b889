"""A fight's whole state as plain data, for a saved moment. Unlike a snapshot, it is meant to reach a file."""
