"""Measures how people and bots move, compares the two, and fits bots to people."""
