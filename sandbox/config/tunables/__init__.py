"""How tunables are declared, which of them a game has, and how their values are typed."""
