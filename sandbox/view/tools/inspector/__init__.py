"""What the inspector and the death card find out about a bot, and how they draw it."""
