"""Bots: Python state machines set intents, and motor kernels turn the intents into commands."""
