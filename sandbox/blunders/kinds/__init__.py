"""One file for each kind of blunder. Each has a `Detector`."""
