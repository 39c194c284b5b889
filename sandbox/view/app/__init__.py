"""Puts the other packages together: as the window, as an offscreen picture, and as the process that renders a film."""
