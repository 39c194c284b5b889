"""Plays a soldier with a person's limits: late reactions, an unsteady mouse and eight directions of movement."""

import math
from random import Random

from sandbox.config.game.weapons import Weapon
from sandbox.config.names import NOBODY, TICK_S
from sandbox.config.scenario.actor_spec import ActorSpec, OrderSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.core.rng import stream_seed
from sandbox.match.inputs import Control
from sandbox.match.stand_ins.navigation import StandInNavigation
from sandbox.match.stand_ins.skills import SKILLS, StandInSkill
from sandbox.match.stand_ins.vision import StandInVision, TargetSnapshot
from sandbox.nav.navigator import Navigator
from sandbox.world.bodies import TOOL, Use
from sandbox.world.things import Actor

_LOOK_EVERY_TICKS = 2
_TREMOR_KEPT = math.exp(-TICK_S / 0.1)
_FIRE_WITHIN = math.radians(5)
_WATCH_S = 0.8
"""How long it keeps its aim where it last saw an enemy, or was hit from."""
_TOO_FAR = 1.6
"""It closes in beyond this many times its weapon's best range."""
_EIGHTH = math.tau / 8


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
        self._watching, self._watch_until = actor.body.facing, self._world.time + _WATCH_S
        self._tracked, self._flick, self._tremor = NOBODY, 0.0, 0.0
        self._last_shot, self._rest_until = 0, 0.0
        self._side, self._moving, self._reverse_at = self._rng.choice((-1, 1)), True, 0.0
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
        if seen and slot is not None:
            return self._fight(seen, slot)
        self._tracked = NOBODY
        return self._travel()

    def _slot_for(self, vehicle: bool) -> int | None:
        body, weapons = self.actor.body, self._world.tuning.each(Weapon)
        for slot in range(TOOL):
            held = body.weapons[slot]
            if (
                held != NOBODY
                and body.loaded[slot] + body.spare[slot]
                and (weapons[held].role != "infantry") == vehicle
            ):
                return slot
        return None

    def _fight(self, seen: TargetSnapshot, slot: int) -> Control:
        body, skill, now = self.actor.body, self._skill, self._world.time
        weapon = self._world.tuning.each(Weapon)[body.weapons[slot]]
        distance = math.hypot(seen.x - body.x, seen.y - body.y)
        ahead = skill.lead * (now + TICK_S - seen.t + distance / weapon.speed_m_s)
        x, y = seen.x + seen.vx * ahead, seen.y + seen.vy * ahead
        bearing = math.atan2(y - body.y - body.vy * TICK_S, x - body.x - body.vx * TICK_S)
        if self._tracked != self._vision.target:
            self._tracked, self._flick = self._vision.target, math.remainder(body.facing - bearing, math.tau)
            self._navigation.go_to(None if self._order else (seen.x, seen.y))
        self._flick *= math.exp(-TICK_S / skill.flick_s)
        shake = math.radians(skill.tremor_deg) * math.sqrt(1 - _TREMOR_KEPT**2)
        self._tremor = self._tremor * _TREMOR_KEPT + self._rng.gauss(0, shake)
        self._watching, self._watch_until, self._turn_at = bearing, now + _WATCH_S, math.inf
        move_x, move_y = self._key_direction(self._strafe_heading(bearing, distance > _TOO_FAR * weapon.best_m))
        return Control(
            move_x, move_y, bearing + self._flick + self._tremor, distance, seen.z,
            fire=abs(self._flick) < _FIRE_WITHIN and slot == body.slot and self._holds_trigger(),
            switch=0 if slot == body.slot else slot + 1,
        )  # fmt: skip

    def _holds_trigger(self) -> bool:
        shots, now = self.actor.body.shots, self._world.time
        if self._last_shot and shots >= self._last_shot:
            self._last_shot, self._rest_until = 0, now + self._rng.uniform(*self._skill.pause_s)
        if not self._last_shot and now >= self._rest_until:
            self._last_shot = shots + self._rng.randint(*self._skill.burst_shots)
        return self._last_shot > 0

    def _strafe_heading(self, bearing: float, too_far: bool) -> float | None:
        if self._world.time >= self._reverse_at:
            self._side, self._moving = -self._side, self._rng.random() < self._skill.moving_share
            self._reverse_at = self._world.time + self._rng.uniform(*self._skill.strafe_s)
        return bearing + self._side * _EIGHTH * (1 if too_far else 2) if self._moving else None

    def _key_direction(self, heading: float | None) -> tuple[float, float]:
        """Round a heading to the eight directions that WASD gives."""
        if heading is None or self._order == "hold":
            return 0.0, 0.0
        heading = round(heading / _EIGHTH) * _EIGHTH
        return float(round(math.cos(heading))), float(round(math.sin(heading)))

    def _travel(self) -> Control:
        body, now, navigation, slot = self.actor.body, self._world.time, self._navigation, self._slot_for(vehicle=False)
        self._turn_toward_hits()
        self._last_shot, heading, fixture = 0, None, None
        if slot is None:
            navigation.resupply()
        if now >= self._watch_until and self._order != "hold":
            fixture = navigation.fixture_to_use()
            if fixture in self._world.terminals and slot is not None:
                fixture = None
            heading = None if fixture else navigation.heading()
            self._watching = self._watching if heading is None else heading
        turn = math.remainder(self._watching - body.facing, math.tau) * (1 - math.exp(-TICK_S / self._skill.flick_s))
        if fixture:
            use = Use.RESUPPLY if fixture in self._world.terminals else Use.HACK
            return Control(aim=body.facing, use=int(use), use_on=fixture.handle)
        switch = 0 if slot in (None, body.slot) else (slot or 0) + 1
        return Control(
            *self._key_direction(heading), body.facing + turn, 20.0, reload=heading is not None, switch=switch
        )

    def _turn_toward_hits(self) -> None:
        """Turn toward the source of a hit after a reaction time, as a player would from the hit indicator."""
        body, now = self.actor.body, self._world.time
        if body.hurt_at > self._noticed_hit_at:
            self._noticed_hit_at = body.hurt_at
            self._turn_at = min(self._turn_at, now + self._skill.draw_reaction(self._rng))
        if now >= self._turn_at:
            self._watching = math.atan2(body.hurt_from_y - body.y, body.hurt_from_x - body.x)
            self._turn_at, self._watch_until = math.inf, now + _WATCH_S / 4
            if not self._order:
                ahead = body.x + 15 * math.cos(self._watching), body.y + 15 * math.sin(self._watching)
                self._navigation.go_to(self._nav.nearest_open(ahead))
