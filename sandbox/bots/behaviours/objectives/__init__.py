"""Carrying out orders, and hacking what stands in the way."""
