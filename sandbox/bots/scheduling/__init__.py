"""Decides when each bot thinks. Nothing outside this package knows about think rates."""
