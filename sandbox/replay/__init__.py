"""Records a match to a replay file, reads it back, re-simulates it and branches from it."""
