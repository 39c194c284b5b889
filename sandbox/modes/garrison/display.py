"""The garrison as the player sees it: marks on the ground, and lines for the HUD."""

import math

from sandbox.config.spec import Point
from sandbox.modes.garrison.devices import FLARE_S, MapDevice
from sandbox.modes.garrison.spec import SearchlightSpec
from sandbox.modes.garrison.systems import GarrisonSystems
from sandbox.modes.garrison.tunables import CALM, LEVELS
from sandbox.modes.marks import Icon, Label, Line, Mark, Ring
from sandbox.world.points import bearing, lerp_point, point_at_angle

_RIPPLE_S, _CAPTION_S, _BUBBLE_S, _FLASH_S, _HISTORY_S = 0.55, 1.5, 2.8, 1.2, 30.0
_SIGNS = (("", "good"), ("?", "warning"), ("!", "danger"), ("!!", "danger"))
_CHANNEL_COLOURS = {"radio": "good", "shout": "warning", "speech": "warning", "overheard": "warning"}
_SEEN = ("wave", "sight", "alarm light")


def _above(at: Point, metres: float) -> Point:
    return at[0], at[1] - metres


def _colour(channel: str) -> str:
    return "plain" if channel in _SEEN else _CHANNEL_COLOURS.get(channel, "danger")


def scenery(systems: GarrisonSystems) -> list[Mark]:
    now = systems.force.world.time
    marks: list[Mark] = [mark for device in systems.devices.all for mark in _device_marks(device, now)]
    for escape in systems.mission.escapes:
        marks.append(Ring(escape.at, escape.radius, "good", True))
        marks.append(Label(_above(escape.at, escape.radius + 1), "Escape", "good"))
    for item in systems.mission.items:
        at, colour = item.spec.at, "good" if item.spec.vital else "plain"
        if item.holder:
            marks.append(Ring(at, 0.6, colour))
        else:
            marks += Icon(at, "vital" if item.spec.vital else "item", colour), Label(_above(at, 1.5), item.name, colour)
    marks += [Icon(e.at, "corpse", radius=0.9) for e in systems.detection.all_evidence if e.kind == "corpse"]
    return marks


def _device_marks(device: MapDevice, now: float) -> list[Mark]:
    spec = device.spec
    marks: list[Mark] = [Icon(spec.at, spec.kind, "danger" if device.on else "plain")]
    if device.cut:
        marks.append(Icon(spec.at, "cut"))
    elif isinstance(spec, SearchlightSpec):
        colour = "danger" if device.on else "plain"
        across = bearing(spec.at, device.place) + math.pi / 2
        for out in (-spec.radius, spec.radius):
            marks.append(Line(spec.at, point_at_angle(device.place, across, out), colour))
        marks += [Ring(device.place, spec.radius, colour, True)] * 2
    elif device.on and now % 0.5 < 0.3:
        marks = [Icon(spec.at, "glow", "danger", 1.3), Ring(spec.at, 4, "danger", True), *marks]
    return marks


def signals(systems: GarrisonSystems) -> list[Mark]:
    now, log = systems.force.world.time, systems.force.log
    marks: list[Mark] = []
    for ripple in log.ripples:
        if (age := now - ripple.t) < _RIPPLE_S:
            marks.append(Ring(ripple.at, ripple.reach * math.sqrt(age / _RIPPLE_S), ripple.colour))
        if ripple.caption and age < _CAPTION_S:
            marks.append(Label(_above(ripple.at, -1.6), ripple.caption, ripple.colour))
    for stone in systems.sounds.stones:
        share = (now - stone.thrown_at) / (stone.lands_at - stone.thrown_at)
        marks.append(Icon(lerp_point(stone.start, stone.end, share), "glow", radius=0.15))
    for fired_at, at in systems.devices.flares:
        if (age := now - fired_at) < FLARE_S:
            top = _above(at, 7 * min(age, 1) - 0.3 * age)
            marks += Line(at, top, "danger", dashed=True), Icon(top, "glow", "danger", 1.6 * (1 - age / FLARE_S) + 0.3)
    for link in log.links:
        if now - link.t < _FLASH_S and link.channel in ("radio", *_SEEN):
            marks.append(Line(link.start, link.end, _colour(link.channel), dashed=True))
            if link.channel == "wave":
                marks.append(Label(_above(link.start, -1.6), "waves"))
    for guard in systems.force.living():
        if guard.level > CALM:
            marks.append(Label((guard.actor.body.x + 1.3, guard.actor.body.y), *_SIGNS[guard.level], guard.name))
    for bubble in log.bubbles.values():
        if now - bubble.t < _BUBBLE_S and bubble.speaker.body.alive:
            marks.append(Label(_above(bubble.speaker.at, 2.6), bubble.text, bubble.colour))
    return marks


def who_told_whom(systems: GarrisonSystems) -> list[Mark]:
    marks: list[Mark] = []
    links = (link for heard in systems.force.log.sources.values() for link in heard)
    for link in (link for link in links if systems.force.world.time - link.t < _HISTORY_S):
        colour = _colour(link.channel)
        marks.append(Line(link.start, link.end, colour, arrow=True, dashed=link.channel == "radio"))
        marks.append(Label(lerp_point(link.start, link.end, 0.6), link.channel, colour))
    return marks


def squads(systems: GarrisonSystems) -> list[Mark]:
    marks: list[Mark] = []
    for guard in systems.force.living():
        squad, at = guard.squad, guard.actor.at
        groups = f"group {', '.join(map(str, squad.groups))}" if squad.groups else ""
        parts = (guard.kind.replace("_", "-"), squad.name or "no squad", groups, "radio" * guard.spec.radio)
        marks.append(Label(_above(at, -1.8), " · ".join(filter(None, parts)), _SIGNS[guard.level][1]))
        if squad.living[0] is not guard.actor:
            marks.append(Line(at, squad.living[0].at))
    return marks


def status_lines(systems: GarrisonSystems, hint: str) -> list[str]:
    mission, log, lines = systems.mission, systems.force.log, []
    if mission.outcome:
        lines.append(f"{mission.outcome.result.upper()} in {mission.outcome.t:.0f} s: {mission.outcome.why}")
    elif mission.vital:
        held = all(item.holder for item in mission.vital)
        lines.append(f"You have {mission.goal}: get to the escape" if held else f"Take {mission.goal}, and get out")
    levels = [guard.level for guard in systems.force.living()]
    counts = [f"{levels.count(level)} {name}" for level, name in enumerate(LEVELS) if level in levels]
    lines.append(f"Guards: {', '.join(reversed(counts)) or 'none left'}")
    if log.first_reason:
        lines.append(f"Why: {log.first_reason}")
        lines += [f"then {text}" for _, text in log.reasons]
    return [*lines, hint] if hint else lines
