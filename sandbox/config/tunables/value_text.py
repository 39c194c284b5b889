"""A tunable's value as a person types it: in a file, after `--set`, or in the panel."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import FiniteFloat, TypeAdapter, ValidationError

from sandbox.config.errors import FieldError, InputError, KeyPath
from sandbox.config.limits import MAX_NAME_LETTERS
from sandbox.config.messages import not_a_number, shown, suggest
from sandbox.config.tunables.sections import SCOPES, TUNABLES, find_tunable, split_scope
from sandbox.config.tunables.tunable import Tunable, Value
from sandbox.config.yaml.reader import parse_yaml
from sandbox.config.yaml.tree import decimal_comma, follow

_NUMBER, _SWITCH = TypeAdapter(FiniteFloat), TypeAdapter(bool)
# Two numbers with no brackets. A bare `0,5` is left out: it may be a decimal comma.
_BARE_PAIR = re.compile(r"(-?[\d.]+?)(?:\s*(?:\.\.|–|to)\s*|,?\s+|,(?=\d*\.))(-?[\d.]+)|(-?\d*\.\d+),(-?\d+)")


def parse_value(key: str, text: str) -> Value:
    """Read typed text as a value for `key`. Raises `InputError` with the key and the cause."""
    tunable, text = find_tunable(key), text.strip()
    if tunable.kind == "pair" and len(text) < 100 and (ends := _BARE_PAIR.fullmatch(text)):
        return read_value(key, [end for end in ends.groups() if end])
    try:
        value = parse_yaml(text) if text.startswith(("[", '"', "'")) else text or None
    except InputError as error:
        raise InputError(f"{key}: {error.cause}") from None
    return read_value(key, value)


def format_value(value: Value) -> str:
    """Return the text that `parse_value` and a file read back as exactly `value`."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(format_value, value))}]"
    return value if isinstance(value, str) else repr(float(value)).removesuffix(".0")


def read_value(key: str, value: Any) -> Value:
    """Check and return a value for `key`, which may be text from a file or already numbers."""
    tunable = find_tunable(key)
    if value is None:
        raise InputError(f"{key} has no value; its default is {format_value(tunable.default)}")
    if comma := decimal_comma(value):
        raise InputError(f"{key} {comma}")
    try:
        return tunable.check(_from_words(tunable, value))
    except InputError as error:
        raise InputError(key + error.cause.removeprefix(tunable.key)) from None


def _from_words(tunable: Tunable, value: Any, depth: int = 0) -> Any:
    if isinstance(value, list | tuple) and depth < {"pair": 1, "curve": 2}.get(tunable.kind, 0):
        return [_from_words(tunable, item, depth + 1) for item in value]
    if tunable.kind == "choice":
        if value not in tunable.choices:
            raise InputError(f" cannot be {shown(value)}; {suggest(value, tunable.choices)}")
        return value
    try:
        if tunable.kind == "switch":
            return _SWITCH.validate_python(value)
        number = _NUMBER.validate_python(value, strict=not isinstance(value, str))
    except ValidationError:
        cause = f"wants true or false, not {shown(value)}" if tunable.kind == "switch" else not_a_number(value)
        raise InputError(f" {cause}") from None
    return int(number) if number.is_integer() and abs(number) < 1e15 else number


def read_values(tree: Mapping[str, Any]) -> dict[str, Value]:
    """Return checked values by dotted key, from nested keys, dotted keys or a mix. Raises `FieldError`."""
    values: dict[str, Value] = {}
    places: dict[str, KeyPath] = {}
    for where, value in _leaves(tree, ()):
        key = ".".join(map(str, where))
        key = key if len(key) <= MAX_NAME_LETTERS else f"{key[:MAX_NAME_LETTERS]}…"
        if key in values:
            line = follow(tree, places[key])[2]
            raise FieldError(f"{key} is given twice" + (f"; it is also on line {line}" if line else ""), *where)
        if key not in TUNABLES and _is_group(key):
            if value is None:
                continue
            advice = "put `key: value` lines under it, with a space after each colon"
            raise FieldError(f"{key} is a group of tunables, not {shown(value)}: {advice}", *where)
        try:
            values[key], places[key] = read_value(key, value), where
        except InputError as error:
            raise FieldError(error.cause, *where) from None
    return values


def _leaves(tree: Mapping[str, Any], above: KeyPath) -> Iterator[tuple[KeyPath, Any]]:
    for name, value in tree.items():
        where = (*above, name)
        if isinstance(value, Mapping) and split_scope(".".join(map(str, where)))[1] not in TUNABLES:
            yield from _leaves(value, where) if value else [(where, None)]
        else:
            yield where, value


def _is_group(key: str) -> bool:
    prefix = f"{split_scope(key)[1]}."
    return key in ("class", "team", *SCOPES) or any(known.startswith(prefix) for known in TUNABLES)
