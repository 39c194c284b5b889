"""Alarms, sirens, searchlights, whistles and flares. They alert any guard who notices, of whatever squad."""

import math
from dataclasses import dataclass, field

from sandbox.comms.channels import hears
from sandbox.config.messages import listed
from sandbox.config.names import TICK_S
from sandbox.config.scenario.map_spec import PlacedSpec
from sandbox.config.spec import Point
from sandbox.modes.garrison.events import Device
from sandbox.modes.garrison.force import GuardForce, comrades
from sandbox.modes.garrison.guard import Guard, Lead
from sandbox.modes.garrison.spec import AlarmSpec, SearchlightSpec, SirenSpec
from sandbox.modes.garrison.tunables import THREAT, Signalling
from sandbox.world.rays import cast_high, line_of_sight
from sandbox.world.things import Actor

FLARE_S = 8.0
_PULSE_TICKS = 30


@dataclass(eq=False)
class MapDevice:
    """An alarm, a siren or a searchlight."""

    name: str
    spec: PlacedSpec
    place: Point
    """Where it sends guards: a ringing alarm, or a searchlight's pool."""
    on: bool = False
    cut: bool = False
    known_cut: bool = False
    off_at: float = 0.0
    alerted: list[str] = field(default_factory=list)
    """The guards that it has alerted since it was switched on. It alerts each only once."""

    def serves(self, team: str) -> bool:
        return self.spec.owner in (None, team)


def _unaware(device: MapDevice, among: list[Guard]) -> list[Guard]:
    alerted = set(device.alerted)
    return [guard for guard in among if device.serves(guard.actor.team) and guard.name not in alerted]


