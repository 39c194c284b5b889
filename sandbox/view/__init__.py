"""The window, its sound, and pictures and films of a fight. No other package imports pygame."""
