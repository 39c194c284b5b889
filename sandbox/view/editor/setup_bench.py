"""The tools that change a set-up: what a press, a drag and a release do with each."""

import math
from dataclasses import dataclass
from functools import partial
from typing import Any

from sandbox.bots.orders import order_from
from sandbox.config.errors import InputError
from sandbox.config.names import TEAMS
from sandbox.config.scenario.map_spec import DoorSpec, WallSpec
from sandbox.config.scenario.scenario_spec import ActorSpec
from sandbox.config.spec import Point
from sandbox.view.buttons import Button, Group
from sandbox.view.editor import shapes
from sandbox.view.editor.bench import Bench
from sandbox.view.editor.blueprint import Blueprint, Ref
from sandbox.view.editor.finder import Finder, grid_for
from sandbox.view.editor.shapes import Item, changed, kind_name
from sandbox.view.editor.tools import TOOLS, brushes, options_of, other_objects
from sandbox.view.widgets import titled

_DOOR_M = 3.0


@dataclass
class Gesture:
    start: Point
    before: Item
    item: Item
    ref: Ref | None
    """None while it is being placed."""
    handle: str | int | None
    """None moves the whole."""
    dragged: bool = False


class SetupBench(Bench):
    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__()
        self.blueprint, self._finder = blueprint, Finder(blueprint.scenario)
        self.tool, self.brushes, self._objects, self._object = "select", brushes(), other_objects(), "terminal"
        self.selected: Ref | None = None
        self.gesture: Gesture | None = None

    @property
    def finder(self) -> Finder:
        if self._finder.scenario is not self.blueprint.scenario:
            self._finder = Finder(self.blueprint.scenario)
        return self._finder

    def choose(self, tool: str) -> None:
        self.tool, self.selected, self.gesture, self.ordering, self.round = tool, None, None, None, []

    def handles(self, item: Item) -> dict[str | int, Point]:
        return shapes.handles(item, 3 * self.grip_m)

    def snapped(self, at: Point, to_ends: bool = False) -> Point:
        return self.finder.snap(at, self.grip_m, self.free, to_ends)

    def under(self, at: Point) -> Ref | None:
        """What a click would select: anything, or with a tool that places single things, one of its kind."""
        ref = self.finder.pick(at, self.grip_m)
        if ref and self.tool != "select":
            brush = self.brushes[self.tool]
            return ref if kind_name(self.finder[ref]) == kind_name(brush) and "at" in shapes.places(brush) else None
        return ref

    def brush_at(self, at: Point) -> Item:
        """What a click would place."""
        brush = self.brushes[self.tool]
        if isinstance(brush, DoorSpec) and (ref := self.finder.pick(at, self.grip_m, ("walls",))):
            wall = self.blueprint.scenario.map.walls[ref.place]
            return brush.model_copy(update=shapes.doorway(wall, at, _DOOR_M))
        return shapes.moved(brush, *self.snapped(at, isinstance(brush, WallSpec | DoorSpec)))

    def take_hold(self, at: Point) -> bool:
        if self.selected:
            item = self.finder[self.selected]
            gaps = {key: math.dist(place, at) for key, place in self.handles(item).items()}
            if gaps and min(gaps.values()) <= self.grip_m:
                self.gesture = Gesture(at, item, item, self.selected, min(gaps, key=gaps.__getitem__))
                return True
        if ref := self.under(at):
            self.tool, self.selected = "select", ref
            self.gesture = Gesture(at, self.finder[ref], self.finder[ref], ref, None)
        elif self.tool == "select":
            self.selected = None
        else:
            brush = self.brushes[self.tool]
            before = shapes.moved(brush, *self.snapped(at, isinstance(brush, WallSpec | DoorSpec)))
            handle = next((key for key in ("to", "pad", "facing", *shapes.RADII) if key in self.handles(before)), None)
            self.gesture = Gesture(at, before, self.brush_at(at), None, handle)
        return self.gesture is not None

    def drag(self, at: Point) -> None:
        gesture = self.gesture
        if gesture is None or (not gesture.dragged and math.dist(gesture.start, at) < self.grip_m * 0.6):
            return
        gesture.dragged, before = True, gesture.before
        if gesture.handle is None:
            step = 0.01 if self.free else grid_for(self.grip_m)
            dx, dy = (round((now - then) / step) * step for now, then in zip(at, gesture.start, strict=True))
            gesture.item = shapes.moved(before, dx, dy)
        else:
            to = self.snapped(at, isinstance(before, WallSpec | DoorSpec))
            gesture.item = shapes.pulled(before, gesture.handle, to, at, self.free)

    def release(self) -> None:
        gesture, self.gesture = self.gesture, None
        if gesture and gesture.ref is None:
            if getattr(gesture.item, "from_", 0) == getattr(gesture.item, "to", 1):
                raise InputError("hold the button, and drag from one end to the other")
            self.blueprint.add(gesture.item)
        elif gesture and gesture.ref and gesture.item != gesture.before:
            self._put(gesture.item)

    def deselect(self) -> bool:
        busy = bool(self.gesture or self.selected or self.tool != "select")
        if self.gesture:
            self.gesture = None
        else:
            self.choose("select")
        return busy

    def delete(self) -> int:
        ref = self.selected
        dropped = self.blueprint.delete(ref) if ref else 0
        self.choose(self.tool)
        return dropped

    def duplicate(self) -> None:
        if self.selected and not self.gesture:
            item, step = self.finder[self.selected], 4 * grid_for(self.grip_m)
            if isinstance(item, ActorSpec) and item.control == "player":
                item = changed(item, control="bot", name="bot")
            self.selected = self.blueprint.add(shapes.moved(item, step, step))

    def turn(self, degrees: float) -> None:
        if self.selected and not self.gesture:
            self._put(shapes.turned(self.finder[self.selected], degrees))
        elif self.tool != "select":
            self.brushes[self.tool] = shapes.turned(self.brushes[self.tool], degrees)

    def travel(self, back: bool) -> None:
        (self.blueprint.undo if back else self.blueprint.redo)()
        self.choose(self.tool)

    def change(self, **fields: Any) -> None:
        """Of the selection or, with none, of what the tool places next."""
        if self.selected:
            self.blueprint.put(self.selected, changed(self.blueprint[self.selected], **fields))
        else:
            self.brushes[self.tool] = changed(self.brushes[self.tool], **fields)

    def give(self, kind: Any, points: tuple[Point, ...] = (), leader: str = "") -> None:
        orders = {"free": None, "hold": "hold", "follow": {kind: leader}, "patrol": {kind: list(points)}}
        self.change(order=orders[kind] if kind in orders else {kind: points[0]})

    def comrade_at(self, at: Point) -> str | None:
        ref, actors = self.finder.pick(at, self.grip_m, ("actors",)), self.finder.actors
        if (
            ref
            and self.selected
            and ref != self.selected
            and actors[ref.place].team == actors[self.selected.place].team
        ):
            return actors[ref.place].name
        return None

    def options(self) -> list[Group]:
        if self.selected:
            item = self.blueprint[self.selected]
            groups = [
                ((getattr(item, "name", None) or titled(kind_name(item)))[:24], []),
                *options_of(item, self.change),
            ]
            if isinstance(item, ActorSpec) and item.control == "bot":
                groups.insert(1, self.order_buttons(order_from(item.order)))
            return groups
        if self.tool == "select":
            return [("Respawning bots", []), *map(self._population, TEAMS)]
        kinds = [Button(titled(key), partial(self._pick_object, key), key == self._object) for key in self._objects]
        return [("", kinds)] * (self.tool == "object") + options_of(self.brushes[self.tool], self.change)

    def advice(self) -> str:
        if self.selected:
            return "Drag it or its handles; Shift stops the snapping. R turns it, Ctrl+D copies it, Delete removes it."
        return TOOLS[self.tool]

    def _put(self, item: Item) -> None:
        assert self.selected
        # One that starts at a spawn goes on doing so, unless it was moved.
        if isinstance(item, ActorSpec) and item.at == self.finder.actors[self.selected.place].at:
            item = item.model_copy(update={"at": self.blueprint.scenario.actors[self.selected.place].at})
        self.blueprint.put(self.selected, item)

    def _pick_object(self, key: str) -> None:
        self._object, self.brushes["object"] = key, self._objects[key]

    def _population(self, team: Any) -> Group:
        bots, tip = self.blueprint.scenario.teams.get(team, 0), "Bots of mixed classes from the spawns. Shift: ten."
        steps = (("−", -1), ("+", 1))
        return f"{team} {bots}", [Button(sign, partial(self._recruit, team, way), tip=tip) for sign, way in steps]

    def _recruit(self, team: Any, way: int) -> None:
        self.blueprint.set_population(team, self.blueprint.scenario.teams.get(team, 0) + way * (10 if self.free else 1))
