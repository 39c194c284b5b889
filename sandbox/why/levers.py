"""Finds how far a slider must be moved for a bot to decide otherwise, by trying values on the copy."""

import math
import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from sandbox.bots.inspection import TunableLink, link_to
from sandbox.config.tunables.tunable import Tunable, Value
from sandbox.config.tunables.value_text import format_value
from sandbox.why.conditions import Condition
from sandbox.why.trial import Trial

_HALVINGS, _MARGIN = 8, 0.15
_OPENING = re.compile(r"(a|all|besides,|bullets|comrades|few|its?|no|none|nothing|one|smoke|something|the|there|this) ")


class Lever(NamedTuple):
    """A tunable that has a part in a reason."""

    link: TunableLink
    value: Value
    """For this bot."""
    was_tried: bool
    """False where it acts in a kernel, or has been drawn from already, so that a change shows only later."""
    enough: Value | None
    """A value with which the bot decides otherwise at this moment, if there is one. It has a little to spare."""

    def __str__(self) -> str:
        advice = "not enough alone" if self.enough is None else f"try {format_value(self.enough)}"
        return f"{self.link.key} = {self.link.value}" + f" ({advice})" * self.was_tried


class Reason(NamedTuple):
    """Something that holds a bot back."""

    text: str
    levers: tuple[Lever, ...] = ()

    def after(self, opening: str) -> "Reason":
        return self._replace(text=opening + self.text)

    @property
    def can_be_lifted(self) -> bool:
        return any(lever.enough is not None for lever in self.levers)

    @property
    def sentence(self) -> str:
        # It may begin with a name, whose spelling must stay.
        return f"{self.text[0].upper() + self.text[1:] if _OPENING.match(self.text) else self.text}."


Changes = dict[str, Value]
Test = Callable[[Changes], bool]
"""Whether the bot does the thing once these tunables are changed."""


def reason_from(trial: Trial, conditions: Iterable[Condition], test: Test | None = None) -> Reason:
    """The conditions as one sentence. The levers that are enough come first."""
    conditions = list(conditions)
    keys = dict.fromkeys(key for condition in conditions for key in condition.keys)
    levers = [lever for key in keys if (lever := _lever(trial, key, test))]
    *first, last = dict.fromkeys(condition.text for condition in conditions)
    text = f"{'; '.join(first)}{';' if first[1:] else ','} and {last}" if first else last
    return Reason(text, tuple(sorted(levers, key=lambda lever: lever.enough is None)))


def reason(trial: Trial, text: str, *keys: str) -> Reason:
    return reason_from(trial, [Condition(text, keys)])


def extremes(tunable: Tunable) -> list[Value]:
    """The ends of its slider, or all its choices."""
    if tunable.kind == "switch":
        return [False, True]
    return (
        list(tunable.choices) if tunable.kind == "choice" else [tunable.check(tunable.low), tunable.check(tunable.high)]
    )


def _lever(trial: Trial, plain: str, test: Test | None) -> Lever | None:
    """Its key is the strongest that reaches the bot, so that a value given to it is the bot's, and is not scaled."""
    if (link := link_to(trial.manager, trial.bot, plain)) is None:
        return None
    tuning, value = trial.world.tuning, trial.bot.value(plain)
    prefixes = reversed(tuning.rows[trial.bot.body.profile].prefixes())
    key = next((f"{prefix}.{plain}" for prefix in prefixes if prefix in tuning.overrides(plain)), plain)
    enough = _enough(tuning.tunables.find(key), key, value, test) if test else None
    return Lever(link._replace(key=key), value, test is not None, enough)


def _enough(tunable: Tunable, key: str, present: Value, test: Test) -> Value | None:
    found = next((end for end in extremes(tunable) if end != present and test({key: end})), None)
    if found is None or tunable.kind not in ("number", "pair"):
        return found
    # A range is tried with both its ends at one number.
    works = _ends(found)[0]
    fails = max(_ends(present), key=lambda end: abs(end - works))
    direction = works - fails
    for _ in range(_HALVINGS):
        middle = _rounded(tunable, (fails + works) / 2)
        if not min(fails, works) < middle < max(fails, works):
            break
        fails, works = (fails, middle) if test({key: middle}) else (middle, works)
    # The bot and its enemy will have moved by the time that it next decides.
    ample = _rounded(tunable, works + math.copysign(_MARGIN * works, direction))
    return tunable.check(ample if test({key: ample}) else works)


def _ends(value: Any) -> tuple[float, ...]:
    return value if isinstance(value, tuple) else (value,)


def _rounded(tunable: Tunable, number: float) -> float:
    """To two figures, and within its range."""
    number = round(number) if tunable.whole else round(number, 1 - math.floor(math.log10(abs(number) or 1)))
    return min(max(number, tunable.low), tunable.high)
