"""The scenario being edited, and the way back through its edits. An edit is checked whole, or refused."""

from collections import deque
from itertools import count
from typing import Any, NamedTuple

from sandbox.config.errors import InputError
from sandbox.config.scenario.actor_spec import ActorSpec, OrderSpec
from sandbox.config.scenario.game_names import Team
from sandbox.config.scenario.map_spec import AreaSpec, DoorSpec, WallSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.view.tools.editor.shapes import EditorItem, changed, with_gap

MAX_UNDO_STEPS = 200
PARTS = ("actors", "objects", "walls", "areas")
"""In the order that a click prefers them."""


class ItemRef(NamedTuple):
    """An item of a scenario, by its list and its index there."""

    part: str
    place: int


def items_of(scenario: Scenario, part: str) -> list[Any]:
    return getattr(scenario if part == "actors" else scenario.map, part)


def _part_of(item: EditorItem) -> str:
    return {ActorSpec: "actors", WallSpec: "walls", AreaSpec: "areas"}.get(type(item), "objects")


class ScenarioDocument:
    """Its edits raise `InputError`, and then leave it as it was."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = self.saved = scenario
        self.undo_steps: deque[Scenario] = deque(maxlen=MAX_UNDO_STEPS)
        self.redo_steps: list[Scenario] = []

    @property
    def unsaved(self) -> bool:
        return self.scenario is not self.saved and self.scenario != self.saved

    def __getitem__(self, ref: ItemRef) -> EditorItem:
        return items_of(self.scenario, ref.part)[ref.place]

    def change_to(self, scenario: Scenario) -> None:
        if scenario != self.scenario:
            self.undo_steps.append(self.scenario)
            self.scenario, self.redo_steps = scenario, []

    def undo(self) -> None:
        if self.undo_steps:
            self.redo_steps.append(self.scenario)
            self.scenario = self.undo_steps.pop()

    def redo(self) -> None:
        if self.redo_steps:
            self.undo_steps.append(self.scenario)
            self.scenario = self.redo_steps.pop()

    def add(self, item: EditorItem) -> ItemRef:
        """What has a name gets a free one like it."""
        if name := getattr(item, "name", None):
            item = item.model_copy(update={"name": self._free_name(name)})
        part = _part_of(item)
        self.put(ref := ItemRef(part, len(items_of(self.scenario, part))), item)
        return ref

    def put(self, ref: ItemRef, item: EditorItem) -> None:
        item, items = changed(item), list(items_of(self.scenario, ref.part))
        if isinstance(item, WallSpec | AreaSpec) and item.from_ == item.to:
            raise InputError("its two ends would be at the same place")
        if isinstance(item, ActorSpec) and item.control == "player":
            items = [changed(other, control="bot") if other.control == "player" else other for other in items]
        items[ref.place : ref.place + 1] = [item]
        gap = {"walls": with_gap(self.scenario.map.walls, item)} if isinstance(item, DoorSpec) else {}
        self._change(**{ref.part: items}, **gap)

    def delete(self, ref: ItemRef) -> int:
        """Orders, steps and expectations that name it go too. Returns how many did."""
        scenario, name = self.scenario, getattr(self[ref], "name", None)
        fields = {ref.part: [item for n, item in enumerate(items_of(scenario, ref.part)) if n != ref.place]}
        dropped = 0
        if name:
            actors, objects = fields.get("actors", scenario.actors), fields.get("objects", scenario.map.objects)
            fields["actors"] = [changed(actor, order=None) if _follows(actor, name) else actor for actor in actors]
            fields["objects"] = [changed(thing, site=None) if thing.site == name else thing for thing in objects]
            dropped = sum(_follows(actor, name) for actor in actors)
            for key in ("script", "expect"):
                fields[key] = [line for line in getattr(scenario, key) if not _names(line, name)]
                dropped += len(getattr(scenario, key)) - len(fields[key])
        self._change(**fields)
        return dropped

    def set_population(self, team: Team, bots: int) -> None:
        self._change(teams={key: size for key, size in {**self.scenario.teams, team: bots}.items() if size > 0})

    def _change(self, **fields: Any) -> None:
        spec = self.scenario.map
        of_map = {key: fields.pop(key) for key in PARTS[1:] if key in fields}
        # The same map, if it can be, so that its ground need not be painted again.
        if any(items != getattr(spec, key) for key, items in of_map.items()):
            spec = changed(spec, **of_map)
        self.change_to(changed(self.scenario, map=spec, **fields))

    def _free_name(self, like: str) -> str:
        taken = {thing.name for part in PARTS[:2] for thing in items_of(self.scenario, part)}
        stem = like.rstrip("0123456789 ")[:90] or "bot"
        return next(name for number in count(1) if (name := f"{stem}{number}") not in taken)


def _follows(holder: object, name: str) -> bool:
    return isinstance(order := getattr(holder, "order", None), OrderSpec) and order.follow == name


def _names(line: object, name: str) -> bool:
    keys = ("actor", "kill", "use", "fire_at", "target", "killer", "teller", "object")
    return _follows(line, name) or any(getattr(line, key, None) == name for key in keys)
