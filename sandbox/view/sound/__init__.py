"""The fight's sound: clips, the cues that call for them, and the mixer."""
