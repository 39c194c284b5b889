"""Checks that the names in a scenario exist, and that its places are on the map."""

import re

from sandbox.config.errors import FieldError
from sandbox.config.messages import shown, suggest
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.expectation_spec import Expectation, PlaceExpectation
from sandbox.config.scenario.map_spec import MapSpec, VehicleSpec
from sandbox.config.scenario.step_spec import Step

_GENERATED_NAME = re.compile(r"\[B\].+|.+-\d+")
"""Matches a name that the fight generates, such as `[B]Kestrel` or `door-2`, and so is in no file."""


class ReferenceChecker:
    """Checks a scenario's parts one by one. Each method raises `FieldError` with the key path `where`."""

    def __init__(self, map_spec: MapSpec, actors: list[ActorSpec]) -> None:
        self.map = map_spec
        self.objects = {thing.name for thing in map_spec.objects if thing.name}
        self.actors = {actor.name for actor in actors}
        self.movers = self.actors | {vehicle.name for vehicle in map_spec.all(VehicleSpec) if vehicle.name}
        self.everything = self.actors | self.objects
        self.taken = set(self.objects)
        self.player: str | None = None

    def check_actor(self, actor: ActorSpec, *where: str | int) -> None:
        if actor.name in self.taken:
            other = "an object" if actor.name in self.objects else "another actor"
            raise FieldError(f"{other} is already named {shown(actor.name)}", *where, "name")
        self.taken.add(actor.name)
        if actor.control == "player":
            if self.player is not None:
                cause = f"{shown(self.player)} is already the player; other players are `control: dummy`"
                raise FieldError(cause, *where, "control")
            self.player = actor.name
        if actor.at:
            self.map.check_inside(actor.at, *where, "at")
        self._check_order(actor, actor.name, *where, "order")

    def check_step(self, step: Step, *where: str | int) -> None:
        self._check_name(step.actor, self.actors, "actor", *where, "actor")
        self._check_name(step.kill, self.movers, "actor or vehicle", *where, "kill")
        self._check_name(step.use, self.everything, "actor or object", *where, "use")
        if isinstance(step.fire_at, str):
            self._check_name(step.fire_at, self.movers, "actor or vehicle", *where, "fire_at")
        for key in ("move_to", "place"):
            if point := getattr(step, key):
                self.map.check_inside(point, *where, key)
        self._check_order(step, step.actor, *where, "order")

    def check_expectation(self, expectation: Expectation, *where: str | int) -> None:
        if isinstance(expectation, PlaceExpectation):
            self._check_name(expectation.actor, self.movers, "actor or vehicle", *where, "actor")
            self.map.check_inside(expectation.near, *where, "near")
        for key in ("actor", "target", "killer", "teller", "object"):
            self._check_name(getattr(expectation, key, None), self.everything, "actor or object", *where, key)

    def _check_order(self, holder: ActorSpec | Step, actor: str | None, *where: str | int) -> None:
        order = holder.order
        if order is None or isinstance(order, str):
            return
        for key in ("goto", "attack", "defend"):
            if point := getattr(order, key):
                self.map.check_inside(point, *where, key)
        for place, point in enumerate(order.patrol or ()):
            self.map.check_inside(point, *where, "patrol", place)
        self._check_name(order.follow, self.movers, "actor or vehicle", *where, "follow")
        if order.follow == actor:
            raise FieldError("an actor cannot follow itself", *where, "follow")

    def _check_name(self, name: str | None, known: set[str], what: str, *where: str | int) -> None:
        if name is not None and name not in known and not _GENERATED_NAME.fullmatch(name):
            raise FieldError(f"no {what} is named {shown(name)}; {suggest(name, sorted(known))}", *where)
