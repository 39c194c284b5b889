"""Interrupts: the reasons to start a behaviour."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.state import State, Transition
from sandbox.bots.scheduling.cues import REVIEW, Cue
from sandbox.config.messages import shown, suggest
from sandbox.config.names import CLASS_ROLES
from sandbox.core.declarations import COLLECTING, registry_for
from sandbox.world.things import Actor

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
    classes: tuple[str, ...] = ()
    replaces: str | None = None

    def suits(self, actor: Actor) -> bool:
        return actor.role in self.roles and (not self.classes or actor.class_name in self.classes)


class SwitchedOff(NamedTuple):
    """A shipped interrupt that a user's file has switched off, and where it did."""

    name: str
    classes: tuple[str, ...]
    file: str
    line: int


INTERRUPTS: list[Interrupt] = []
"""Every one that Botfeel ships."""


def interrupt(
    priority: int,
    to: type[State] | tuple[type[State], ...],
    *,
    roles: tuple[str, ...] = CLASS_ROLES,
    seated: bool | None = False,
    wakes_on: Cue | None = None,
    mode: str | None = None,
    classes: tuple[str, ...] = (),
    replaces: str | None = None,
) -> Callable[[Check], Interrupt]:
    """Declare a function as an interrupt. It returns a transition `to` one of these states, or None.

    A bot that is following something of a lower `priority` asks it whenever it is hit or senses something new, and at
    least every `attention.routine_s`. Of two with one priority, the one declared first is asked first.

    Every bot has it, unless it is kept to some `roles` or `classes`, or to the fights of one `mode`. It is asked on
    foot, or with `seated=True` in a vehicle, or with None either way. With `wakes_on`, it is asked at every think while
    one of those cues is there, and never without. A bot that has it loses the shipped interrupt that it `replaces`.
    """
    if not isinstance(priority, int):
        raise TypeError("an interrupt needs a priority and a state, as in @interrupt(Priority.COMBAT + 1, to=GoHome)")
    roles, classes = _names(roles), _names(classes)
    if unknown := set(roles) - set(CLASS_ROLES):
        raise TypeError(f"{unknown.pop()} is not a role; use one of {', '.join(CLASS_ROLES)}")

    def declare(check: Check) -> Interrupt:
        states, name = tuple(to) if isinstance(to, tuple | list) else (to,), check.__name__
        made = Interrupt(check, int(priority), states, roles, seated, wakes_on, mode, name, classes, replaces)
        registry_for(check, INTERRUPTS, "interrupts").append(made)
        return made

    return declare


def switch_off(name: str, *, classes: tuple[str, ...] = ()) -> None:
    """Take the shipped interrupt of this name from all bots, or from these `classes`. Call it at the top of a file."""
    if name not in (shipped := [one.name for one in INTERRUPTS]):
        starts = [one.name for one in INTERRUPTS if any(state.name == name for state in one.to)]
        hint = f"that state is started by {' and '.join(starts)}" if starts else suggest(name, shipped)
        raise ValueError(f"no shipped interrupt is {shown(name)}; {hint}")
    if collecting := COLLECTING.get():
        caller = sys._getframe(1)
        collecting.switched_off.append(SwitchedOff(name, _names(classes), caller.f_code.co_filename, caller.f_lineno))


def _names(given: str | tuple[str, ...]) -> tuple[str, ...]:
    """`("medic")`, with no comma, is an easy slip."""
    return (given,) if isinstance(given, str) else tuple(given)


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


interrupt_list = lru_cache(256)(InterruptList)
