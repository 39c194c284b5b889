"""A tunable as it looks from one scope: all bots, one class or one team."""

from functools import cache
from typing import NamedTuple

from sandbox.config.tunables.sections import SCOPED_DEFAULTS, SCOPES, TUNABLES
from sandbox.config.tunables.tunable import Value
from sandbox.view.tools.tuning.controller import TuningController
from sandbox.view.tools.tuning.draft import or_default


class ScopedValue(NamedTuple):
    """A tunable's value in one scope, and where it comes from."""

    key: str
    """What an edit from this scope sets."""
    value: Value
    changed: bool
    unsaved: bool
    inherited: bool
    """The scope has no value of its own, and follows all bots."""
    set_by: str
    """Who gave the value, if not the designer."""
    masks: tuple[tuple[str, Value], ...]
    """The scopes whose own value beats this one, for some of the bots in view."""


def scoped_value(controller: TuningController, scope: str, plain: str) -> ScopedValue:
    per_bot = TUNABLES[plain].per_bot
    key = f"{scope}.{plain}" if scope and per_bot else plain
    own, changed = _own(controller, key), key in controller.live.changes
    masks = []
    # A class beats a team, which beats all bots.
    kind = scope.partition(".")[0]
    if per_bot and not (kind == "class" and own is not None):
        for other, other_key in _scoped_keys(plain, but=kind):
            if (value := controller.live.changes.get(other_key, SCOPED_DEFAULTS.get(other_key))) is not None:
                masks.append((other, value))
    return ScopedValue(
        key,
        controller.live.get(key),
        changed,
        key in controller.unsaved,
        own is None,
        _set_by(controller, key),
        (*masks,),
    )


def changed_keys(controller: TuningController) -> list[str]:
    """Every key, scoped or not, that is off its default or not yet saved."""
    return list({**controller.live.changes, **controller.unsaved})


@cache
def _scoped_keys(plain: str, but: str) -> list[tuple[str, str]]:
    return [(scope, f"{scope}.{plain}") for scope in SCOPES if scope.partition(".")[0] != but]


def _own(controller: TuningController, key: str) -> Value | None:
    return or_default(key, controller.live.changes.get(key))


def _set_by(controller: TuningController, key: str) -> str:
    if key in controller.scripted:
        return "recording" if key in controller.recorded else "script"
    if controller.draft.is_pinned(key):
        return "--set" if key in controller.setup.cli_set else "scenario"
    return ""
