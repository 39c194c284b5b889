"""What has lately been signalled, kept for the player to see."""

from collections import deque
from typing import NamedTuple

from sandbox.config.spec import Point
from sandbox.world.things import Actor
from sandbox.world.world import World

_MAX_REASONS = 3


class Ripple(NamedTuple):
    """A sound, drawn as a ring that spreads."""

    t: float
    at: Point
    reach: float
    colour: str
    caption: str = ""


class Bubble(NamedTuple):
    """A speech bubble."""

    t: float
    speaker: Actor
    text: str
    colour: str


class Link(NamedTuple):
    """A message that reached one guard, drawn as a line."""

    t: float
    start: Point
    end: Point
    channel: str


class SignalLog:
    """Recent sounds, speech and messages, and the reasons for the alert. Only the display reads it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.ripples: deque[Ripple] = deque(maxlen=40)
        self.bubbles: dict[str, Bubble] = {}
        self.links: deque[Link] = deque(maxlen=60)
        self.sources: dict[str, list[Link]] = {}
        """By hearer: the last two messages that were news to it."""
        self.reasons: list[tuple[int, str]] = []
        """The later reasons that alerted the most guards, in order, each with how many."""
        self.first_reason = ""
        """What began the present alert."""

    def ripple(self, at: Point, reach: float, colour: str, caption: str = "") -> None:
        self.ripples.append(Ripple(self._world.time, at, reach, colour, caption))

    def bubble(self, speaker: Actor, text: str, colour: str) -> None:
        self.bubbles[speaker.name] = Bubble(self._world.time, speaker, text, colour)

    def link(self, start: Point, hearer: Actor, channel: str, news: bool = True) -> None:
        link = Link(self._world.time, start, hearer.at, channel)
        self.links.append(link)
        if news:
            self.sources[hearer.name] = [*self.sources.get(hearer.name, ())[-1:], link]

    def explain(self, text: str, guards: int = 1) -> None:
        if not self.first_reason:
            self.first_reason = text
        else:
            self.reasons.append((guards, text))
            if len(self.reasons) > _MAX_REASONS:
                self.reasons.remove(min(self.reasons[:-1], key=lambda reason: reason[0]))

    def all_clear(self) -> None:
        self.first_reason = ""
        self.reasons.clear()
