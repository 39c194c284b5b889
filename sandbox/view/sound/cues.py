"""Which clip each event calls for. Events go by their name in the log, so no mode is imported here."""

from collections.abc import Callable
from typing import Any, NamedTuple

from sandbox.config.game.weapons import EMPIRE_ARMS
from sandbox.config.names import TEAMS
from sandbox.view.scene import Scene


class Cue(NamedTuple):
    clip: str
    gain: float
    reach_m: float
    """Where it has faded to nothing."""
    own: bool = False
    """The player's: at the ear, wherever it happened."""
    speech: bool = False
    at: tuple[float, float] | None = None
    """If not where the event is."""


_FAMILY_OF_KIND = {
    "pistol": "pistol", "carbine": "rifle", "rifle": "rifle", "shotgun": "shotgun", "heavy": "heavy",
    "sniper": "sniper", "anti_vehicle": "rocket", "rocket": "rocket", "anti_infantry suit": "heavy",
    "anti_vehicle suit": "rocket", "anti_air suit": "heavy",
}  # fmt: skip
FAMILIES = {weapon: _FAMILY_OF_KIND[kind] for kind, weapons in EMPIRE_ARMS.items() for weapon in weapons} | {
    "mag_scatter": "shotgun", "jackhammer": "shotgun", "scattercannon": "shotgun", "lancer": "sniper",
    "chaingun": "heavy", "light_cannon": "cannon", "heavy_cannon": "cannon", "rail_gun": "cannon",
    "rocket_pod": "rocket",
}  # fmt: skip
_GAIN_AND_REACH = {
    "pistol": (0.45, 110), "rifle": (0.5, 160), "heavy": (0.5, 180), "shotgun": (0.6, 150), "sniper": (0.7, 240),
    "rocket": (0.6, 180), "cannon": (0.9, 300),
}  # fmt: skip
_SHOTS = {
    (weapon, team): Cue(f"shot-{family}-{team}", *_GAIN_AND_REACH[family])
    for weapon, family in FAMILIES.items()
    for team in TEAMS
}
_QUIET_ARMS = {"grenade": Cue("throw", 0.3, 25), "blade": Cue("blade", 0.4, 20)}
_CALL_M = 40
_SPOKEN = {"radio": ("radio", 25), "shout": ("say", 50), "speech": ("say", 20)}
_DEVICES = {"whistle": 90, "flare": 120, "searchlight": 60}
_LARGE_BLAST_M = 4.5


def _shot(event: Any, scene: Scene) -> Cue | None:
    cue = _SHOTS.get((event.weapon, event.team)) or _QUIET_ARMS.get(event.weapon)
    return cue._replace(own=True) if cue and event.actor == scene.player_name else cue


def _hit(event: Any, scene: Scene) -> Cue | None:
    if event.target == scene.player_name:
        return Cue("own-hurt", 0.6, 30, own=True)
    if event.actor == scene.player_name:
        return Cue("own-hit", 0.3, 30, own=True)
    handle = scene.handles.get(event.target)
    metal = handle is not None and (scene.bodies["vehicle"][handle] or scene.kind(handle) == "max")
    return Cue("hit-metal", 0.35, 60) if metal else Cue("hit-body", 0.35, 40)


def _death(event: Any, scene: Scene) -> Cue | None:
    if event.actor == scene.player_name:
        return Cue("own-death", 0.7, 30, own=True)
    return Cue("own-kill", 0.4, 30, own=True) if event.killer == scene.player_name else Cue("fall", 0.35, 35)


def _call(code: str, event: Any, scene: Scene) -> Cue:
    return Cue(f"say-{code}", 0.8, _CALL_M, own=event.actor == scene.player_name, speech=True)


def _message(event: Any, scene: Scene) -> Cue | None:
    """A radio is heard from whichever set is nearest."""
    if event.channel not in _SPOKEN:
        return None
    (manner, reach), at = _SPOKEN[event.channel], None
    if event.channel == "radio":
        sets = scene.seen & False
        sets[[scene.handles[name] for name in (event.actor, *event.hearers) if name in scene.handles]] = True
        at = next((tuple(scene.points[handle].tolist()) for handle in scene.nearest(sets, 1)), None)
    return Cue(f"{manner}-{event.command}", 0.8, reach, speech=True, at=at)


def _device(event: Any, scene: Scene) -> Cue | None:
    if event.phase == "cut":
        return Cue("cut", 0.5, 25)
    return Cue(event.device, 0.6, _DEVICES[event.device]) if event.phase == "on" and event.device in _DEVICES else None


def _always(clip: str, gain: float, reach_m: float) -> Callable[[Any, Scene], Cue]:
    return lambda event, scene: Cue(clip, gain, reach_m)


CUES: dict[str, Callable[[Any, Scene], Cue | None]] = {
    "shot": _shot,
    "hit": _hit,
    "death": _death,
    "blast": lambda event, _: Cue("blast-large", 1, 400) if event.radius > _LARGE_BLAST_M else Cue("blast", 0.85, 280),
    "door": lambda event, _: Cue("door-open" if event.open else "door-shut", 0.4, 35),
    "hack": lambda event, _: Cue(f"hack-{event.phase}", 0.25, 25),
    "capture": _always("capture", 0.6, 400),
    "board": _always("hatch", 0.4, 30),
    "exit": _always("hatch", 0.4, 30),
    "resupply": _always("pickup", 0.3, 15),
    "supply": _always("pickup", 0.3, 15),
    "take": _always("pickup", 0.4, 15),
    "cast": _always("cast", 0.4, 40),
    "voice": lambda event, scene: _call(event.code, event, scene),
    "team_call": lambda event, scene: _call(event.call, event, scene),
    "message": _message,
    "device": _device,
    "sound": lambda event, _: Cue(event.sound, 0.2 if event.sound == "footsteps" else 0.5, 2 * event.reach),
}
