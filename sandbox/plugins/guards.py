"""Wraps each of a user's functions that Botfeel calls, so that none can hang a fight.

The state machine catches what a state or an interrupt raises. The methods of a mode or a policy are called from many
places, so they catch their own: one that fails is switched off, and the one that it overrides answers from then on.
"""

import dataclasses
import inspect
import math
from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from sandbox.bots.hsm.interrupt import Interrupt
from sandbox.bots.policy import BotPolicy
from sandbox.config.behaviours import MISTAKES, Behaviours, traced
from sandbox.config.errors import FieldError
from sandbox.core.declarations import is_users
from sandbox.modes.marks import Mark
from sandbox.modes.mode import Mode
from sandbox.plugins.validation import classes_of
from sandbox.plugins.watchdog import watched
from sandbox.senses.contacts import Contact
from sandbox.world.points import checked_point


def guard_classes(version: Behaviours) -> None:
    version.interrupts[:] = [dataclasses.replace(one, check=watched(one.check)) for one in version.interrupts]
    for kind in classes_of(version):
        # A state may take these from any class of the user's.
        for name in ("enter", "think", "leave", "pick"):
            if inspect.isfunction(member := vars(kind).get(name)):
                setattr(kind, name, watched(member))
        if issubclass(kind, Mode | BotPolicy):
            shipped = next(base for base in kind.__mro__ if issubclass(base, Mode | BotPolicy) and not is_users(base))
            for name, member in list(vars(kind).items()):
                if name.startswith("_") or not hasattr(shipped, name):
                    continue
                if inspect.isfunction(member):
                    setattr(kind, name, _guarded(watched(member), getattr(shipped, name)))
                elif isinstance(member, classmethod):
                    setattr(kind, name, classmethod(_explained(watched(member.__func__))))
    for event in version.events.values():
        if "__dataclass_fields__" not in vars(event):
            dataclasses.dataclass(kw_only=False)(event)
        event.__init__ = _with_plain_fields(event.__init__)


def _guarded(method: Callable[..., Any], usual: Callable[..., Any]) -> Callable[..., Any]:
    title, checked = method.__qualname__, _RESULTS.get(usual.__name__, lambda result: result)
    is_start = usual.__name__ == "start"

    @wraps(method)
    def call(self: Any, *arguments: Any, **keywords: Any) -> Any:
        user_code = self.bot_manager.user_code if isinstance(self, Mode) else arguments[0]._services.user_code
        if title not in user_code.faults:
            try:
                result = checked(method(self, *arguments, **keywords))
                if is_start and not self.world.actors and (self.scenario.actors or any(self.scenario.teams.values())):
                    raise TypeError("`start` must call super().start(), which puts the soldiers in the fight")
                return result
            except MISTAKES as error:
                user_code.switch_off(title, error, method)
        return None if is_start and self.world.actors else usual(self, *arguments, **keywords)

    return call


def _explained(method: Callable[..., Any]) -> Callable[..., Any]:
    """For what is called before there is a fight to go on with."""

    @wraps(method)
    def call(*arguments: Any) -> Any:
        try:
            return method(*arguments)
        except FieldError:
            raise
        except MISTAKES as error:
            raise traced(error) from None

    return call


def _with_plain_fields(initialise: Callable[..., None]) -> Callable[..., None]:
    @wraps(initialise)
    def call(self: Any, *arguments: Any, **keywords: Any) -> None:
        initialise(self, *arguments, **keywords)
        for field in dataclasses.fields(self):
            setattr(self, field.name, _plain(getattr(self, field.name), field.name))

    return call


def _plain(value: Any, name: str) -> Any:
    """Logs and replays can hold nothing else."""
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, tuple | list):
        return tuple(_plain(item, name) for item in value)
    if value is None or isinstance(value, str) or (isinstance(value, int | float) and abs(value) < 1e9):
        return value
    raise TypeError(f"the field {name} of an event wants text, a number under 1e9 or a tuple of them, not {value!r}")


def _a(kind: Any, words: str) -> Callable[[Any], Any]:
    def check(result: Any) -> Any:
        if not isinstance(result, kind):
            raise TypeError(f"it must return {words}, not {result!r}")
        return result

    return check


def _each(check: Callable[[Any], Any]) -> Callable[[Any], list[Any]]:
    def check_all(result: Any) -> list[Any]:
        if result is None or isinstance(result, str | Mark):
            raise TypeError(f"it must return a list, not {result!r}")
        return [*map(check, result)]

    return check_all


def _mark(mark: Any) -> Mark:
    fields = _a(Mark, "a list of Ring, Line, Label or Icon")(mark)._asdict()
    return type(mark)(**{name: _MARK_FIELDS.get(name, lambda same: same)(value) for name, value in fields.items()})


def _number(value: Any) -> float:
    if not math.isfinite(value):
        raise ValueError(f"{value} is not a finite number")
    return value.item() if isinstance(value, np.generic) else value


def _place_or_none(result: Any) -> Any:
    return None if result is None else checked_point(result)


_MARK_FIELDS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("at", "start", "end"), checked_point),
    **dict.fromkeys(("text", "colour", "shape"), str),
    "radius": _number,
}
_RESULTS: dict[str, Callable[[Any], Any]] = {
    "policy": _a(BotPolicy, "a BotPolicy"),
    "score": _number,
    "status": _each(str),
    "marks": _each(_mark),
    "interrupts": _each(_a(Interrupt, "a list of interrupts")),
    **dict.fromkeys(("spawn_place", "pick_destination"), _place_or_none),
    **dict.fromkeys(("pick_target", "pick_clue", "pick_flank"), _a(Contact | None, "a Contact or None")),
}
