"""The values in force in one fight, and the files that hold them."""
