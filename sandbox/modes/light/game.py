"""The state of a light game, and the rules that run by themselves."""

import math
from collections import Counter

from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.spec import Point
from sandbox.modes.light.entities import FULL_MANA, NEVER, Defence, Light, LightSoldier, Supply
from sandbox.modes.light.events import LightEvent, Supplied
from sandbox.modes.light.loadout import ammo_share, refill
from sandbox.modes.light.spec import AmmoSpec, GoalShrineSpec, LightShrineSpec, ManaSpec
from sandbox.modes.light.tunables import LightRules, Magic, Teamwork
from sandbox.world.damage import Damage, apply_damage
from sandbox.world.rays import line_of_sight
from sandbox.world.things import Actor
from sandbox.world.world import World

_TOUCH_TICKS = 3
_HARM_TICKS = 30
_WHIRL_TURNS_S = 0.25


class LightGame:
    """The lights, supplies and defences. Everyone knows who bears each light, but not where an enemy bearer is."""

    def __init__(self, world: World, scores: Counter[str | None]) -> None:
        self.world, self.scores, spec = world, scores, world.map
        self.rules, self.magic, self.teamwork = world.tuning[LightRules], world.tuning[Magic], world.tuning[Teamwork]
        goals, shrines = spec.all(GoalShrineSpec), spec.all(LightShrineSpec)
        self.goal, self.fortress_m = goals[0].at, goals[0].radius
        self.lights = {str(s.owner): Light(str(s.owner), s.at, s.radius) for s in shrines}
        self.supplies = [
            Supply(thing.name or f"{thing.kind}-{number}", thing.kind, thing.at)
            for number, thing in enumerate(spec.objects, 1)
            if isinstance(thing, ManaSpec | AmmoSpec)
        ]
        self.defences: list[Defence] = []
        self.soldiers: dict[str, LightSoldier] = {}
        self.warned_at: dict[str, float] = {}

    def light_of(self, actor: object) -> Light | None:
        return next((light for light in self.lights.values() if light.bearer is actor), None)

    def bearers(self, team: str) -> list[Actor]:
        return [light.bearer for light in self.lights.values() if light.bearer and light.bearer.team == team]

    def living(self, team: str) -> list[LightSoldier]:
        return [one for one in self.soldiers.values() if one.actor.team == team and one.actor.body.alive]

    def in_fortress(self, at: Point) -> bool:
        return math.dist(at, self.goal) <= self.fortress_m

    def in_base(self, team: str, at: Point) -> bool:
        light = self.lights.get(team)
        return light is not None and math.dist(at, light.shrine) <= light.base_m

    def is_warned(self, team: str) -> bool:
        return self.world.time - self.warned_at.get(team, NEVER) < self.teamwork.warning_s

    def is_stocked(self, supply: Supply) -> bool:
        return self.world.time - supply.taken_at >= self.rules.restock_s

    def share(self, soldier: LightSoldier, kind: str) -> float:
        """How much of its full mana or ammo a soldier has."""
        return soldier.mana / FULL_MANA if kind == "mana" else ammo_share(soldier.actor, self.world.tuning)

    def within(self, start: Point, end: Point, metres: float) -> bool:
        """Near enough, and with no wall between."""
        return math.dist(start, end) <= metres and line_of_sight(self.world.walls, *start, *end)

    def give_light(self, light: Light, actor: Actor, phase: str) -> None:
        light.bearer, light.lies_at, light.since, light.on_goal_since = actor, None, self.world.time, None
        self.world.emit(LightEvent(light.owner, phase), actor)

    def drop_light(self, actor: Actor, at: Point) -> None:
        if light := self.light_of(actor):
            light.bearer, light.lies_at, light.since = None, at, self.world.time
            self.world.emit(LightEvent(light.owner, "drop"), actor, at)

    def tick(self) -> None:
        for light in self.lights.values():
            self._run_light(light)
        if self.world.tick % _TOUCH_TICKS == 0:
            self._touch_supplies()
        if self.defences:
            self._run_defences()

    def _run_light(self, light: Light) -> None:
        now, rules, bearer = self.world.time, self.rules, light.bearer
        if bearer is None:
            wait_s = rules.return_s if light.dropped else rules.respawn_s if light.scored else rules.warm_up_s
            if light.lies_at != light.shrine and now - light.since >= wait_s:
                light.lies_at, light.since = light.shrine, now
                self.world.emit(LightEvent(light.owner, "spawn"), at=light.shrine)
        elif not bearer.body.alive or bearer.vehicle:
            self.drop_light(bearer, bearer.at)
        elif not self.within(bearer.at, self.goal, rules.goal_m):
            light.on_goal_since = None
        elif light.on_goal_since is None:
            light.on_goal_since = now
        elif now - light.on_goal_since >= rules.score_s:
            light.bearer, light.since, light.scored = None, now, True
            self.scores[bearer.team] += 1
            self.world.emit(LightEvent(light.owner, "score"), bearer)

    def _touch_supplies(self) -> None:
        stocked, reach = [supply for supply in self.supplies if self.is_stocked(supply)], self.rules.reach_m
        for soldier in self.soldiers.values():
            actor, at = soldier.actor, soldier.actor.at
            for supply in stocked if actor.body.alive else ():
                touches = math.dist(at, supply.at) <= reach and self.within(at, supply.at, reach)
                if touches and self.is_stocked(supply) and self.share(soldier, supply.kind) < 1:
                    supply.taken_at = self.world.time
                    if supply.kind == "mana":
                        soldier.mana = FULL_MANA
                    else:
                        refill(actor, self.world.tuning)
                    self.world.emit(Supplied(supply.name, supply.kind), actor)

    def reach_of(self, defence: Defence) -> float:
        return self.magic.fire_m if defence.kind == "fire" else self.magic.whirlwind_m

    def _run_defences(self) -> None:
        world, magic = self.world, self.magic
        fresh = (defence for defence in self.defences if world.time - defence.dropped_at < magic.defence_s)
        self.defences = [defence for defence in fresh if defence.by.team == defence.team]
        for defence in self.defences:
            if defence.kind == "whirlwind":
                age, (x, y) = world.time - defence.dropped_at, defence.anchor
                out, turn = magic.whirlwind_roam_m * min(age / 2, 1), math.tau * _WHIRL_TURNS_S * age
                if self.within(defence.at, to := (x + out * math.cos(turn), y + out * math.sin(turn)), math.inf):
                    defence.at = to
            if world.tick % _HARM_TICKS == 0:
                rate = magic.fire_damage if defence.kind == "fire" else magic.whirlwind_damage
                harm = rate * _HARM_TICKS / TICKS_PER_SECOND
                blow = Damage(defence.by, defence.kind, 1, defence.at, harm, harm, harm)
                for actor in world.actors:
                    if defence.team not in actor.allies and self.within(actor.at, defence.at, self.reach_of(defence)):
                        apply_damage(world, actor, blow)
                        # It must not give away whoever dropped it, as a bullet would.
                        actor.body.hurt_by_blast |= actor.body.hurt_at == world.time
