"""A file for each parent state, with the urges that lead into it. A new file here needs no other wiring."""
