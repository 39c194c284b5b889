"""A tunable as it looks from one scope: all bots, one class or one team."""

from typing import NamedTuple

from sandbox.config.tunables.tunable import Times, Value
from sandbox.view.tools.tuning.controller import TuningController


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
    key = f"{scope}.{plain}" if scope and controller.tunables.admits(scope, plain) else plain
    own, changed = controller.live.own(key), key in controller.live.changes
    masks = []
    # A class beats a team, which beats all bots.
    kind = scope.partition(".")[0]
    if not (kind == "class" and own is not None):
        for other, value in controller.live.overrides(plain).items():
            if other.partition(".")[0] != kind and not isinstance(value, Times):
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


def _set_by(controller: TuningController, key: str) -> str:
    if key in controller.scripted:
        return "recording" if key in controller.recorded else "script"
    if controller.draft.is_pinned(key):
        return "--set" if key in controller.setup.cli_set else "scenario"
    return ""
