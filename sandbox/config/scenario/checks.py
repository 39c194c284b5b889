"""Checks that a scenario's parts fit each other: its names exist, and its places are on the map."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from sandbox.config.errors import Misfit
from sandbox.config.limits import MAX_BOTS
from sandbox.config.scenario.map_spec import VehicleSpec
from sandbox.config.spec import Spec
from sandbox.config.wording import shown, suggest

if TYPE_CHECKING:
    from sandbox.config.scenario.scenario_spec import ActorSpec, Scenario, Step

_GIVEN_BY_THE_FIGHT = re.compile(r"\[B\].+|.+-\d+")
"""The form of a name such as `[B]Kestrel` or `door-2`, which no file holds."""


def check_scenario(scenario: "Scenario") -> None:
    """Raise `Misfit` at the first part that does not fit."""
    if (soldiers := sum(scenario.teams.values()) + len(scenario.actors)) > MAX_BOTS:
        raise Misfit(f"{soldiers:,} soldiers, actors included, are more than the limit of {MAX_BOTS:,}", "teams")
    check = _Check(scenario)
    for place, actor in enumerate(scenario.actors):
        check.actor(actor, "actors", place)
    for place, step in enumerate(scenario.script):
        check.step(step, "script", place)
    for place, expectation in enumerate(scenario.expect):
        for key in ("actor", "target", "killer", "teller", "object"):
            check.name(
                (expectation.model_extra or {}).get(key), check.everything, "actor or object", "expect", place, key
            )
    for place, thing in enumerate(scenario.map.objects):
        check.own_rules([thing], "map", "objects", place)
    check.own_rules(scenario.extensions_given())


class _Check:
    def __init__(self, scenario: "Scenario") -> None:
        self.scenario = scenario
        self.objects = {thing.name for thing in scenario.map.objects if thing.name}
        self.actors = {actor.name for actor in scenario.actors}
        self.movers = self.actors | {vehicle.name for vehicle in scenario.map.all(VehicleSpec) if vehicle.name}
        self.everything = self.actors | self.objects
        self.taken = set(self.objects)
        self.player: str | None = None

    def actor(self, actor: "ActorSpec", *where: str | int) -> None:
        if actor.name in self.taken:
            other = "an object" if actor.name in self.objects else "another actor"
            raise Misfit(f"{other} is already named {shown(actor.name)}", *where, "name")
        self.taken.add(actor.name)
        if actor.control == "player":
            if self.player is not None:
                cause = f"{shown(self.player)} is already the player; other players are `control: dummy`"
                raise Misfit(cause, *where, "control")
            self.player = actor.name
        if actor.at:
            self.scenario.map.check_inside(actor.at, *where, "at")
        self.order(actor, actor.name, *where, "order")
        self.own_rules(actor.extensions_given(), *where)

    def step(self, step: "Step", *where: str | int) -> None:
        self.name(step.actor, self.actors, "actor", *where, "actor")
        self.name(step.kill, self.movers, "actor or vehicle", *where, "kill")
        self.name(step.use, self.everything, "actor or object", *where, "use")
        if isinstance(step.fire_at, str):
            self.name(step.fire_at, self.movers, "actor or vehicle", *where, "fire_at")
        for key in ("move_to", "place"):
            if point := getattr(step, key):
                self.scenario.map.check_inside(point, *where, key)
        self.order(step, step.actor, *where, "order")
        self.own_rules(step.extensions_given(), *where)

    def order(self, holder: "ActorSpec | Step", actor: str | None, *where: str | int) -> None:
        order = holder.order
        if order is None or isinstance(order, str):
            return
        for key in ("goto", "attack", "defend"):
            if point := getattr(order, key):
                self.scenario.map.check_inside(point, *where, key)
        for place, point in enumerate(order.patrol or ()):
            self.scenario.map.check_inside(point, *where, "patrol", place)
        self.name(order.follow, self.movers, "actor or vehicle", *where, "follow")
        if order.follow == actor:
            raise Misfit("an actor cannot follow itself", *where, "follow")

    def name(self, name: str | None, known: set[str], what: str, *where: str | int) -> None:
        if name is not None and name not in known and not _GIVEN_BY_THE_FIGHT.fullmatch(name):
            raise Misfit(f"no {what} is named {shown(name)}; {suggest(name, sorted(known))}", *where)

    def own_rules(self, specs: Iterable[Spec], *where: str | int) -> None:
        for spec in specs:
            try:
                spec.cross_check(self.scenario)
            except Misfit as misfit:
                raise Misfit(misfit.cause, *where, *misfit.where) from None
