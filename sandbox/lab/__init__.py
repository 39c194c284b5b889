"""Runs batches of fights with no window, for `botfeel feel`, `sweep` and `solve`."""
