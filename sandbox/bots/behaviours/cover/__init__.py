"""Getting out of harm's way."""
