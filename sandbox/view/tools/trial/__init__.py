"""Blind trials and playtests: their pages, the scripts that put those in order, and what shows them."""
