"""How tunables are declared, resolved for each team and class, read and written."""
