"""Gathers what a level's layers hold into a `MapSpec`, whichever editor made them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.config.errors import InputError
from sandbox.config.game_file.files import default_game
from sandbox.config.importers.budget import ImportBudget
from sandbox.config.importers.grid import Box, box_wall, merged_boxes
from sandbox.config.importers.names import (
    BLOCKING,
    IGNORE,
    SURFACES,
    LevelNames,
    Meaning,
    Source,
    is_collision,
    is_start,
)
from sandbox.config.importers.objects import Entry, LevelObject, ObjectTranslator, blocking_entries, known_classes
from sandbox.config.importers.origin import Origin
from sandbox.config.importers.painted_ground import PaintedGround
from sandbox.config.importers.shapes import Affine, ObjectShape
from sandbox.config.messages import close_name, shown
from sandbox.config.scenario.game_names import game_being_read
from sandbox.config.scenario.map_link import MapLink
from sandbox.config.scenario.map_spec import MapSpec, WallSpec
from sandbox.config.spec import Point
from sandbox.config.validation import validate

_JAMB_M = 0.1


class ObjectLayer(NamedTuple):
    """The objects of one layer, and what the layer's names mean."""

    name: str
    meaning: Meaning
    things: Sequence[LevelObject]


class MapBuilder:
    """A map in the making. It remembers where each entry came from, so that an error can name that part."""

    def __init__(self, link: MapLink, budget: ImportBudget) -> None:
        self.names, self.budget, self.painted = LevelNames(link), budget, PaintedGround()
        self.warnings: list[str] = []
        self._lists: dict[str, list[dict[str, Any]]] = {"walls": [], "areas": [], "objects": []}
        self._origins: dict[str, list[Origin]] = {key: [] for key in self._lists}

    def add(self, entries: Iterable[Entry], origin: Origin) -> None:
        with origin.named_in_errors():
            for key, entry in entries:
                self.budget.spend(key)
                self._lists[key].append(entry)
                self._origins[key].append(origin)

    def has_entries_from(self, origin: Origin) -> bool:
        """Return whether the part that was added last made anything."""
        return any(origins[-1] is origin for origins in self._origins.values() if origins)

    def add_boxes(self, boxes: Iterable[Box], role: str, origin: Origin) -> None:
        if role in SURFACES:
            self.add((("areas", {"from": box[:2], "to": box[2:], "surface": role}) for box in boxes), origin)
        else:
            self.add((("walls", box_wall(box) | {"low": role == "cover"}) for box in boxes), origin)

    def add_cells(self, cells: NDArray[np.bool_], grid: Affine, role: str, origin: Origin) -> None:
        """`grid` takes columns and rows to metres."""
        self.add_boxes(map(grid.box, merged_boxes(cells)), role, origin)

    def blocking_shapes(
        self, shapes: Iterable[tuple[str, ObjectShape]], outer: Meaning
    ) -> Iterator[tuple[str, ObjectShape]]:
        """Yield those of a tile's collision shapes that block, each with `wall` or `cover` in place of its class."""
        for class_, shape in shapes:
            own = self.names.meaning(class_)
            role = own.role if own.source == Source.SCENARIO or own.role == "cover" else outer.role
            if role not in (*BLOCKING, IGNORE):
                role = own.role if class_ else "wall"
            if role in BLOCKING:
                yield role, shape
            elif not role:
                self.names.leave_out("collision shapes of class", class_)

    def add_objects(self, layers: Sequence[ObjectLayer], size: Point) -> None:
        """Call it once, after the tiles."""
        things = {thing.id: thing for layer in layers for thing in layer.things}
        translator, unused, doors = ObjectTranslator(things, self.warnings.append), [], []
        for layer in layers:
            for thing, meaning in zip(layer.things, self._meanings(layer, translator), strict=True):
                if meaning.role == IGNORE:
                    continue
                if thing.tile_shapes and meaning.role in ("", *BLOCKING):
                    for role, shape in self.blocking_shapes(thing.tile_shapes, meaning):
                        self.add(blocking_entries(shape, {"low": role == "cover"}, of_tile=True), thing.origin)
                elif meaning.role:
                    self.add(translator.entries(thing, meaning.role), thing.origin)
                    if meaning.role == "door" and thing.shape.is_square():
                        doors.append((self._lists["objects"][-1], thing.shape))
                else:
                    unused.append((layer, thing))
        walls = _WallBoxes(self._lists["walls"])
        for door, shape in doors:
            _turn_to_its_walls(door, shape, walls)
        start = self._add_start([thing for _, thing in unused], walls, size)
        for layer, thing in unused:
            if thing is not start and thing.id not in translator.pointed_at and thing.shape.form != "text":
                self.names.leave_out("objects" if thing.label else "nameless objects on", thing.label or layer.name)

    def _meanings(self, layer: ObjectLayer, translator: ObjectTranslator) -> Iterator[Meaning]:
        """Yield what each object becomes, where the role may be any of `known_classes`."""
        outer, known = layer.meaning, known_classes()
        meanings = [self.names.meaning(thing.name, thing.class_, *thing.tags) for thing in layer.things]
        # Beside objects named `wall` or `player`, one named `zombie` is no wall, even on a layer named `Obstacles`.
        mixed = outer.source == Source.COMMON_NAME and not is_collision(layer.name)
        mixed = mixed and any(own.role for own in meanings) | any(is_start(thing.label) for thing in layer.things)
        for thing, own in zip(layer.things, meanings, strict=True):
            class_ = thing.class_.strip().lower()
            if own.source == Source.SCENARIO or outer.role == IGNORE:
                meaning = own.within(outer)
            elif class_ in known and not (class_ in BLOCKING and outer.source == Source.SCENARIO):
                yield Meaning(class_, Source.OWN_NAME)
                continue
            elif not own.role and (
                (mixed and thing.label) or (is_start(thing.label) and outer.source != Source.OWN_NAME)
            ):
                meaning = own
            else:
                meaning = own.within(outer)
            if meaning.role != IGNORE and (thing.shape.form == "text" or thing.shape.is_point()):
                meaning = Meaning()
            if meaning.source == Source.OWN_NAME and (near := close_name(class_, known)):
                taken = f"objects of class {shown(class_)} are taken as {meaning.role}; did you mean {near}?"
                translator.warn_once(class_, "", taken)
            yield meaning

    def _add_start(self, unused: list[LevelObject], walls: "_WallBoxes", size: Point) -> LevelObject | None:
        """In a level with no spawns, make one for the first team where the level's own player starts."""
        if any(entry["kind"] == "spawn" for entry in self._lists["objects"]):
            return None
        start = next((t for t in unused if t.shape.form != "text" and (is_start(t.class_) or is_start(t.name))), None)
        if start is None or walls.cover(at := start.shape.centre) or not (0 < at[0] < size[0] and 0 < at[1] < size[1]):
            return None
        team = (game_being_read() or default_game()).rivals[0]
        self.add([("objects", {"kind": "spawn", "at": at, "owner": team, "site": "none"})], start.origin)
        return start

    def finish(self, size: Point) -> MapSpec:
        """Return the checked map, and complete `warnings`. A `FieldError` is about the scenario's `MapLink`."""
        self.names.check_all_found()
        try:
            spec = validate(MapSpec, {"size": size, **self._lists})
        except InputError as error:
            if not (found := re.match(r"(walls|areas|objects)\[(\d+)\][.:] ?", error.cause)):
                raise
            with self._origins[found[1]][int(found[2]) - 1].named_in_errors():
                way_out = "; if it is not meant for Botfeel, list its class under `ignore` in the scenario's `map`"
                raise InputError(error.cause[found.end() :] + way_out * error.cause.endswith(" is missing")) from None
        self.warnings += self.names.warnings(known_classes(), bool(spec.walls))
        return spec.model_copy(update={"playable": boxes}) if (boxes := self.painted.boxes(size)) else spec


