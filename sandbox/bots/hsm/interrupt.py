"""Interrupts: the reasons to start a behaviour."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.state import State, Transition
from sandbox.bots.scheduling.cues import REVIEW, Cue
from sandbox.config.names import CLASS_ROLES

Check = Callable[[Bot], Transition | None]


@dataclass(frozen=True, slots=True, eq=False)
class Interrupt:
    """A check that may start a state, and so break off whatever a lower priority began. See `interrupt`."""

    check: Check
    priority: int
    to: tuple[type[State], ...]
    roles: tuple[str, ...]
    seated: bool | None
    wakes_on: Cue | None
    mode: str | None
    name: str


INTERRUPTS: list[Interrupt] = []
"""Every one that is declared."""


def interrupt(
    priority: int,
    to: type[State] | tuple[type[State], ...],
    *,
    roles: tuple[str, ...] = CLASS_ROLES,
    seated: bool | None = False,
    wakes_on: Cue | None = None,
    mode: str | None = None,
) -> Callable[[Check], Interrupt]:
    """Declare a function as an interrupt. It returns a transition `to` one of these states, or None.

    A bot that is following something of a lower `priority` asks it whenever it is hit or senses something new, and at
    least every `attention.routine_s`. Of two with one priority, the one declared first is asked first.

    The classes of these `roles` have it. It is asked on foot, or with `seated` in a vehicle, or with None either way.
    With `wakes_on`, it is asked at every think while one of those cues is there, and never without.
    With `mode`, only the bots of that mode's own policy get it.
    """

    if unknown := set(roles) - set(CLASS_ROLES):
        raise TypeError(f"{unknown.pop()} is not a role; use one of {', '.join(CLASS_ROLES)}")

    def declare(check: Check) -> Interrupt:
        states = to if isinstance(to, tuple) else (to,)
        INTERRUPTS.append(Interrupt(check, int(priority), states, roles, seated, wakes_on, mode, check.__name__))
        return INTERRUPTS[-1]

    return declare


def interrupts_of(mode: str | None) -> list[Interrupt]:
    """Those that a mode declares, or with None those that all modes share."""
    return [one for one in INTERRUPTS if one.mode == mode]


class InterruptList:
    """A bot's interrupts, highest first. Bots with the same ones share a list, and so do copies of a match."""

    def __init__(self, interrupts: tuple[Interrupt, ...]) -> None:
        self.all = tuple(sorted(interrupts, key=lambda one: -one.priority))
        self.names = frozenset(one.name for one in interrupts)
        self._to_ask: dict[tuple[int, int, bool], tuple[Interrupt, ...]] = {}

    def to_ask(self, priority: int, cues: int, seated: bool) -> tuple[Interrupt, ...]:
        """Those above `priority` that apply in this situation."""
        try:
            return self._to_ask[priority, cues, seated]
        except KeyError:
            above = [one for one in self.all if one.priority > priority and one.seated in (None, seated)]
            asked = tuple(one for one in above if (one.wakes_on or REVIEW) & cues)
            return self._to_ask.setdefault((priority, cues, seated), asked)


interrupt_list = cache(InterruptList)
