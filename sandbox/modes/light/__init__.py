"""The light game: each team carries its light to the goal shrine in a contested fortress."""
