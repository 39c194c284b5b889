"""Reads `--vary` and `--target`."""

import math
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sandbox.config.errors import InputError
from sandbox.config.messages import not_a_number, shown, suggest
from sandbox.config.metrics import METRICS
from sandbox.config.tunables.registry import Registry
from sandbox.config.tunables.tunable import Pair, Times, Tunable, Value
from sandbox.config.tunables.value_text import format_value, parse_value

PRESET_AXIS = "tunables"
"""In place of a key, it makes presets the values to try."""


class SearchRange(NamedTuple):
    """The values that `solve` may try for one key. Both ends of a pair move together."""

    key: str
    tunable: Tunable
    low: float | Pair
    high: float | Pair

    def at(self, share: float) -> Value:
        """Return the value this share of the way from `low` to `high`."""
        tunable = self.tunable

        def between(low: float, high: float) -> float:
            value = low + (high - low) * share
            # Three figures of the span are finer than any measurement, and can be read.
            digits = 0 if tunable.whole else 3 - math.ceil(math.log10(abs(high - low) or 1e-3))
            return min(max(round(value, digits), min(low, high)), max(low, high))

        if isinstance(self.low, tuple) and isinstance(self.high, tuple):
            return tunable.check(sorted(map(between, self.low, self.high)))
        return tunable.check(between(self.low, self.high))  # type: ignore[arg-type]


def _assignments(option: str, texts: Iterable[str], example: str) -> Iterator[tuple[str, str]]:
    seen = set()
    for text in texts:
        key, equals, value = (part.strip() for part in text.partition("="))
        if not equals or not key:
            raise InputError(f"{option} wants {example}, not {shown(text)}")
        if key in seen:
            raise InputError(f"{key} is given twice", option)
        seen.add(key)
        yield key, value


def _value(key: str, text: str, tunables: Registry) -> Value:
    try:
        return parse_value(key, text, tunables)
    except InputError as error:
        raise InputError(error.cause, "--vary") from None


def _split_outside_brackets(text: str) -> list[str]:
    parts, depth = [""], 0
    for letter in text:
        depth += (letter == "[") - (letter == "]")
        if letter == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return parts


def _presets(text: str) -> list[Value]:
    names = [name.strip() for name in text.split(",")]
    if not all(names) or len(set(names)) < len(names):
        raise InputError(f"{PRESET_AXIS} wants each preset once, as in easy,hard,mine.yaml", "--vary")
    return list(names)


def read_choices(texts: Iterable[str], tunables: Registry) -> dict[str, list[Value]]:
    """Read the `--vary KEY=A,B,C` options of `sweep`."""
    choices: dict[str, list[Value]] = {}
    for key, text in _assignments("--vary", texts, "KEY=A,B,C, as in vision.fov_deg=60,75,90"):
        if key == PRESET_AXIS:
            choices[key] = _presets(text)
            continue
        if ".." in text:
            raise InputError(f"{key}: a sweep wants its values listed, as in 60,75,90, and a pair as [1,2]", "--vary")
        choices[key] = values = [_value(key, part, tunables) for part in _split_outside_brackets(text)]
        if twice := [value for place, value in enumerate(values) if value in values[:place]]:
            hint = "write each value once, with a decimal point and not a decimal comma"
            raise InputError(f"{key} has {format_value(twice[0])} twice: {hint}", "--vary")
    return choices


def read_ranges(texts: Iterable[str], tunables: Registry) -> list[SearchRange]:
    """Read the `--vary KEY=LOW..HIGH` options of `solve`."""
    ranges = []
    for key, text in _assignments("--vary", texts, "KEY=LOW..HIGH, as in vision.fov_deg=40..120"):
        if len(ends := re.split(r"\.\.", text)) != 2:
            raise InputError(f"{key} wants LOW..HIGH, as in 40..120, not {shown(text)}", "--vary")
        low, high = (_value(key, end, tunables) for end in ends)
        if tunables.find(key).kind not in ("number", "pair") or isinstance(low, Times) or isinstance(high, Times):
            raise InputError(f"{key} is no number or pair, so it has no range: sweep it instead", "--vary")
        if not low < high:  # type: ignore[operator]
            raise InputError(f"{key} wants its low end first, and below its high end, not {shown(text)}", "--vary")
        ranges.append(SearchRange(key, tunables.find(key), low, high))  # type: ignore[arg-type]
    return ranges


def read_targets(texts: Iterable[str]) -> dict[str, float]:
    """Read the `--target METRIC=VALUE` options of `solve`."""
    targets = {}
    for name, text in _assignments("--target", texts, "METRIC=VALUE, as in win_rate=0.7"):
        if name not in METRICS:
            raise InputError(f"{shown(name)} is not a metric; {suggest(name, METRICS)}", "--target")
        share = METRICS[name].kind == "share"
        try:
            value = float(text[:-1]) / 100 if share and text.endswith("%") else float(text)
        except ValueError:
            raise InputError(f"{name} {not_a_number(text)}", "--target") from None
        if not 0 <= value <= (1 if share else 1e9):
            wanted = "a share from 0 to 1, such as 0.7 or 70%" if share else "a number from 0 up"
            raise InputError(f"{name} wants {wanted}, not {shown(text)}", "--target")
        targets[name] = value
    return targets
