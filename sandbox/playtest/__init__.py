"""Playtests: what a tester is given, what they leave on disk, and what that shows."""
