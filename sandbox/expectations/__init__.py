"""Judges fights by their scenarios' expectations, and reports the results."""
