"""Alarms, sirens, searchlights, whistles and flares. They alert any guard who notices, of whatever squad."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sandbox.comms.channels import hears
from sandbox.config.messages import listed
from sandbox.config.names import TICK_S
from sandbox.config.scenario.map_spec import PlacedSpec
from sandbox.config.spec import Point
from sandbox.modes.garrison.events import Device
from sandbox.modes.garrison.guard import Guard, Lead
from sandbox.modes.garrison.spec import AlarmSpec, SearchlightSpec, SirenSpec
from sandbox.modes.garrison.tunables import THREAT, Signalling
from sandbox.world.rays import cast_high, line_of_sight
from sandbox.world.things import Actor

if TYPE_CHECKING:
    from sandbox.modes.garrison.mode import Garrison

FLARE_S = 8.0
_PULSE_TICKS = 30
_BEAM_M_S = 12.0


@dataclass(eq=False)
class Fitting:
    """A device on the map."""

    name: str
    spec: PlacedSpec
    place: Point
    """Where it sends guards: a ringing alarm, or a searchlight's pool."""
    on: bool = False
    cut: bool = False
    known_cut: bool = False
    off_at: float = 0.0

    def serves(self, team: str) -> bool:
        return self.spec.owner in (None, team)


class Devices:
    def __init__(self, mode: "Garrison") -> None:
        self._mode, self._world, self._senses = mode, mode.world, mode.bot_manager.senses
        self.alarms, self.sirens, self.lights = (
            [
                Fitting(spec.name or mode.world.unique_name(spec.kind), spec, spec.at)
                for spec in mode.world.map.all(kind)
            ]
            for kind in (AlarmSpec, SirenSpec, SearchlightSpec)
        )
        self.all = [*self.alarms, *self.sirens, *self.lights]
        self.flares: list[tuple[float, Point]] = []
        self._answered: dict[tuple[str, str], bool] = {}
        """By fitting and guard, so that one ringing sends each guard once."""

    def alarm_near(self, guard: Guard, reach_m: float) -> Fitting | None:
        """The nearest that is worth pulling, by the walk to it."""
        team, bot = guard.actor.team, guard.bot
        near = [a for a in self.alarms if a.serves(team) and not a.known_cut and bot.distance(a.spec.at) <= reach_m]
        walks = {} if any(a.on for a in near) else {a: bot.map.route_length(a.spec.at) for a in near}
        return min((a for a in walks if walks[a] <= reach_m), key=walks.__getitem__, default=None)

    def pull(self, guard: Guard, alarm: Fitting) -> None:
        bulletin = self._mode.bulletin
        if alarm.cut:
            alarm.known_cut = True
            bulletin.bubble(guard.actor, "“The alarm is dead!”", "warning")
        elif not alarm.on:
            alarm.off_at = self._world.time + self._mode.tuning[Signalling].ring_s
            self._switch(alarm, True, guard.actor)
            bulletin.explain(f"{guard.name} pulled {alarm.name}", len(self._mode.guards))

    def cut(self, by: Actor, fitting: Fitting) -> None:
        fitting.cut, fitting.on = True, False
        self._world.emit(Device(fitting.spec.kind, "cut", fitting.name), by, fitting.spec.at)

    def signal(self, guard: Guard) -> None:
        """Use what it carries: a flare once, and a whistle now and then."""
        rules, now, at = self._mode.tuning[Signalling], self._world.time, guard.actor.at
        if not guard.carries or now - guard.called_at.get("device", -math.inf) < 2 * rules.repeat_s:
            return
        guard.called_at["device"], others = now, self._mode.comrades(guard)
        if "flare" in guard.carries:
            guard.carries.remove("flare")
            self.flares = [*(flare for flare in self.flares if now - flare[0] < FLARE_S), (now, at)]
            self._world.emit(Device("flare", "on"), guard.actor)
            watchers = [other for other in others if other.bot.distance(at) <= rules.flare_m]
            self._summon(watchers, at, at, "flare", f"saw {guard.name}'s flare")
        else:
            self._world.emit(Device("whistle", "on"), guard.actor)
            self._mode.bulletin.ripple(at, rules.whistle_m, "danger", "whistle")
            hearers = [other for other in others if hears(self._senses, other.actor, at, rules.whistle_m)]
            self._summon(hearers, at, at, "whistle", f"heard {guard.name}'s whistle")

    def tick(self) -> None:
        for light in self.lights:
            if not light.cut:
                self._shine(light)
        if self._world.tick % _PULSE_TICKS == 0 and self.alarms:
            self._ring()

    def _switch(self, fitting: Fitting, on: bool, by: Actor | None = None) -> None:
        if fitting.on != on:
            fitting.on = on
            self._answered = {key: True for key in self._answered if key[0] != fitting.name}
            self._world.emit(Device(fitting.spec.kind, "on" if on else "off", fitting.name), by, fitting.spec.at)

    def _ring(self) -> None:
        rules = self._mode.tuning[Signalling]
        for alarm in self.alarms:
            self._switch(alarm, alarm.on and self._world.time < alarm.off_at)
        ringing = [alarm for alarm in self.alarms if alarm.on]
        for siren in self.sirens:
            self._switch(siren, bool(ringing) and not siren.cut)
            siren.place = ringing[0].place if ringing else siren.place
        for fitting in [*ringing, *(siren for siren in self.sirens if siren.on)]:
            at, kind = fitting.spec.at, fitting.spec.kind
            reach = rules.alarm_m if kind == "alarm" else rules.siren_m
            if self._world.tick % (2 * _PULSE_TICKS) == 0:
                self._mode.bulletin.ripple(at, reach, "danger")
            hearers = [g for g in self._unaware(fitting) if hears(self._senses, g.actor, at, reach)]
            self._answer(fitting, hearers, kind, f"heard {fitting.name}")
            if kind == "alarm":
                watchers = [g for g in self._unaware(fitting) if self._senses.can_see(g.actor, at, rules.light_m)]
                self._answer(fitting, watchers, "alarm light", f"saw the light of {fitting.name}")

    def _shine(self, light: Fitting) -> None:
        """It sweeps until its pool falls on an intruder, then follows for as long as it can."""
        spec, world, rules = light.spec, self._world, self._mode.tuning[Signalling]
        assert isinstance(spec, SearchlightSpec)
        lit = [
            actor.at
            for actor in self._mode.intruders
            if actor.body.alive
            and math.dist(actor.at, light.place) <= spec.radius
            and spec.radius < math.dist(actor.at, spec.at) <= spec.reach + 2 * spec.radius
            and line_of_sight(world.walls, *spec.at, *actor.at)
        ]
        self._switch(light, bool(lit))
        angle = math.radians(spec.facing + spec.sweep_deg / 2 * math.sin(math.tau * world.time / rules.sweep_s))
        dx, dy = spec.reach * math.cos(angle), spec.reach * math.sin(angle)
        share = min(cast_high(world.walls, *spec.at, dx, dy), 1.0)
        (x, y), goal = light.place, lit[0] if lit else (spec.at[0] + dx * share, spec.at[1] + dy * share)
        step = 1 if world.tick == 1 else min(_BEAM_M_S * TICK_S / max(math.dist((x, y), goal), 1e-9), 1)
        light.place = x + (goal[0] - x) * step, y + (goal[1] - y) * step
        if lit and world.tick % 6 == 0:
            near = [g for g in self._unaware(light) if g.bot.distance(goal) <= rules.light_m and g.bot.clear_to(goal)]
            self._answer(light, near, "searchlight", f"saw {light.name} catch someone")

    def _unaware(self, fitting: Fitting) -> list[Guard]:
        guards = self._mode.on_duty()
        return [g for g in guards if fitting.serves(g.actor.team) and (fitting.name, g.name) not in self._answered]

    def _answer(self, fitting: Fitting, guards: list[Guard], channel: str, why: str) -> None:
        self._answered |= {(fitting.name, guard.name): True for guard in guards}
        self._summon(guards, fitting.spec.at, fitting.place, channel, why)

    def _summon(self, guards: list[Guard], source: Point, place: Point, channel: str, why: str) -> None:
        for guard in guards:
            self._mode.bulletin.link(source, guard.actor, channel, guard.level < THREAT)
            # One who knows where the intruder is has better to do than run to a bell.
            if guard.danger is None or guard.lead is None:
                guard.take_up(Lead("intercept", place, why, THREAT))
        if roused := [guard.name for guard in guards if guard.rouse(THREAT, why)]:
            self._mode.bulletin.explain(f"{listed(roused)} {why}", len(roused))
