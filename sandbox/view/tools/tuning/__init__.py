"""The tuning panel. `controller` and the modules that it uses hold the rules; the rest draws them."""
