"""Debug drawing that the user switches on and off. `overlay.py` says how to add one."""
