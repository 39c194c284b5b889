"""A tunable's value as a person types it: in a file, after `--set`, or in the panel."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from pydantic import FiniteFloat, TypeAdapter, ValidationError

from sandbox.config.errors import FieldError, InputError, KeyPath
from sandbox.config.limits import MAX_NAME_LETTERS
from sandbox.config.messages import not_a_number, shown, suggest
from sandbox.config.tunables.registry import Registry
from sandbox.config.tunables.scopes import split_scope
from sandbox.config.tunables.tunable import Times, Tunable, Value
from sandbox.config.yaml.reader import parse_yaml
from sandbox.config.yaml.tree import decimal_comma, follow

_NUMBER, _SWITCH = TypeAdapter(FiniteFloat), TypeAdapter(bool)
_FACTOR = re.compile(r"[x×] ?([\d.]+)|\{times:([\d.]+)\}")
# Two numbers with no brackets. A bare `0,5` is left out: it may be a decimal comma.
_BARE_PAIR = re.compile(r"(-?[\d.]+?)(?:\s*(?:\.\.|–|to)\s*|,?\s+|,(?=\d*\.))(-?[\d.]+)|(-?\d*\.\d+),(-?\d+)")


def parse_value(key: str, text: str, tunables: Registry) -> Value:
    """Read typed text as a value for `key`. `x1.3` is short for `{times: 1.3}`. Raises `InputError`."""
    tunable, text = tunables.find(key), text.strip()
    if tunable.kind == "pair" and len(text) < 100 and (ends := _BARE_PAIR.fullmatch(text)):
        return read_value(key, [end for end in ends.groups() if end], tunables)
    if tunable.kind != "choice" and (factor := _FACTOR.fullmatch(text)):
        return read_value(key, {"times": factor[1] or factor[2]}, tunables)
    try:
        value = parse_yaml(text) if text.startswith(("[", "{", '"', "'")) else text or None
    except InputError as error:
        raise InputError(f"{key}: {error.cause}") from None
    return read_value(key, value, tunables)


def format_value(value: Value) -> str:
    """Return the text that `parse_value` and a file read back as exactly `value`."""
    if isinstance(value, Times):
        return f"{{times: {format_value(value.times)}}}"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(format_value, value))}]"
    return value if isinstance(value, str) else repr(float(value)).removesuffix(".0")


def read_value(key: str, value: Any, tunables: Registry) -> Value:
    """Check and return a value for `key`, which may be text from a file or already numbers."""
    tunable = tunables.find(key)
    if value is None:
        raise InputError(f"{key} has no value; its default is {format_value(tunable.default)}")
    if comma := decimal_comma(value):
        raise InputError(f"{key} {comma}")
    try:
        return tunable.check(_from_words(tunable, value))
    except InputError as error:
        raise InputError(key + error.cause.removeprefix(tunable.key)) from None


def _from_words(tunable: Tunable, value: Any, depth: int = 0) -> Any:
    if isinstance(value, Times) or (isinstance(value, Mapping) and not depth):
        if isinstance(value, Times) or "times" not in value or tunable.kind in ("switch", "choice"):
            return value
        return {
            **value,
            "times": _from_words(
                tunable, value["times"], tunable.kind != "pair" or isinstance(value["times"], Mapping)
            ),
        }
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


def read_values(
    tree: Mapping[str, Any], tunables: Registry, prefix: str = "", skip: Callable[[str, Any], bool] | None = None
) -> dict[str, Value]:
    """Return checked values by dotted key, from nested keys, dotted keys or a mix. Raises `FieldError`.

    Each key gets the `prefix`. A key that is refused is left out instead if `skip(key, value)` says so.
    """
    values: dict[str, Value] = {}
    places: dict[str, KeyPath] = {}
    for where, value in _leaves(tree, (), prefix, tunables):
        key = ".".join(map(str, where))
        key = prefix + (key if len(key) <= 2 * MAX_NAME_LETTERS else f"{key[:MAX_NAME_LETTERS]}…")
        if key in values:
            line = follow(tree, places[key])[2]
            raise FieldError(f"{key} is given twice" + (f"; it is also on line {line}" if line else ""), *where)
        if key not in tunables and _is_group(key, tunables):
            if value is None:
                continue
            advice = "put `key: value` lines under it, with a space after each colon"
            raise FieldError(f"{key} is a group of tunables, not {shown(value)}: {advice}", *where)
        try:
            values[key], places[key] = read_value(key, value, tunables), where
        except InputError as error:
            if not (skip and skip(key, value)):
                raise FieldError(error.cause.replace(prefix, ""), *where) from None
    return values


def _leaves(tree: Mapping[str, Any], above: KeyPath, prefix: str, tunables: Registry) -> Iterator[tuple[KeyPath, Any]]:
    for name, value in tree.items():
        where = (*above, name)
        plain = split_scope(prefix + ".".join(map(str, where)))[1]
        if isinstance(value, Mapping) and plain not in tunables and list(value) != ["times"]:
            yield from _leaves(value, where, prefix, tunables) if value else [(where, None)]
        else:
            yield where, value


def _is_group(key: str, tunables: Registry) -> bool:
    plain = split_scope(key)[1]
    scopes = ("class", "team", "actor", *tunables.prefixes)
    return plain in scopes or (plain not in tunables and any(known.startswith(f"{plain}.") for known in tunables))
