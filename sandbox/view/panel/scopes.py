"""A tunable as it looks from one scope: all bots, one class or one team."""

from functools import cache
from typing import NamedTuple

from sandbox.config.tunables.sections import SCOPED_DEFAULTS, SCOPES, TUNABLES
from sandbox.config.tunables.tunable import Value
from sandbox.view.panel.desk import Desk
from sandbox.view.panel.draft import or_default


class Standing(NamedTuple):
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


def standing(desk: Desk, scope: str, plain: str) -> Standing:
    per_bot = TUNABLES[plain].per_bot
    key = f"{scope}.{plain}" if scope and per_bot else plain
    own, changed = _own(desk, key), key in desk.live.changes
    masks = []
    # A class beats a team, which beats all bots.
    kind = scope.partition(".")[0]
    if per_bot and not (kind == "class" and own is not None):
        for other, other_key in _scoped_keys(plain, but=kind):
            if (value := desk.live.changes.get(other_key, SCOPED_DEFAULTS.get(other_key))) is not None:
                masks.append((other, value))
    return Standing(key, desk.live.get(key), changed, key in desk.unsaved, own is None, _set_by(desk, key), (*masks,))


def changed_keys(desk: Desk) -> list[str]:
    """Every key, scoped or not, that is off its default or not yet saved."""
    return list({**desk.live.changes, **desk.unsaved})


@cache
def _scoped_keys(plain: str, but: str) -> list[tuple[str, str]]:
    return [(scope, f"{scope}.{plain}") for scope in SCOPES if scope.partition(".")[0] != but]


def _own(desk: Desk, key: str) -> Value | None:
    return or_default(key, desk.live.changes.get(key))


def _set_by(desk: Desk, key: str) -> str:
    if key in desk.scripted:
        return "recording" if key in desk.recorded else "script"
    if desk.draft.is_pinned(key):
        return "--set" if key in desk.setup.cli_set else "scenario"
    return ""
