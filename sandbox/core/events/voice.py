"""Events for answers to voice calls, the choice of an exosuit suit, and changes of mood."""

from dataclasses import dataclass

from sandbox.core.events.base import Event


@dataclass(slots=True)
class Answer(Event):
    """A bot says VVY to the caller's `code`, and sets out. `object` is what the help is for."""

    event = "answer"
    code: str
    caller: str
    object: str


@dataclass(slots=True)
class Suit(Event):
    """An exosuit bot has chosen its suit, at a spawn or a terminal."""

    event = "suit"
    suit: str
    why: str


@dataclass(slots=True)
class Attitude(Event):
    """A `mood` of grudge, rage or calm. `rage` runs from 0 to 1, and `target` is whom it resents."""

    event = "attitude"
    mood: str
    rage: float
    target: str | None
    why: str