class _WallBoxes:
    """Answers whether a point is in any of some walls that have not been validated yet."""

    def __init__(self, walls: list[dict[str, Any]]) -> None:
        usual = WallSpec.model_fields["thickness"].default
        rows = [(*wall["from"], *wall["to"], wall.get("thickness", usual)) for wall in walls]
        numbers = [row for row in rows if len(row) == 5 and all(isinstance(part, int | float) for part in row)]
        x, y, to_x, to_y, self._thickness = np.array(numbers, float).reshape(-1, 5).T
        self._start, self._run = x + 1j * y, to_x - x + 1j * (to_y - y)

    def cover(self, point: Point, margin: float = 0) -> bool:
        length = np.maximum(abs(self._run), 1e-9)
        local = (complex(*point) - self._start) * self._run.conj() / length
        along = abs(local.real - length / 2) <= length / 2 + margin
        return bool((along & (abs(local.imag) <= self._thickness / 2 + margin)).any())


def _turn_to_its_walls(door: dict[str, Any], shape: ObjectShape, walls: _WallBoxes) -> None:
    """A square door has no longer side to say which way it lies."""
    if (door["from"], door["to"]) == shape.ends():
        door["from"], door["to"] = max(shape.midlines, key=lambda ends: sum(walls.cover(end, _JAMB_M) for end in ends))
