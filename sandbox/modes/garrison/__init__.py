"""A guarded compound, whose guards tell each other things in ways that the player can follow."""
