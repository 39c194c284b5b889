"""Debug drawing that the user switches on and off. docs/window-code.md shows how to add an overlay."""
