"""Maps from the Tiled editor, as TMX or JSON."""
