"""A parent state for each role."""
