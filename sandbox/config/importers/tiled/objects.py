"""Turns a Tiled object into walls, an area or any kind of object, by its class and properties."""

import re
from collections.abc import Callable, Iterator
from typing import Any, get_origin

from sandbox.config.errors import InputError
from sandbox.config.importers.tiled.shapes import ObjectShape
from sandbox.config.messages import shown, suggest
from sandbox.config.scenario.map_spec import OBJECT_KINDS, AreaSpec, WallSpec
from sandbox.config.spec import Spec
from sandbox.config.yaml.reader import parse_yaml

SURFACES = ("floor", "paving", "road", "dirt")
ROLES = {"walls": "wall", "cover": "cover", **{surface: surface for surface in SURFACES}}
"""By a layer's name, the class that its tiles have, and its objects if they have none of their own."""

Entry = tuple[str, dict[str, Any]]
"""The name of one of a map's lists, and an item for that list."""

_MAX_WARNINGS = 10
_NAMING_KEYS = ("name", "label", "site")


class ObjectTranslator:
    """Turns the objects of one Tiled map into entries of a `MapSpec`, and warns of what it leaves out."""

    def __init__(self, shapes: dict[int, ObjectShape], warn: Callable[[str], None]) -> None:
        self._shapes, self._warn = shapes, warn
        self._unknown: set[tuple[str, str]] = set()
        self._names: set[str] = set()

    def entries(self, shape: ObjectShape, class_: str, role: str) -> Iterator[Entry]:
        """Yield the entries for one object. The layer's `role` is used when the object's class is unknown."""
        known = ("wall", "cover", "area", *SURFACES, *OBJECT_KINDS)
        if class_ not in known:
            if class_ and self._should_warn(class_, ""):
                fate = f"taken as {role}" if role else "left out"
                self._warn(f"objects of class {shown(class_)} are {fate}; {suggest(class_, known)}")
            class_ = role
        if class_ in ("wall", "cover"):
            given = {"low": class_ == "cover"} | self._properties(shape, WallSpec, class_)
            if shape.is_circle():
                radius = shape.breadth() / 2
                yield "objects", {"kind": "rock", "at": shape.centre, "radius": radius, "low": given["low"]}
            else:
                yield from (("walls", wall | given) for wall in shape.walls())
        elif class_ in ("area", *SURFACES):
            start, end = shape.bounds()
            area = {"from": start, "to": end, "label": shape.thing.name or None}
            surface = {"surface": class_} if class_ in SURFACES else {}
            yield "areas", area | surface | self._properties(shape, AreaSpec, class_)
        elif class_ in OBJECT_KINDS:
            yield "objects", self._object(shape, class_)

    def _object(self, shape: ObjectShape, kind: str) -> dict[str, Any]:
        spec = OBJECT_KINDS[kind]
        drawn: dict[str, Any] = {
            "at": shape.centre,
            "name": self._own_name(shape),
            "radius": shape.breadth() / 2,
            "facing": shape.thing.rotation,
            "points": shape.vertices,
        }
        keys = {key: value for key, value in drawn.items() if value and key in spec.model_fields}
        if "from_" in spec.model_fields:
            keys["from"], keys["to"] = shape.ends()
        return keys | self._properties(shape, spec, kind) | {"kind": kind}

    def _own_name(self, shape: ObjectShape) -> str:
        """Copies and templates repeat a name in Tiled, where it need not be unique."""
        name = shape.thing.name.strip()
        if name and name in self._names:
            if self._should_warn("", name):
                self._warn(f"several objects are named {shown(name)}; each after the first has its id added")
            name = f"{name}-{shape.thing.id}"
        self._names.add(name)
        return name

    def _should_warn(self, class_: str, key: str) -> bool:
        """Return whether this case is new, and there have not been too many warnings."""
        fresh = (class_, key) not in self._unknown and len(self._unknown) < _MAX_WARNINGS
        if fresh:
            self._unknown.add((class_, key))
        return fresh

    def _properties(self, shape: ObjectShape, spec: type[Spec], class_: str) -> dict[str, Any]:
        fields = {field.alias or name: field for name, field in spec.model_fields.items()}
        given = {}
        for key, held in {held.name.strip().lower(): held for held in shape.thing.properties}.items():
            if key not in fields:
                if self._should_warn(class_, key):
                    self._warn(f"a {class_} has no property {shown(held.name)}; {suggest(key, fields)}")
            elif (value := self._value(key, held.type, held.value)) not in (None, ""):
                is_list = get_origin(fields[key].annotation) is list
                given[key] = _from_text(value, is_list) if isinstance(value, str) and key not in _NAMING_KEYS else value
        return given

    def _value(self, key: str, type_: str, value: Any) -> Any:
        if type_ == "list" and isinstance(value, list):
            items = [item if isinstance(item, dict) and item.get("type") != "list" else {} for item in value]
            return [self._value(key, item.get("type", ""), item.get("value")) for item in items]
        if type_ != "object":
            return value.strip() if isinstance(value, str) else value
        if str(value) == "0":
            return None
        other = self._shapes.get(int(value)) if re.fullmatch("[0-9]{1,9}", str(value)) else None
        if other is None:
            raise InputError(f"{key} points at object {shown(value)}, which is not in the map")
        if key not in _NAMING_KEYS:
            return other.centre
        if not other.thing.name.strip():
            raise InputError(f"{key} points at object {value}, which needs a name")
        return other.thing.name.strip()


def _from_text(text: str, is_list: bool) -> Any:
    """A point or a list is typed as in YAML, with or without its outer brackets."""
    if not text.startswith("[") and not is_list and ", " not in text:
        return text
    return parse_yaml(text if text.startswith("[") else f"[{text}]")
