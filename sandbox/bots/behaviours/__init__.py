"""A file for each parent state, with the interrupts that lead into it. A new file here needs no other wiring."""
