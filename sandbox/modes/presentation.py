"""How a mode's events look and sound. A mode says so in a `presentation.py` of its own, and the window reads it here.

Each table is keyed by the event's name in the log, and holds a function of the event.
"""

from collections.abc import Callable
from typing import Any, NamedTuple


class FeedLine(NamedTuple):
    """A line in the kill feed: who did what to whom. Each name is in its team's colour."""

    actor: str | None
    actor_team: str | None
    verb: str
    target: str
    target_team: str | None


class SoundCue(NamedTuple):
    """A clip of assets/sounds, to be heard from where its event happened."""

    clip: str
    gain: float
    reach_m: float
    """Where it has faded to nothing."""
    owner: str | None = None
    """If this actor is the player, it is heard at full strength, wherever it happened."""
    speech: bool = False
    sources: tuple[str | None, ...] = ()
    """If any are given, it is heard from the nearest of these actors."""


FEED_LINES: dict[str, Callable[[Any], FeedLine]] = {}
CHAT_LINES: dict[str, Callable[[Any], str]] = {}
"""Words for a bubble over the event's actor, and for its team's chat log."""
EVENT_SOUNDS: dict[str, Callable[[Any], SoundCue | None]] = {}
ICON_SOUNDS: dict[tuple[str, str], SoundCue] = {}
"""Clips that loop while the mode marks an `Icon` of this shape and colour."""


def spoken_call(code: str, speaker: str | None) -> SoundCue:
    return SoundCue(f"say-{code}", 0.8, 40, speaker, speech=True)
