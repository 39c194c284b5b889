"""The duel: the player faces one bot of a chosen class at a chosen range."""
