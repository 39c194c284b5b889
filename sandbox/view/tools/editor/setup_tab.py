"""The tools that change a set-up: what a press, a drag and a release do with each."""

import math
from dataclasses import dataclass
from functools import partial
from typing import Any

from sandbox.bots.orders import order_from
from sandbox.config.errors import InputError
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.map_spec import DoorSpec, WallSpec
from sandbox.config.spec import Point
from sandbox.view.tools.editor import shapes
from sandbox.view.tools.editor.brushes import TOOLS, brushes, options_of, other_objects
from sandbox.view.tools.editor.document import ItemRef, ScenarioDocument
from sandbox.view.tools.editor.picker import Picker, grid_for
from sandbox.view.tools.editor.shapes import EditorItem, changed, kind_name
from sandbox.view.tools.editor.tab import EditorTab
from sandbox.view.ui.buttons import Button, ButtonGroup
from sandbox.view.ui.layout import titled

_DOOR_M = 3.0


@dataclass
class DragGesture:
    """An item that is being placed, moved or resized."""

    start: Point
    before: EditorItem
    item: EditorItem
    ref: ItemRef | None
    """None while it is being placed."""
    handle: str | int | None
    """None moves the whole."""
    dragged: bool = False


class SetupTab(EditorTab):
    """The editor's Set-up tab: the chosen tool, the selection and the drag in progress."""

    def __init__(self, document: ScenarioDocument) -> None:
        super().__init__()
        self.document, self._picker = document, Picker(document.scenario)
        self.tool, self.brushes, self._objects, self._object = (
            "select",
            brushes(document.scenario.game),
            other_objects(),
            "terminal",
        )
        self.selected: ItemRef | None = None
        self.gesture: DragGesture | None = None

    @property
    def picker(self) -> Picker:
        if self._picker.scenario is not self.document.scenario:
            self._picker = Picker(self.document.scenario)
        return self._picker

    def choose(self, tool: str) -> None:
        self.tool, self.selected, self.gesture, self.ordering, self.route = tool, None, None, None, []

    def handles(self, item: EditorItem) -> dict[str | int, Point]:
        return shapes.handles(item, self.document.scenario.game, 3 * self.grip_m)

    def snapped(self, at: Point, to_ends: bool = False) -> Point:
        return self.picker.snap(at, self.grip_m, self.no_snap, to_ends)

    def under(self, at: Point) -> ItemRef | None:
        """What a click would select: anything, or with a tool that places single things, one of its kind."""
        ref = self.picker.pick(at, self.grip_m)
        if ref and self.tool != "select":
            brush = self.brushes[self.tool]
            return ref if kind_name(self.picker[ref]) == kind_name(brush) and "at" in shapes.places(brush) else None
        return ref

    def brush_at(self, at: Point) -> EditorItem:
        """What a click would place."""
        brush = self.brushes[self.tool]
        if isinstance(brush, DoorSpec) and (ref := self.picker.pick(at, self.grip_m, ("walls",))):
            wall = self.document.scenario.map.walls[ref.place]
            return brush.model_copy(update=shapes.doorway(wall, at, _DOOR_M))
        return shapes.moved(brush, *self.snapped(at, isinstance(brush, WallSpec | DoorSpec)))

    def grab(self, at: Point) -> bool:
        if self.selected:
            item = self.picker[self.selected]
            gaps = {key: math.dist(place, at) for key, place in self.handles(item).items()}
            if gaps and min(gaps.values()) <= self.grip_m:
                self.gesture = DragGesture(at, item, item, self.selected, min(gaps, key=gaps.__getitem__))
                return True
        if ref := self.under(at):
            self.tool, self.selected = "select", ref
            self.gesture = DragGesture(at, self.picker[ref], self.picker[ref], ref, None)
        elif self.tool == "select":
            self.selected = None
        else:
            brush = self.brushes[self.tool]
            before = shapes.moved(brush, *self.snapped(at, isinstance(brush, WallSpec | DoorSpec)))
            handle = next((key for key in ("to", "pad", "facing", *shapes.RADII) if key in self.handles(before)), None)
            self.gesture = DragGesture(at, before, self.brush_at(at), None, handle)
        return self.gesture is not None

    def drag(self, at: Point) -> None:
        gesture = self.gesture
        if gesture is None or (not gesture.dragged and math.dist(gesture.start, at) < self.grip_m * 0.6):
            return
        gesture.dragged, before = True, gesture.before
        if gesture.handle is None:
            step = 0.01 if self.no_snap else grid_for(self.grip_m)
            dx, dy = (round((now - then) / step) * step for now, then in zip(at, gesture.start, strict=True))
            gesture.item = shapes.moved(before, dx, dy)
        else:
            to = self.snapped(at, isinstance(before, WallSpec | DoorSpec))
            gesture.item = shapes.pulled(before, gesture.handle, to, at, self.no_snap)

    def release(self) -> None:
        gesture, self.gesture = self.gesture, None
        if gesture and gesture.ref is None:
            if getattr(gesture.item, "from_", 0) == getattr(gesture.item, "to", 1):
                raise InputError("hold the button, and drag from one end to the other")
            self.document.add(gesture.item)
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
        dropped = self.document.delete(ref) if ref else 0
        self.choose(self.tool)
        return dropped

    def duplicate(self) -> None:
        if self.selected and not self.gesture:
            item, step = self.picker[self.selected], 4 * grid_for(self.grip_m)
            if isinstance(item, ActorSpec) and item.control == "player":
                item = changed(item, control="bot", name="bot")
            self.selected = self.document.add(shapes.moved(item, step, step))

    def turn(self, degrees: float) -> None:
        if self.selected and not self.gesture:
            self._put(shapes.rotated(self.picker[self.selected], degrees))
        elif self.tool != "select":
            self.brushes[self.tool] = shapes.rotated(self.brushes[self.tool], degrees)

    def undo_or_redo(self, back: bool) -> None:
        (self.document.undo if back else self.document.redo)()
        self.choose(self.tool)

    def change(self, **fields: Any) -> None:
        """Of the selection or, with none, of what the tool places next."""
        if self.selected:
            self.document.put(self.selected, changed(self.document[self.selected], **fields))
        else:
            self.brushes[self.tool] = changed(self.brushes[self.tool], **fields)

    def give(self, kind: Any, points: tuple[Point, ...] = (), leader: str = "") -> None:
        orders = {"free": None, "hold": "hold", "follow": {kind: leader}, "patrol": {kind: list(points)}}
        self.change(order=orders[kind] if kind in orders else {kind: points[0]})

    def ally_at(self, at: Point) -> str | None:
        ref, actors = self.picker.pick(at, self.grip_m, ("actors",)), self.picker.actors
        if (
            ref
            and self.selected
            and ref != self.selected
            and actors[ref.place].team == actors[self.selected.place].team
        ):
            return actors[ref.place].name
        return None

    def options(self) -> list[ButtonGroup]:
        if self.selected:
            item = self.document[self.selected]
            groups = [
                ((getattr(item, "name", None) or titled(kind_name(item)))[:24], []),
                *options_of(item, self.document.scenario.game, self.change),
            ]
            if isinstance(item, ActorSpec) and item.control == "bot":
                groups.insert(1, self.order_buttons(order_from(item.order)))
            return groups
        if self.tool == "select":
            return [("Respawning bots", []), *map(self._population, self.document.scenario.game.teams)]
        kinds = [Button(titled(key), partial(self._pick_object, key), key == self._object) for key in self._objects]
        return [("", kinds)] * (self.tool == "object") + options_of(
            self.brushes[self.tool], self.document.scenario.game, self.change
        )

    def advice(self) -> str:
        if self.selected:
            return "Drag it or its handles; Shift stops the snapping. R turns it, Ctrl+D copies it, Delete removes it."
        return TOOLS[self.tool]

    def _put(self, item: EditorItem) -> None:
        assert self.selected
        # One that starts at a spawn goes on doing so, unless it was moved.
        if isinstance(item, ActorSpec) and item.at == self.picker.actors[self.selected.place].at:
            item = item.model_copy(update={"at": self.document.scenario.actors[self.selected.place].at})
        self.document.put(self.selected, item)

    def _pick_object(self, key: str) -> None:
        self._object, self.brushes["object"] = key, self._objects[key]

    def _population(self, team: Any) -> ButtonGroup:
        bots, tip = self.document.scenario.teams.get(team, 0), "Bots of mixed classes from the spawns. Shift: ten."
        steps = (("−", -1), ("+", 1))
        return f"{self.document.scenario.game.label('teams', team)} {bots}", [
            Button(sign, partial(self._recruit, team, way), tip=tip) for sign, way in steps
        ]

    def _recruit(self, team: Any, way: int) -> None:
        self.document.set_population(
            team, self.document.scenario.teams.get(team, 0) + way * (10 if self.no_snap else 1)
        )
