"""Turns a level's objects into walls, areas or any kind of object, by their names and properties."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, get_origin

from sandbox.config.errors import InputError
from sandbox.config.importers.names import BLOCKING, SURFACES
from sandbox.config.importers.origin import Origin
from sandbox.config.importers.shapes import ObjectShape
from sandbox.config.messages import close_name, shown
from sandbox.config.scenario.map_spec import OBJECT_KINDS, AreaSpec, WallSpec
from sandbox.config.spec import Spec
from sandbox.config.yaml.reader import parse_yaml

Entry = tuple[str, dict[str, Any]]
"""The name of one of a map's lists, and an item for that list."""

_MAX_WARNINGS = 10
_NAMING_KEYS = ("name", "label", "site")
_TILE_OUTLINE = {"thickness": 0.1}
"""The usual thickness of a wall would swell a shape that is smaller than a tile."""
_TILE_ELLIPSE_SIDES = 10


class Reference(NamedTuple):
    """A property's value that points at another object."""

    id: str


class LevelObject(NamedTuple):
    """An object of a Tiled map or an entity of an LDtk level, apart from its format."""

    id: str
    name: str
    class_: str
    shape: ObjectShape
    origin: Origin
    properties: Mapping[str, Callable[[], Any]]
    """A value is worked out only if it is wanted, so that a fault in a property of the level's own game is no error."""
    tags: tuple[str, ...] = ()
    """Other names that it goes by."""
    tile_shapes: tuple[tuple[str, ObjectShape], ...] = ()
    """Its tile's collision shapes, each with its class."""

    @property
    def label(self) -> str:
        return self.class_.strip() or self.name.strip()


def known_classes() -> list[str]:
    return [*BLOCKING, "area", *SURFACES, *OBJECT_KINDS]


def blocking_entries(shape: ObjectShape, given: dict[str, Any], of_tile: bool = False) -> Iterator[Entry]:
    """Yield the walls or the rock that a shape makes. `given` has `low`, and any other keys of a wall."""
    if shape.form == "ellipse" and shape.is_square():
        yield "objects", {"kind": "rock", "at": shape.centre, "radius": shape.breadth() / 2, "low": given["low"]}
    elif of_tile:
        yield from (("walls", _TILE_OUTLINE | wall | given) for wall in shape.walls(_TILE_ELLIPSE_SIDES))
    else:
        yield from (("walls", wall | given) for wall in shape.walls())


class ObjectTranslator:
    """Turns the objects of one level into entries of a `MapSpec`, and warns of the properties that it leaves out."""

    def __init__(self, things: Mapping[str, LevelObject], warn: Callable[[str], None]) -> None:
        self._things, self._warn = things, warn
        self._warned: set[tuple[str, str]] = set()
        self._names: set[str] = set()
        self.pointed_at: set[str] = set()
        """The ids of the objects that a property has used."""

    def entries(self, thing: LevelObject, class_: str) -> Iterator[Entry]:
        """Yield the entries for an object that is taken to be of one of `known_classes`."""
        if class_ in BLOCKING:
            given = {"low": class_ == "cover"} | self._properties(thing, WallSpec, class_)
            yield from blocking_entries(thing.shape, given)
        elif class_ in OBJECT_KINDS:
            yield "objects", self._object(thing, class_)
        else:
            box = thing.shape.bounds()
            area = {"from": box[:2], "to": box[2:], "label": thing.name or None}
            surface = {"surface": class_} if class_ in SURFACES else {}
            yield "areas", area | surface | self._properties(thing, AreaSpec, class_)

    def warn_once(self, class_: str, key: str, warning: str) -> None:
        if (class_, key) not in self._warned and len(self._warned) < _MAX_WARNINGS:
            self._warned.add((class_, key))
            self._warn(warning)

    def _object(self, thing: LevelObject, kind: str) -> dict[str, Any]:
        spec, shape = OBJECT_KINDS[kind], thing.shape
        drawn: dict[str, Any] = {
            "at": shape.centre,
            "name": self._own_name(thing),
            "radius": shape.breadth() / 2,
            "facing": shape.facing,
            "points": shape.vertices,
        }
        keys = {key: value for key, value in drawn.items() if value and key in spec.model_fields}
        if "from_" in spec.model_fields:
            keys["from"], keys["to"] = shape.ends()
        return keys | self._properties(thing, spec, kind) | {"kind": kind}

    def _own_name(self, thing: LevelObject) -> str:
        """Copies and templates repeat a name in an editor, where it need not be unique."""
        name = thing.name.strip()
        if name and name in self._names:
            self.warn_once("", name, f"several objects are named {shown(name)}; each after the first has its id added")
            name = f"{name}-{thing.id}"
        self._names.add(name)
        return name

    def _properties(self, thing: LevelObject, spec: type[Spec], class_: str) -> dict[str, Any]:
        fields = {field.alias or name: field for name, field in spec.model_fields.items()}
        given = {}
        for name, read in thing.properties.items():
            if (key := name.strip().lower()) not in fields:
                if name not in thing.tags:
                    hint = f"; did you mean {near}?" if (near := close_name(key, fields)) else ", so it is left out"
                    self.warn_once(class_, key, f"the class {class_} has no property {shown(name)}{hint}")
            elif (value := self._resolved(key, read())) not in (None, ""):
                is_list = get_origin(fields[key].annotation) is list
                given[key] = _from_text(value, is_list) if isinstance(value, str) and key not in _NAMING_KEYS else value
        return given

    def _resolved(self, key: str, value: Any) -> Any:
        if isinstance(value, list):
            return [item if isinstance(item, list) else self._resolved(key, item) for item in value]
        if not isinstance(value, Reference):
            return value.strip() if isinstance(value, str) else value
        if (other := self._things.get(value.id)) is None:
            raise InputError(f"{key} points at object {shown(value.id)}, which is not in the map")
        self.pointed_at.add(value.id)
        if key not in _NAMING_KEYS:
            return other.shape.centre
        if not other.name.strip():
            raise InputError(f"{key} points at object {value.id}, which needs a name")
        return other.name.strip()


def _from_text(text: str, is_list: bool) -> Any:
    """A point or a list is typed as in YAML, with or without its outer brackets."""
    if not text.startswith("[") and not is_list and ", " not in text:
        return text
    return parse_yaml(text if text.startswith("[") else f"[{text}]")
