"""The engine kit: what a programmer needs to carry a tuning into another engine, and to check the port."""
