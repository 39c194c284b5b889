"""Stand-ins: models of a human player, which play the player's soldier when no person does."""
