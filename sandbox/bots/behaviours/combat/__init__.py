"""Finding, flanking and fighting enemies."""
