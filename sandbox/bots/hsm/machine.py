"""The hierarchical state machine.

A bot is always in one parent state and, within it, a child. Each think goes top down: first the urges that
outrank the one it is following, then the parent, then the child. Whichever returns a transition ends the pass.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sandbox.bots.hsm.state import Parent, State, Transition, finish
from sandbox.bots.scheduling.cues import NO_CUE
from sandbox.bots.scheduling.schedule import ROUND, schedules_for
from sandbox.config.names import CLASSES
from sandbox.core.events.common import StateChange

if TYPE_CHECKING:
    from sandbox.bots.bot import Bot

MAX_TRANSITIONS = 4
"""In one think, so that two states that hand over to each other cannot hang the fight."""

# Ranks of the core urges. Others go between them.
DUTY, INVESTIGATE, COMBAT, REFLEX = 0, 30, 50, 100
"""A REFLEX outranks everything, so it is asked at every think: for side effects, such as a shout."""


Check = Callable[["Bot"], Transition | None]


@dataclass(frozen=True, slots=True)
class Interrupt:
    """A reason to enter a parent state. It interrupts whatever a lower urge began."""

    check: Check
    priority: int
    classes: tuple[str, ...] = CLASSES
    every: int = 1
    """Asked at one think in so many, and whenever the bot has nothing to do."""
    seated: bool | None = False
    """Asked only in a vehicle, only on foot, or with None either way."""
    alarm: bool = False
    """Also asked whenever the bot is startled: hit, or seeing an enemy appear or fall."""
    cue: int = NO_CUE
    """One of `cues`, without which it would have nothing to act on."""

    def __hash__(self) -> int:
        return id(self.check)

    @property
    def name(self) -> str:
        return self.check.__name__


INTERRUPTS: list[Interrupt] = []
"""Those that every mode gets unless its doctrine says otherwise."""


def interrupt(
    priority: int, classes: tuple[str, ...] = CLASSES, every: int = 1, seated: bool | None = False,
    alarm: bool = False, cue: int = NO_CUE,
) -> Callable[[Check], Check]:  # fmt: skip
    def register(check: Check) -> Check:
        INTERRUPTS.append(Interrupt(check, priority, classes, every, seated, alarm, cue))
        return check

    return register


class Machine:
    __slots__ = ("_schedules", "_turn", "interrupts", "path", "priority", "since", "states", "why")

    def __init__(self, interrupts: Iterable[Interrupt], turn: int) -> None:
        self.states: list[State] = []
        """Outermost first."""
        self.priority = -1
        self.path = "spawn"
        self.why = ""
        self.since = 0.0
        """When the innermost state was entered."""
        self._turn = turn % ROUND
        self.adopt(interrupts)

    def adopt(self, interrupts: Iterable[Interrupt]) -> None:
        self.interrupts, self._schedules = schedules_for(tuple(interrupts))

    def has(self, check: Check) -> bool:
        return check in self._schedules[False].checks

    def think(self, bot: "Bot", turns: int, cues: int) -> None:
        """`turns` is how many this think stands for; 0 if the bot is startled."""
        if not self.states:
            why, self.why = self.why, ""
            self._choose(bot, finish(why))
        else:
            turn = self._turn = (self._turn + turns) % ROUND
            for asked in self._schedules[bot.actor.vehicle is not None].asked(turn, turns, cues, self.priority):
                if (transition := asked.check(bot)) is not None:
                    self.priority = asked.priority
                    self._apply(bot, 0, transition)
                    break
        left = MAX_TRANSITIONS
        while left:
            for state in self.states:
                if (transition := state.think(bot)) is not None:
                    self._apply(bot, self.states.index(state) + transition.levels, transition)
                    left -= 1
                    break
            else:
                return

    def abort(self, bot: "Bot", why: str) -> None:
        """Drop everything; the next think chooses afresh."""
        bot.now = bot.world.time
        self._unwind(bot, 0)
        self.priority, self.why = -1, why

    def _choose(self, bot: "Bot", ended: Transition) -> None:
        self.priority = -1
        for asked in self._schedules[bot.actor.vehicle is not None].interrupts:
            if (transition := asked.check(bot)) is not None:
                self.priority = asked.priority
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
                    self.priority, self.why = -1, "; ".join(transition.why.split("; ")[-2:])
                    return
        path = "/".join([state.name for state in self.states])
        bot.world.emit(StateChange(self.path, path, transition.why, transition.tunable), bot.actor)
        self.path, self.why = path, transition.why
        bot.perception.placid = innermost.placid
        bot.vigil.routine = innermost.is_routine and self._schedules[bot.actor.vehicle is not None].allows_routine

    def _unwind(self, bot: "Bot", depth: int) -> None:
        while len(self.states) > depth:
            self.states.pop().leave(bot)
        bot.perception.placid = bot.perception.busy = False
        bot.relax()


def _joined(first: Transition, then: Transition) -> Transition:
    why = f"{first.why}; {then.why}" if first.why and then.why else first.why or then.why
    return Transition(then.to, why, first.tunable or then.tunable)
