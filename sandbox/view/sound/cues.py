"""Which clip each common event calls for. A mode adds cues for its own events through `modes.presentation`."""

from collections.abc import Callable
from typing import Any

from sandbox.config.game_file.files import default_game
from sandbox.core.events.base import Event
from sandbox.modes.presentation import EVENT_SOUNDS, SoundCue, spoken_call
from sandbox.view.render.scene import Scene

_GAIN_AND_REACH = {
    "pistol": (0.45, 110), "rifle": (0.5, 160), "heavy": (0.5, 180), "shotgun": (0.6, 150), "sniper": (0.7, 240),
    "rocket": (0.6, 180), "cannon": (0.9, 300),
}  # fmt: skip
_NO_GUNS = {"blade": ("blade", 0.4, 20), "bow": ("bow", 0.45, 50), "spell": ("spell", 0.4, 60)}
_LARGE_BLAST_M = 4.5


def _shot(event: Any, scene: Scene) -> SoundCue | None:
    weapon, team = scene.game.weapons.get(event.weapon), scene.game.teams.get(event.team)
    if event.weapon in scene.game.throwables:
        return SoundCue("throw", 0.3, 25, event.actor)
    if weapon is None or team is None:
        return None
    if weapon.sound in _NO_GUNS:
        return SoundCue(*_NO_GUNS[weapon.sound], event.actor)
    return SoundCue(f"shot-{weapon.sound}-{team.sound}", *_GAIN_AND_REACH[weapon.sound], event.actor)


def _voice(event: Any, scene: Scene) -> SoundCue:
    """The recordings are of the default game's lines, so a line that a game has reworded is only a radio's click."""
    cue = spoken_call(event.code, event.actor)
    return (
        cue
        if scene.game.voice.get(event.code) == default_game().voice.get(event.code)
        else cue._replace(clip="squelch")
    )


def _hit(event: Any, scene: Scene) -> SoundCue | None:
    if event.target == scene.player_name:
        return SoundCue("own-hurt", 0.6, 30, scene.player_name)
    if event.actor == scene.player_name:
        return SoundCue("own-hit", 0.3, 30, scene.player_name)
    handle = scene.handles.get(event.target)
    metal = handle is not None and (scene.bodies["vehicle"][handle] or scene.is_suited(handle))
    return SoundCue("hit-metal", 0.35, 60) if metal else SoundCue("hit-body", 0.35, 40)


def _death(event: Any, scene: Scene) -> SoundCue | None:
    if event.actor == scene.player_name:
        return SoundCue("own-death", 0.7, 30, scene.player_name)
    return (
        SoundCue("own-kill", 0.4, 30, scene.player_name)
        if event.killer == scene.player_name
        else SoundCue("fall", 0.35, 35)
    )


def _always(clip: str, gain: float, reach_m: float) -> Callable[[Any, Scene], SoundCue]:
    return lambda event, scene: SoundCue(clip, gain, reach_m)


CUES: dict[str, Callable[[Any, Scene], SoundCue | None]] = {
    "shot": _shot,
    "hit": _hit,
    "death": _death,
    "blast": lambda event, _: (
        SoundCue("blast-large", 1, 400) if event.radius > _LARGE_BLAST_M else SoundCue("blast", 0.85, 280)
    ),
    "door": lambda event, _: SoundCue("door-open" if event.open else "door-shut", 0.4, 35),
    "hack": lambda event, _: SoundCue(f"hack-{event.phase}", 0.25, 25),
    "capture": _always("capture", 0.6, 400),
    "board": _always("hatch", 0.4, 30),
    "exit": _always("hatch", 0.4, 30),
    "resupply": _always("pickup", 0.3, 15),
    "voice": _voice,
    "smoke": _always("smoke", 0.5, 50),
}


def cue_for(event: Event, scene: Scene) -> SoundCue | None:
    if rule := CUES.get(event.event):
        return rule(event, scene)
    return modes_rule(event) if (modes_rule := EVENT_SOUNDS.get(event.event)) else None