class Devices:
    """Runs the devices on the map, and those that guards carry."""

    def __init__(self, force: GuardForce) -> None:
        self._force, self._world, self._senses, self._log = force, force.world, force.senses, force.log
        world = force.world
        self.alarms, self.sirens, self.lights = (
            [MapDevice(spec.name or world.unique_name(spec.kind), spec, spec.at) for spec in world.map.all(kind)]
            for kind in (AlarmSpec, SirenSpec, SearchlightSpec)
        )
        self.all = [*self.alarms, *self.sirens, *self.lights]
        self.flares: list[tuple[float, Point]] = []

    def alarm_near(self, guard: Guard, reach_m: float) -> MapDevice | None:
        """The nearest that is worth pulling, by the walk to it."""
        team, bot = guard.actor.team, guard.bot
        near = [a for a in self.alarms if a.serves(team) and not a.known_cut and bot.distance(a.spec.at) <= reach_m]
        walks = {} if any(a.on for a in near) else {a: bot.map.route_length(a.spec.at) for a in near}
        return min((a for a in walks if walks[a] <= reach_m), key=walks.__getitem__, default=None)

    def pull(self, guard: Guard, alarm: MapDevice) -> None:
        if alarm.cut:
            alarm.known_cut = True
            self._log.bubble(guard.actor, "“The alarm is dead!”", "warning")
        elif not alarm.on:
            alarm.off_at = self._world.time + self._world.tuning[Signalling].ring_s
            self._switch(alarm, True, guard.actor)
            self._log.explain(f"{guard.name} pulled {alarm.name}", len(self._force.guards))

    def cut(self, by: Actor, device: MapDevice) -> None:
        device.cut, device.on = True, False
        self._world.emit(Device(device.spec.kind, "cut", device.name), by, device.spec.at)

    def signal(self, guard: Guard) -> None:
        """Use what it carries: a flare once, and a whistle now and then."""
        rules, now, at = self._world.tuning[Signalling], self._world.time, guard.actor.at
        if not guard.carries or now - guard.signalled_at < 2 * rules.repeat_s:
            return
        guard.signalled_at = now
        if "flare" in guard.carries:
            guard.carries.remove("flare")
            self.flares = [*(flare for flare in self.flares if now - flare[0] < FLARE_S), (now, at)]
            self._world.emit(Device("flare", "on"), guard.actor)
            watchers = comrades(guard, self._force.near(at, rules.flare_m))
            self._alert_guards(watchers, at, at, "flare", f"saw {guard.name}'s flare")
        else:
            self._world.emit(Device("whistle", "on"), guard.actor)
            self._log.ripple(at, rules.whistle_m, "danger", "whistle")
            others = comrades(guard, self._force.in_earshot(at, rules.whistle_m, words=True))
            hearers = [other for other in others if hears(self._senses, other.actor, at, rules.whistle_m)]
            self._alert_guards(hearers, at, at, "whistle", f"heard {guard.name}'s whistle")

    def tick(self) -> None:
        for light in self.lights:
            if not light.cut:
                self._sweep(light)
        if self._world.tick % _PULSE_TICKS == 0 and self.alarms:
            self._ring()

    def _switch(self, device: MapDevice, on: bool, by: Actor | None = None) -> None:
        if device.on != on:
            device.on, device.alerted = on, []
            self._world.emit(Device(device.spec.kind, "on" if on else "off", device.name), by, device.spec.at)

    def _ring(self) -> None:
        rules = self._world.tuning[Signalling]
        for alarm in self.alarms:
            self._switch(alarm, alarm.on and self._world.time < alarm.off_at)
        ringing = [alarm for alarm in self.alarms if alarm.on]
        for siren in self.sirens:
            self._switch(siren, bool(ringing) and not siren.cut)
            siren.place = ringing[0].place if ringing else siren.place
        for device in [*ringing, *(siren for siren in self.sirens if siren.on)]:
            at, kind = device.spec.at, device.spec.kind
            reach = rules.alarm_m if kind == "alarm" else rules.siren_m
            if self._world.tick % (2 * _PULSE_TICKS) == 0:
                self._log.ripple(at, reach, "danger")
            near = _unaware(device, self._force.in_earshot(at, reach, words=True))
            hearers = [g for g in near if hears(self._senses, g.actor, at, reach)]
            self._alert_once(device, hearers, kind, f"heard {device.name}")
            if kind == "alarm":
                near = _unaware(device, self._force.near(at, rules.light_m))
                watchers = [g for g in near if self._senses.can_see(g.actor, at, rules.light_m)]
                self._alert_once(device, watchers, "alarm light", f"saw the light of {device.name}")

    def _sweep(self, light: MapDevice) -> None:
        """It sweeps until its pool falls on an intruder, then follows for as long as it can."""
        spec, world, rules = light.spec, self._world, self._world.tuning[Signalling]
        assert isinstance(spec, SearchlightSpec)
        lit = [
            actor.at
            for actor in self._force.intruders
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
        step = 1 if world.tick == 1 else min(rules.beam_m_s * TICK_S / max(math.dist((x, y), goal), 1e-9), 1)
        light.place = x + (goal[0] - x) * step, y + (goal[1] - y) * step
        if lit and world.tick % 6 == 0:
            near = [g for g in _unaware(light, self._force.near(goal, rules.light_m)) if g.bot.clear_to(goal)]
            self._alert_once(light, near, "searchlight", f"saw {light.name} catch someone")

    def _alert_once(self, device: MapDevice, guards: list[Guard], channel: str, why: str) -> None:
        device.alerted += [guard.name for guard in guards]
        self._alert_guards(guards, device.spec.at, device.place, channel, why)

    def _alert_guards(self, guards: list[Guard], source: Point, place: Point, channel: str, why: str) -> None:
        for guard in guards:
            self._log.link(source, guard.actor, channel, guard.level < THREAT)
            # A guard who is already after the intruder does not turn aside for a device.
            if guard.danger is None or guard.lead is None:
                guard.offer_lead(Lead("intercept", place, why, THREAT))
        if alerted := [guard.name for guard in guards if guard.raise_alert(THREAT, why)]:
            self._log.explain(f"{listed(alerted)} {why}", len(alerted))
