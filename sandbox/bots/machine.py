"""The hierarchical state machine.

A bot is always in one parent state and, within it, a child. Each think goes top down: first the urges that
outrank the one it is following, then the parent, then the child. Whichever returns a transition ends the pass.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from sandbox.bots.attention import MOST_TURNS
from sandbox.config.names import CLASSES
from sandbox.events.core import StateChange

if TYPE_CHECKING:
    from sandbox.bots.bot import Bot

MOST_TRANSITIONS = 4
"""In one think, so that two states that hand over to each other cannot hang the fight."""

# Ranks of the core urges. Others go between them.
DUTY, INVESTIGATE, COMBAT, REFLEX = 0, 30, 50, 100
"""A REFLEX outranks everything, so it is asked at every think: for side effects, such as a shout."""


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
    routine: ClassVar[bool] = False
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


Check = Callable[["Bot"], Transition | None]


@dataclass(frozen=True)
class Urge:
    """A reason to enter a parent state. It interrupts whatever a lower urge began."""

    check: Check
    rank: int
    classes: tuple[str, ...] = CLASSES
    every: int = 1
    """Asked at one think in so many, and whenever the bot has nothing to do."""
    seated: bool | None = False
    """Asked only in a vehicle, only on foot, or with None either way."""
    alarm: bool = False
    """Also asked whenever the bot is startled: hit, or seeing an enemy appear or fall."""
    sensed: bool = False
    """It acts only on an enemy in view or a clue. Any other that is asked at every think rules out routine."""

    def __hash__(self) -> int:
        return id(self.check)

    @property
    def name(self) -> str:
        return self.check.__name__


URGES: list[Urge] = []
"""Those that every mode gets unless its doctrine says otherwise."""


def urge(
    rank: int, classes: tuple[str, ...] = CLASSES, every: int = 1, seated: bool | None = False,
    alarm: bool = False, sensed: bool = False,
) -> Callable[[Check], Check]:  # fmt: skip
    def register(check: Check) -> Check:
        URGES.append(Urge(check, rank, classes, every, seated, alarm, sensed))
        return check

    return register


_ROUND = 60
"""Thinks after which the schedule of urges repeats; `Urge.every` should divide it."""

Asked = tuple[tuple[int, Check], ...]


class Schedule:
    """Which urges to ask when, highest first. Bots with the same urges share one, and so do copies of a match."""

    def __init__(self, urges: tuple[Urge, ...], seated: bool) -> None:
        self._urges = [u for u in urges if u.seated in (None, seated)]
        self.all = self._ask(lambda n, u: True)
        self.in_a_fright = self._ask(lambda n, u: u.alarm or u.every == 1)
        self.allows_routine = not seated and all(u.sensed or u.every > 1 or u.rank == DUTY for u in self._urges)
        self.by_turn: list[Asked | None] = [None] * (_ROUND * (MOST_TURNS + 1))

    def work_out(self, place: int) -> Asked:
        """`by_turn[turns * _ROUND + turn]`: those that fall due in the last so many turns, up to this one."""
        turns, turn = divmod(place, _ROUND)
        asked = self.by_turn[place] = self._ask(lambda n, u: (turn + n) % u.every < turns)
        return asked

    def _ask(self, is_due: Callable[[int, Urge], bool]) -> Asked:
        return tuple((u.rank, u.check) for n, u in enumerate(self._urges) if is_due(n, u))


@cache
def _schedules(urges: tuple[Urge, ...]) -> tuple[tuple[Urge, ...], tuple[Schedule, Schedule]]:
    ranked = tuple(sorted(urges, key=lambda u: (-u.rank, u.name)))
    return ranked, (Schedule(ranked, False), Schedule(ranked, True))


class Machine:
    __slots__ = ("_schedules", "_turn", "path", "rank", "since", "states", "urges", "why")

    def __init__(self, urges: Iterable[Urge], turn: int) -> None:
        self.states: list[State] = []
        """Outermost first."""
        self.rank = -1
        self.path = "spawn"
        self.why = ""
        self.since = 0.0
        """When the innermost state was entered."""
        self._turn = turn % _ROUND
        self.adopt(urges)

    def adopt(self, urges: Iterable[Urge]) -> None:
        self.urges, self._schedules = _schedules(tuple(urges))

    def think(self, bot: "Bot", turns: int = 1) -> None:
        """`turns` is how many this think stands for; 0 if the bot is startled."""
        if not self.states:
            why, self.why = self.why, ""
            self._choose(bot, finish(why))
        else:
            following, schedule = self.rank, self._schedules[bot.actor.vehicle is not None]
            if turns:
                turn = self._turn = (self._turn + turns) % _ROUND
                asked = schedule.by_turn[turns * _ROUND + turn] or schedule.work_out(turns * _ROUND + turn)
            else:
                asked = schedule.in_a_fright
            for rank, check in asked:
                if rank <= following:
                    break
                if (transition := check(bot)) is not None:
                    self.rank = rank
                    self._apply(bot, 0, transition)
                    break
        left = MOST_TRANSITIONS
        while left:
            for state in self.states:
                if (transition := state.think(bot)) is not None:
                    self._apply(bot, self.states.index(state) + transition.levels, transition)
                    left -= 1
                    break
            else:
                return

    def interrupt(self, bot: "Bot", why: str) -> None:
        """Drop everything; the next think chooses afresh."""
        bot.now = bot.world.time
        self._unwind(bot, 0)
        self.rank, self.why = -1, why

    def _choose(self, bot: "Bot", ended: Transition) -> None:
        self.rank = -1
        for rank, check in self._schedules[bot.actor.vehicle is not None].all:
            if (transition := check(bot)) is not None:
                self.rank = rank
                self._descend(bot, _joined(ended, transition))
                return

    def _apply(self, bot: "Bot", depth: int, transition: Transition) -> None:
        self._unwind(bot, depth)
        if transition.to is None and not self.states:
            self._choose(bot, transition)
        else:
            self._descend(bot, transition)
            if not self.states:
                self._choose(bot, finish(self.why))

    def _descend(self, bot: "Bot", transition: Transition) -> None:
        while True:
            if transition.to is not None:
                self.states.append(transition.to)
                self.since = bot.now
                transition.to.enter(bot)
            innermost = self.states[-1]
            if not isinstance(innermost, Parent):
                break
            transition = _joined(transition, innermost.pick(bot))
            if transition.to is None:
                self._unwind(bot, len(self.states) - 1)
                if not self.states:
                    self.rank, self.why = -1, "; ".join(transition.why.split("; ")[-2:])
                    return
        path = "/".join([state.name for state in self.states])
        bot.world.emit(StateChange(self.path, path, transition.why, transition.tunable), bot.actor)
        self.path, self.why = path, transition.why
        bot.eye.placid = innermost.placid
        bot.vigil.routine = innermost.routine and self._schedules[bot.actor.vehicle is not None].allows_routine

    def _unwind(self, bot: "Bot", depth: int) -> None:
        while len(self.states) > depth:
            self.states.pop().leave(bot)
        bot.eye.placid = False
        bot.relax()


def _joined(first: Transition, then: Transition) -> Transition:
    if not (first.why or first.tunable):
        return then
    why = f"{first.why}; {then.why}" if first.why and then.why else first.why or then.why
    return Transition(then.to, why, first.tunable or then.tunable)
