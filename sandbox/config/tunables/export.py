"""Tunables as plain data, for a program that is not Botfeel."""

from collections.abc import Mapping
from typing import Any

from sandbox.config.tunables.sections import SCOPED_DEFAULTS, TUNABLES, find_tunable
from sandbox.config.tunables.tuning import Tuning

FORMAT = 1


def export_document(values: Mapping[str, object], only_changed: bool = False) -> dict[str, Any]:
    """Return every tunable with its value, unit, kind, default and help, as `botfeel export` writes them."""
    tuning, entries = Tuning(values), {}
    for key in {**TUNABLES, **SCOPED_DEFAULTS, **tuning.changes}:
        tunable, value, default = find_tunable(key), tuning.get(key), tuning.default(key)
        if value != default or not only_changed:
            entry = {"value": value, "unit": tunable.unit, "kind": tunable.kind, "default": default}
            entries[key] = entry | ({"over_unit": tunable.over[2]} if tunable.kind == "curve" else {})
            entries[key]["help"] = tunable.help
    return {"format": FORMAT, "tunables": entries}
