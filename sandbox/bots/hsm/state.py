"""States, and the transitions between them."""

import sys
from collections.abc import Mapping
from functools import lru_cache
from typing import ClassVar, Literal, NamedTuple

from sandbox.bots.bot import Bot

Targets = Mapping["type[State] | str", str]
"""States, each with a few words on when it is entered. A class that is defined later in the file goes by its name."""


class Transition(NamedTuple):
    """A change of state, with its reason. A state or an interrupt returns one."""

    to: "State | None"
    """The state to enter, or None to finish."""
    why: str
    """The reason, as the inspector and the event log show it."""
    tunable: str | None = None
    """The key behind the reason, if there is one."""
    ends_parent: bool = False


def finish(why: str, tunable: str | None = None) -> Transition:
    """End this state. Its parent picks another child; with no parent, the interrupts are asked afresh."""
    return Transition(None, why, tunable)


def give_up(why: str, tunable: str | None = None) -> Transition:
    """End this state, and its parent too."""
    return Transition(None, why, tunable, ends_parent=True)


class State:
    """Something that a bot is doing. Its attributes must be plain data, since rewinding copies them."""

    name: ClassVar[str]
    """Its part of the state path, in the log and the inspector."""
    transitions: ClassVar[Targets] = {}
    """The states that `think` may replace it with. Finishing needs no declaration."""

    def enter(self, bot: Bot) -> None:
        """Called once, with the bot standing still, looking ahead and not firing."""

    def think(self, bot: Bot) -> Transition | None:
        """Called again and again. Return None to stay in the state."""
        return None

    def leave(self, bot: Bot) -> None:
        """Called once, however the state ends, even if by the bot's death."""


class Parent(State):
    """A state with steps. Its `think` runs before its child's, so it holds the checks that all the steps share."""

    children: ClassVar[Targets] = {}
    """The children that `pick` may start. A transition to one of them from `think` replaces the present child."""
    child: State | None = None
    """The child that the bot is in."""

    def pick(self, bot: Bot) -> Transition:
        """The child to be in: on entry, and whenever one finishes. Finishing here finishes the parent."""
        raise NotImplementedError


def declared(state: type, attribute: Literal["transitions", "children"]) -> dict[type[State], str]:
    """A state's `transitions` or `children`, with names resolved in the module of the class that lists them."""
    return _resolved(state, attribute)


@lru_cache(2048)
def _resolved(state: type, attribute: str) -> dict[type[State], str]:
    owner = next((kind for kind in state.__mro__ if attribute in vars(kind)), state)
    scope, listed = vars(sys.modules[owner.__module__]), getattr(owner, attribute, {})
    return {scope[to] if isinstance(to, str) else to: when for to, when in listed.items()}
