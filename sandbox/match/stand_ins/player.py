"""Plays a soldier with a person's limits: late reactions, an unsteady mouse and the keys of the motor model."""

import math
from dataclasses import replace
from random import Random

from sandbox.bots.intents import Footwork
from sandbox.config.game.soldiers import Grenade
from sandbox.config.game.weapons import Weapon
from sandbox.config.names import NOBODY, TICK_S
from sandbox.config.scenario.actor_spec import ActorSpec, OrderSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.spec import Point
from sandbox.core.rng import stream_seed
from sandbox.match.inputs import Control
from sandbox.match.stand_ins.cover import StandInCover
from sandbox.match.stand_ins.driving import StandInDriving
from sandbox.match.stand_ins.motor import StandInMotor
from sandbox.match.stand_ins.navigation import StandInNavigation
from sandbox.match.stand_ins.skills import HAND_LAG_S, SKILLS, StandInSkill
from sandbox.match.stand_ins.vision import StandInVision, TargetSnapshot
from sandbox.nav.navigator import Navigator
from sandbox.world.bodies import MOUNTED, TOOL, Use
from sandbox.world.points import bearing
from sandbox.world.rays import line_of_sight
from sandbox.world.reach import within_reach
from sandbox.world.things import Actor, Vehicle
from sandbox.world.vehicles import is_still

_LOOK_EVERY_TICKS = 2
_TREMOR_KEPT = math.exp(-TICK_S / 0.1)
_FIRE_WITHIN = math.radians(5)
_WATCH_S = 0.8
"""How long it keeps its aim where it last saw an enemy, or was hit from."""
_TOO_FAR = 1.6
"""It closes in beyond this many times its weapon's best range."""
_THROW_M = (9.0, 30.0)
_THROW_WITHIN, _THROW_S = math.radians(4), 1.2
_BAILS_OUT_M = 30.0
"""It leaves a vehicle with no gun for the driver when it meets an enemy this near."""


def create_stand_ins(scenario: Scenario, nav: Navigator) -> list["StandIn"]:
    """Return a `StandIn` for each player or dummy that the scenario gives one."""
    specs, stand_ins = {spec.name: spec for spec in scenario.actors}, []
    for actor in nav.world.actors:
        spec = specs.get(actor.name)
        level = (actor.control == "player" and scenario.stand_in) or (spec and spec.stand_in)
        if level in SKILLS:
            stand_ins.append(StandIn(nav, actor, SKILLS[level], spec))
    return stand_ins


