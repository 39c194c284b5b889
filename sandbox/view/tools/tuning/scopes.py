"""A tunable as it looks from one scope: all bots, a team, a class, or the bot in front of the designer."""

from typing import Any, NamedTuple

from sandbox.config.tunables.scopes import Scope, split_scope
from sandbox.config.tunables.tunable import Times, Value
from sandbox.config.tuning.tuning import Tuning
from sandbox.view.tools.tuning.controller import TuningController


class ScopedValue(NamedTuple):
    """A tunable's value in one scope, and where it comes from."""

    key: str
    """What an edit from this scope sets."""
    value: Value
    """What these bots really have."""
    usual: Value
    """What they would have with `key` at its default."""
    factors: tuple[Times, ...]
    """The relative values that lie between `key` and `value`."""
    changed: bool
    unsaved: bool
    inherited: bool
    """The scope has no value of its own, and follows a wider one."""
    set_by: str
    """Who gave the value, if not the designer."""
    masks: tuple[tuple[str, Value], ...]
    """The scopes whose own absolute value beats this one, for some of the bots in view."""


def scoped_value(controller: TuningController, scope: Scope, plain: str) -> ScopedValue:
    """For one actor, the key is the one that gives it its value, however many other bots share that."""
    live, tunable = controller.live, controller.tunables[plain]
    scope = scope if tunable.per_bot else Scope(scope.team) if tunable.per_team else Scope()
    keys = [plain, *(f"{prefix}.{plain}" for prefix in scope.prefixes())]
    key = live.key_in_force(scope, plain) if scope.actor else keys[-1]
    factors = tuple(own for other in keys[keys.index(key) + 1 :] if isinstance(own := live.own(other), Times))
    layers = [live.default(other) if other == key else live.own(other) for other in keys]
    return ScopedValue(
        key, live.value_for(scope, plain), tunable.resolve(tunable.default, *layers), factors,
        controller.is_changed(key), key in controller.unsaved, live.own(key) is None, _set_by(controller, key),
        () if scope.actor else _masks(live, scope, key),
    )  # fmt: skip


def value_to_store(controller: TuningController, now: ScopedValue, wanted: Any, figures: int) -> Value:
    """Return what `now.key` must be for the scope's bots to have the `wanted` value. A relative key stays relative."""
    (prefix, plain), live = split_scope(now.key), controller.live
    tunable = controller.tunables[plain]
    wanted = tunable.check(wanted)
    if isinstance(wanted, Times):
        return wanted
    if prefix and isinstance(live.own(now.key), Times):
        wider = [live.own(f"{other}.{plain}") for other in Scope.of(prefix).prefixes()[:-1]]
        relative = tunable.as_relative(wanted, tunable.resolve(live.get(plain), *wider))
        return Times(_rounded(relative.times, figures)) if isinstance(relative, Times) else wanted
    inverses = [Times(_each(factor.times, lambda times: 1 / (times or 1))) for factor in now.factors]
    return tunable.resolve(_rounded(tunable.resolve(wanted, *inverses), figures), Times(1)) if inverses else wanted


def _each(value: Any, change: Any) -> Any:
    return tuple(_each(part, change) for part in value) if isinstance(value, tuple) else change(value)


def _rounded(value: Any, figures: int) -> Any:
    return _each(value, lambda number: float(f"{number:.{figures}g}"))


def changed_keys(controller: TuningController) -> list[str]:
    """Every key, scoped or not, that somebody has moved off its default, or that is not yet saved."""
    return list(dict.fromkeys([*filter(controller.is_changed, controller.live.changes), *controller.unsaved]))


def _masks(live: Tuning, scope: Scope, key: str) -> tuple[tuple[str, Value], ...]:
    masks = []
    for prefix, value in live.overrides(split_scope(key)[1]).items():
        other = Scope.of(prefix)
        both = Scope(*(mine or theirs for mine, theirs in zip(scope, other, strict=True)))
        winner = live.key_in_force(both, split_scope(key)[1])
        if other.covers(both) and not other.covers(scope) and split_scope(winner)[0] == prefix:
            masks.append((prefix, value))
    return tuple(masks)


def _set_by(controller: TuningController, key: str) -> str:
    if key in controller.scripted:
        return "recording" if key in controller.recorded else "script"
    if controller.draft.is_pinned(key):
        return "--set" if key in controller.setup.cli_set else "scenario"
    return ""
