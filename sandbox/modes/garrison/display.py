"""The garrison as the player sees it: marks on the ground, and the read-out."""

import math
from typing import TYPE_CHECKING

from sandbox.config.spec import Point
from sandbox.modes.garrison.devices import FLARE_S, Fitting
from sandbox.modes.garrison.spec import SearchlightSpec
from sandbox.modes.garrison.tunables import CALM, LEVELS
from sandbox.modes.marks import Icon, Label, Line, Mark, Ring
from sandbox.world.points import bearing, lerp_point, point_at_angle

if TYPE_CHECKING:
    from sandbox.modes.garrison.mode import Garrison

_RIPPLE_S, _CAPTION_S, _BUBBLE_S, _FLASH_S, _HISTORY_S = 0.55, 1.5, 2.8, 1.2, 30.0
_SIGNS = (("", "good"), ("?", "warning"), ("!", "danger"), ("!!", "danger"))
_CHANNEL_COLOURS = {"radio": "good", "shout": "warning", "speech": "warning", "overheard": "warning"}
_SEEN = ("wave", "sight", "alarm light")


def _above(at: Point, metres: float) -> Point:
    return at[0], at[1] - metres


def _colour(channel: str) -> str:
    return "plain" if channel in _SEEN else _CHANNEL_COLOURS.get(channel, "danger")


def scenery(mode: "Garrison") -> list[Mark]:
    marks: list[Mark] = [mark for fitting in mode.devices.all for mark in _fitting(fitting, mode.world.time)]
    for escape in mode.heist.escapes:
        marks += (
            Ring(escape.at, escape.radius, "good", True),
            Label(_above(escape.at, escape.radius + 1), "Escape", "good"),
        )
    for item in mode.heist.items:
        at, colour = item.spec.at, "good" if item.spec.vital else "plain"
        if item.holder:
            marks.append(Ring(at, 0.6, colour))
        else:
            marks += Icon(at, "vital" if item.spec.vital else "item", colour), Label(_above(at, 1.5), item.name, colour)
    marks += [Icon(trace.at, "corpse", radius=0.9) for trace in mode.noticing.traces if trace.kind == "corpse"]
    return marks


def _fitting(fitting: Fitting, now: float) -> list[Mark]:
    spec = fitting.spec
    marks: list[Mark] = [Icon(spec.at, spec.kind, "danger" if fitting.on else "plain")]
    if fitting.cut:
        marks.append(Icon(spec.at, "cut"))
    elif isinstance(spec, SearchlightSpec):
        colour = "danger" if fitting.on else "plain"
        across = bearing(spec.at, fitting.place) + math.pi / 2
        for out in (-spec.radius, spec.radius):
            marks.append(Line(spec.at, point_at_angle(fitting.place, across, out), colour))
        marks += [Ring(fitting.place, spec.radius, colour, True)] * 2
    elif fitting.on and now % 0.5 < 0.3:
        marks = [Icon(spec.at, "glow", "danger", 1.3), Ring(spec.at, 4, "danger", True), *marks]
    return marks


def signals(mode: "Garrison") -> list[Mark]:
    now, bulletin = mode.world.time, mode.bulletin
    marks: list[Mark] = []
    for ripple in bulletin.ripples:
        if (age := now - ripple.t) < _RIPPLE_S:
            marks.append(Ring(ripple.at, ripple.reach * math.sqrt(age / _RIPPLE_S), ripple.colour))
        if ripple.caption and age < _CAPTION_S:
            marks.append(Label(_above(ripple.at, -1.6), ripple.caption, ripple.colour))
    for stone in mode.sounds.stones:
        share = (now - stone.thrown_at) / (stone.lands_at - stone.thrown_at)
        marks.append(Icon(lerp_point(stone.start, stone.end, share), "glow", radius=0.15))
    for fired_at, at in mode.devices.flares:
        if (age := now - fired_at) < FLARE_S:
            top = _above(at, 7 * min(age, 1) - 0.3 * age)
            marks += Line(at, top, "danger", dashed=True), Icon(top, "glow", "danger", 1.6 * (1 - age / FLARE_S) + 0.3)
    for link in bulletin.links:
        if now - link.t < _FLASH_S and link.channel in ("radio", *_SEEN):
            marks.append(Line(link.start, link.end, _colour(link.channel), dashed=True))
            if link.channel == "wave":
                marks.append(Label(_above(link.start, -1.6), "waves"))
    for guard in mode.on_duty():
        if guard.level > CALM:
            marks.append(Label((guard.actor.body.x + 1.3, guard.actor.body.y), *_SIGNS[guard.level], guard.name))
    for bubble in bulletin.bubbles.values():
        if now - bubble.t < _BUBBLE_S and bubble.speaker.body.alive:
            marks.append(Label(_above(bubble.speaker.at, 2.6), bubble.text, bubble.colour))
    return marks


def who_told_whom(mode: "Garrison") -> list[Mark]:
    marks: list[Mark] = []
    links = (link for heard in mode.bulletin.sources.values() for link in heard)
    for link in (link for link in links if mode.world.time - link.t < _HISTORY_S):
        colour = _colour(link.channel)
        marks.append(Line(link.start, link.end, colour, arrow=True, dashed=link.channel == "radio"))
        marks.append(Label(lerp_point(link.start, link.end, 0.6), link.channel, colour))
    return marks


def squads(mode: "Garrison") -> list[Mark]:
    marks: list[Mark] = []
    for guard in mode.on_duty():
        squad, at = guard.squad, guard.actor.at
        groups = f"group {', '.join(map(str, squad.groups))}" if squad.groups else ""
        parts = (guard.kind.replace("_", "-"), squad.name or "no squad", groups, "radio" * guard.spec.radio)
        marks.append(Label(_above(at, -1.8), " · ".join(filter(None, parts)), _SIGNS[guard.level][1]))
        if squad.living[0] is not guard.actor:
            marks.append(Line(at, squad.living[0].at))
    return marks


def read_out(mode: "Garrison") -> list[str]:
    heist, bulletin, lines = mode.heist, mode.bulletin, []
    if heist.outcome:
        lines.append(f"{heist.outcome.result.upper()} in {heist.outcome.t:.0f} s: {heist.outcome.why}")
    elif heist.vital:
        held = all(item.holder for item in heist.vital)
        lines.append(f"You have {heist.goal}: get to the escape" if held else f"Take {heist.goal}, and get out")
    levels = [guard.level for guard in mode.on_duty()]
    counts = [f"{levels.count(level)} {name}" for level, name in enumerate(LEVELS) if level in levels]
    lines.append(f"Guards: {', '.join(reversed(counts)) or 'none left'}")
    if bulletin.first_reason:
        lines.append(f"Why: {bulletin.first_reason}")
        lines += [f"then {text}" for _, text in bulletin.reasons]
    return [*lines, mode.hint] if mode.hint else lines
