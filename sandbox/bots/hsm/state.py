"""States and transitions."""

from typing import TYPE_CHECKING, ClassVar, NamedTuple

if TYPE_CHECKING:
    from sandbox.bots.bot import Bot

INSIDE, OUTSIDE = 1, -1


class Transition(NamedTuple):
    to: "State | None"
    """It replaces the state that returned it. None finishes that state, and its parent picks again."""
    why: str
    tunable: str | None = None
    """The key behind the reason, if there is one."""
    levels: int = 0
    """INSIDE, from a parent, applies it to the child instead; OUTSIDE, from a child, to the parent."""


def finish(why: str, tunable: str | None = None) -> Transition:
    return Transition(None, why, tunable)


def give_up(why: str, tunable: str | None = None) -> Transition:
    """From a child: finish its parent too."""
    return Transition(None, why, tunable, OUTSIDE)


class State:
    """Its attributes must be plain data. It is entered with the bot relaxed: still, looking ahead, not firing."""

    name: ClassVar[str]
    placid: ClassVar[bool] = False
    """The muscles do all that is quick in it, so it thinks half as often, unless the bot is startled."""
    is_routine: ClassVar[bool] = False
    """A placid state that waits only for what `attention` looks out for, and for the time that it gives `think_by`."""

    def enter(self, bot: "Bot") -> None:
        pass

    def think(self, bot: "Bot") -> Transition | None:
        return None

    def leave(self, bot: "Bot") -> None:
        """Also called when the bot dies in this state."""


class Parent(State):
    """Its `think` holds the guards that its children share."""

    def pick(self, bot: "Bot") -> Transition:
        """The child to be in: on entry, and whenever one finishes. Finishing here finishes the parent."""
        raise NotImplementedError
