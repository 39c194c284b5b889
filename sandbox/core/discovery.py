"""Lets a feature register itself by being a file in the right package."""

import importlib
import pkgutil


def import_all(package: str) -> None:
    """Import every module of `package` and of its subpackages, in name order."""
    for found in sorted(pkgutil.iter_modules(importlib.import_module(package).__path__), key=lambda m: m.name):
        name = f"{package}.{found.name}"
        if found.ispkg:
            import_all(name)
        else:
            importlib.import_module(name)
