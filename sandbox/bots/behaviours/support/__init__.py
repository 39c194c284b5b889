"""Answering calls for help, and healing."""
