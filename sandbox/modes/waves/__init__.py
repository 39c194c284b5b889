"""Waves: a director buys enemies, and sends them at the players from where nobody is looking."""
