"""Open world: bots weigh an enemy's level before they start a fight."""
