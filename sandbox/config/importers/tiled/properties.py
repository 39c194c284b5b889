"""The values of Tiled's custom properties, with the enums that a Tiled project defines."""

import os
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

from sandbox.config.disk import read_bytes
from sandbox.config.errors import InputError
from sandbox.config.importers.json_tree import parse_json
from sandbox.config.importers.objects import Reference
from sandbox.config.importers.tiled.spec import TiledProject, TiledProperty, TiledPropertyType
from sandbox.config.messages import shown
from sandbox.config.validation import validate


def switched_on(properties: Iterable[TiledProperty]) -> tuple[str, ...]:
    """Return the names of the properties that are true, as `collides` often is on a tile."""
    values = {held.name: held.value for held in properties}
    return tuple(name for name, value in values.items() if value is True or value == "true")


class PropertyReader:
    """Reads the properties of one map. Its project is opened only if an enum is stored as a number."""

    def __init__(self, path: Path) -> None:
        self._folder = Path(os.path.abspath(path)).parent  # noqa: PTH100

    def value(self, held: TiledProperty) -> Any:
        if held.type == "list" and isinstance(held.value, list):
            items = [item if isinstance(item, dict) and item.get("type") != "list" else {} for item in held.value]
            return [self.value(validate(TiledProperty, {**item, "name": held.name})) for item in items]
        if held.type == "object":
            return None if str(held.value) == "0" else Reference(str(held.value))
        return self._enum_value(held) if held.type == "int" and held.propertytype else held.value

    def _enum_value(self, held: TiledProperty) -> str:
        """The number is the place of the value in the enum's list or, for flags, has a bit for each value."""
        what = f"{held.name} is stored as the number {str(held.value)[:20]} of the enum {shown(held.propertytype)}"
        if (enum := self._enums.get(held.propertytype)) is None:
            where = "no .tiled-project file in this folder or above it gives that enum's values"
            raise InputError(f"{what}, and {where}; put the project there, or in Tiled save the enum as a string")
        number = int(held.value) if re.fullmatch("[0-9]{1,10}", str(held.value)) else -1
        if not 0 <= number < (2 ** len(enum.values) if enum.flags else len(enum.values)):
            raise InputError(f"{what}, which has no such value; choose one again in Tiled")
        if enum.flags:
            return ", ".join(value for bit, value in enumerate(enum.values) if number >> bit & 1)
        return enum.values[number]

    @cached_property
    def _enums(self) -> dict[str, TiledPropertyType]:
        """Those of the projects in the nearest folder that has any. A map does not name its project."""
        for folder in (self._folder, *self._folder.parents):
            if paths := sorted(filter(os.path.isfile, folder.glob("*.tiled-project"))):
                projects = [validate(TiledProject, parse_json(read_bytes(p), p, "Tiled"), p) for p in paths]
                return {kind.name: kind for project in projects for kind in project.types if kind.type == "enum"}
        return {}