class StandIn:
    """Produces one actor's `Control` each tick, as a person of the given skill would."""

    def __init__(self, nav: Navigator, actor: Actor, skill: StandInSkill, spec: ActorSpec | None) -> None:
        self.actor, self._nav, self._world, self._skill = actor, nav, nav.world, skill
        self._rng = Random(stream_seed(nav.world.seed, "stand-in", actor.name))
        self._order = spec.order if spec else None
        self._begin_life()

    def _begin_life(self) -> None:
        actor, order = self.actor, self._order if isinstance(self._order, OrderSpec) else None
        self._life, self._vision = actor.body.life, StandInVision(self._world, actor, self._skill, self._rng)
        self._navigation = StandInNavigation(self._nav, actor, order, self._rng)
        self._motor, self._driving = StandInMotor(self._world, actor, self._skill), StandInDriving(self._nav, actor)
        self._cover = StandInCover(self._nav, actor, self._skill, self._rng)
        self._watching, self._watch_until = actor.body.facing, self._world.time + _WATCH_S
        self._tracked, self._last_seen, self._tremor = NOBODY, actor.at, 0.0
        self._last_shot, self._rest_until = 0, 0.0
        self._throw_from = self._throw_until = 0.0
        self._fetching: Vehicle | None = None
        self._noticed_hit_at, self._turn_at = actor.body.hurt_at, math.inf

    def control(self) -> Control:
        """Return the controls for the next tick."""
        body = self.actor.body
        if body.life != self._life:
            self._begin_life()
        if self._world.tick % _LOOK_EVERY_TICKS == 0:
            self._vision.look(vehicles=self._slot_for(vehicle=True) is not None)
        seen = self._vision.perceived_target
        slot = self._slot_for(self._vision.vehicle) if seen else None
        if self.actor.vehicle:
            return self._drive(self.actor.vehicle, seen, slot)
        if seen and slot is not None:
            return self._fight(seen, slot)
        if self._tracked != NOBODY:
            self._lose_target()
        self._turn_toward_hits()
        if self._cover.threat:
            return self._hide(self._cover.threat)
        return self._throw() if self._world.time < self._throw_until else self._travel()

    def _slot_for(self, vehicle: bool) -> int | None:
        body, weapons = self.actor.body, self._world.tuning.each(Weapon)
        if self.actor.vehicle:
            return MOUNTED if body.weapons[MOUNTED] != NOBODY else None
        for slot in range(TOOL):
            held = body.weapons[slot]
            if (
                held != NOBODY
                and body.loaded[slot] + body.spare[slot]
                and (weapons[held].role != "infantry") == vehicle
            ):
                return slot
        return None

    def _shoot(self, seen: TargetSnapshot, slot: int) -> Control:
        """Return the controls that aim and fire at a target."""
        body, skill, now = self.actor.body, self._skill, self._world.time
        weapon = self._world.tuning.each(Weapon)[body.weapons[slot]]
        distance, own_s = math.hypot(seen.x - body.x, seen.y - body.y), TICK_S + HAND_LAG_S
        ahead = skill.lead * (now + own_s - seen.t + distance / weapon.speed_m_s)
        x, y = seen.x + seen.vx * ahead, seen.y + seen.vy * ahead
        wanted = math.atan2(y - body.y - body.vy * own_s, x - body.x - body.vx * own_s)
        self._tracked, self._last_seen = self._vision.target, (seen.x, seen.y)
        self._watching, self._watch_until, self._turn_at = wanted, now + _WATCH_S, math.inf
        shake = math.radians(skill.tremor_deg) * math.sqrt(1 - _TREMOR_KEPT**2)
        self._tremor = self._tremor * _TREMOR_KEPT + self._rng.gauss(0, shake)
        aim = self._motor.turn(wanted, aiming=True)
        off = math.remainder(wanted - (body.facing if self.actor.vehicle else aim), math.tau)
        return Control(
            aim=aim + self._tremor, aim_range=distance, aim_height=seen.z,
            fire=abs(off) < _FIRE_WITHIN + 0.4 / max(distance, 0.4) and slot == body.slot and self._holds_trigger(),
            switch=0 if slot == body.slot else slot + 1,
        )  # fmt: skip

    def _is_too_far(self, distance: float, slot: int) -> bool:
        return distance > _TOO_FAR * self._world.tuning.each(Weapon)[self.actor.body.weapons[slot]].best_m

    def _fight(self, seen: TargetSnapshot, slot: int) -> Control:
        if self._tracked != self._vision.target:
            self._navigation.go_to(None if self._order else (seen.x, seen.y))
        control, enemy = self._shoot(seen, slot), (seen.x, seen.y)
        if self._order == "hold":
            return control
        self._cover.consider(enemy)
        if self._cover.threat:
            heading = self._cover.heading()
            (x, y), crouch = self._motor.step(heading), heading is None
        else:
            heading = self._watching if self._is_too_far(control.aim_range, slot) else None
            (x, y), crouch = self._motor.step(heading, Footwork.STRAFE, enemy), self._motor.bobs_down
        return replace(control, move_x=x, move_y=y, crouch=crouch)

    def _holds_trigger(self) -> bool:
        shots, now = self.actor.body.shots, self._world.time
        if self._last_shot and shots >= self._last_shot:
            self._last_shot, self._rest_until = 0, now + self._rng.uniform(*self._skill.pause_s)
        if not self._last_shot and now >= self._rest_until:
            self._last_shot = shots + self._rng.randint(*self._skill.burst_shots)
        return self._last_shot > 0

    def _lose_target(self) -> None:
        """A target that has hidden, and not fallen, may get a grenade."""
        target, self._tracked, self._last_shot, actor = self._tracked, NOBODY, 0, self.actor
        hid = self._vision.target == NOBODY and not self._vision.has_fallen(target) and not self._cover.threat
        if (
            hid
            and actor.body.grenades
            and self._world.tuning.each(Grenade)[actor.body.throwable].damage
            and _THROW_M[0] < math.dist(actor.at, self._last_seen) < _THROW_M[1]
            and self._rng.random() < self._skill.throw_chance
        ):
            self._throw_from = self._world.time + self._skill.draw_reaction(self._rng)
            self._throw_until = self._throw_from + _THROW_S

    def _throw(self) -> Control:
        at, now = self.actor.at, self._world.time
        wanted = bearing(at, self._last_seen)
        aim = self._motor.turn(wanted, aiming=True)
        throw = now >= self._throw_from and abs(math.remainder(wanted - aim, math.tau)) < _THROW_WITHIN
        if throw:
            # It waits for the blast before it goes to look.
            self._watching, self._throw_until = wanted, now
            throw = line_of_sight(self._world.walls, *at, *self._last_seen)
            self._watch_until = now + self._world.tuning.each(Grenade)[self.actor.body.throwable].fuse_s * throw
        return Control(*self._motor.step(None), aim, math.dist(at, self._last_seen), throw=throw)

    def _hide(self, threat: Point) -> Control:
        heading, aim = self._cover.heading(), self._motor.turn(bearing(self.actor.at, threat))
        return Control(*self._motor.step(heading), aim, 20.0, crouch=heading is None, reload=heading is None)

    def _drive(self, vehicle: Vehicle, seen: TargetSnapshot | None, slot: int | None) -> Control:
        body, halt = self.actor.body, self._order == "hold"
        if self._fetching or self._navigation.destination is None:
            self._fetching = None
            self._navigation.heading()
        if seen and slot is not None:
            control = self._shoot(seen, slot)
            halt |= not self._is_too_far(control.aim_range, slot)
        else:
            control, self._tracked = Control(aim=self._motor.turn(vehicle.body.facing), aim_range=20.0), NOBODY
        cornered = seen and slot is None and not halt and math.hypot(seen.x - body.x, seen.y - body.y) < _BAILS_OUT_M
        if not cornered and (move := self._driving.steer(self._navigation.destination, halt)):
            return replace(control, move_x=move[0], move_y=move[1])
        return replace(control, use=int(Use.EXIT), use_on=vehicle.handle) if is_still(vehicle) else control

    def _travel(self) -> Control:
        body, navigation, slot = self.actor.body, self._navigation, self._slot_for(vehicle=False)
        switch, rooted = 0 if slot in (None, body.slot) else (slot or 0) + 1, self._order == "hold"
        if slot is None:
            navigation.resupply()
        if rooted or self._world.time < self._watch_until:
            aim = self._motor.turn(self._watching, rooted=rooted)
            return Control(*self._motor.step(None), aim, 20.0, switch=switch)
        fixture = navigation.fixture_to_use()
        if fixture and not (fixture in self._world.terminals and slot is not None):
            use = Use.RESUPPLY if fixture in self._world.terminals else Use.HACK
            return Control(
                aim=self._motor.turn(bearing(self.actor.at, fixture.at)), use=int(use), use_on=fixture.handle
            )
        heading, aim = navigation.heading(), self._motor.turn(None)
        self._fetching = self._driving.vehicle_to_take(navigation.destination)
        if self._fetching and within_reach(self._world, self.actor, self._fetching):
            return Control(aim=aim, use=int(Use.BOARD), use_on=self._fetching.handle)
        if self._fetching:
            heading = bearing(self.actor.at, self._fetching.at)
        return Control(*self._motor.step(heading, Footwork.WARY), aim, 20.0, reload=heading is not None, switch=switch)

    def _turn_toward_hits(self) -> None:
        """Turn toward the source of a hit after a reaction time, as a player would from the hit indicator."""
        body, now = self.actor.body, self._world.time
        if body.hurt_at > self._noticed_hit_at:
            self._noticed_hit_at = body.hurt_at
            self._turn_at = min(self._turn_at, now + self._skill.draw_reaction(self._rng))
        if now >= self._turn_at:
            self._watching = math.atan2(body.hurt_from_y - body.y, body.hurt_from_x - body.x)
            self._turn_at, self._watch_until = math.inf, now + _WATCH_S / 2
            if not self._order:
                ahead = body.x + 15 * math.cos(self._watching), body.y + 15 * math.sin(self._watching)
                self._navigation.go_to(self._nav.nearest_open(ahead))
