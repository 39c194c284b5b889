"""Checks a tree against a spec, and turns what pydantic finds into one plain message."""

import re
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from sandbox.config.errors import FieldError, InputError, KeyPath
from sandbox.config.messages import not_a_number, shown, suggest
from sandbox.config.yaml.tree import decimal_comma, follow

M = TypeVar("M", bound=BaseModel)

_WANTED = {
    "string_type": "a word",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "list_type": "a list",
    "tuple_type": "two numbers, as in [10, 20]",
    "dict_type": "a mapping of `key: value`",
    "model_type": "a mapping of `key: value`",
}
_BOUNDS = {
    "greater_than": "must be more than",
    "greater_than_equal": "must be at least",
    "less_than": "must be less than",
    "less_than_equal": "must be at most",
}


def validate(spec: type[M], tree: Any, file: Path | str | None = None) -> M:
    """Return `tree` as an instance of `spec`. Raises `InputError`, with a line if the tree was read from YAML."""
    try:
        return validate_part(spec, tree)
    except FieldError as misfit:
        raise locate(misfit, tree, file) from None


def validate_part(spec: type[M], tree: Any) -> M:
    """Like `validate`, for a part of a larger file. Raises `FieldError`."""
    try:
        return spec.model_validate(tree)
    except ValidationError as error:
        raise _misfit(error.errors(include_url=False)[0], tree) from None


def locate(misfit: FieldError, tree: Any, file: Path | str | None) -> InputError:
    """Return the error for a wrong value in `tree`, with its key path, file and line."""
    _, where, line = follow(tree, misfit.where)
    return InputError(f"{_path(where)}: {misfit.cause}" if where else misfit.cause, file, line)


def _path(where: KeyPath) -> str:
    return "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step[:100]}" for step in where).lstrip(".")


def _misfit(fault: ErrorDetails, tree: Any) -> FieldError:
    where, raised = fault["loc"], fault.get("ctx", {}).get("error")
    if isinstance(raised, FieldError):
        return FieldError(raised.cause, *where, *raised.where)
    values = follow(tree, where)[0]
    if fault["type"] in ("too_long", "float_parsing") and (
        comma := decimal_comma(values[-1] if fault["type"] == "too_long" else values[-2:][0])
    ):
        return FieldError(comma, *where)
    return FieldError(str(raised) if raised else _cause(fault), *where)


def _cause(fault: ErrorDetails) -> str:
    kind, given, context = fault["type"], fault["input"], fault.get("ctx", {})
    if kind == "missing" and isinstance(given, dict):
        return f"{fault['loc'][-1]} is missing"
    if kind == "missing" or (kind == "too_long" and context["field_type"] == "Tuple"):
        return f"wants {_WANTED['tuple_type']}, not {shown(given)}"
    if kind == "too_long":
        return f"has more than the limit of {context['max_length']:,}"
    if kind == "too_short":
        return f"wants at least {context['min_length']}"
    if kind == "string_too_long":
        return f"is longer than the limit of {context['max_length']} letters"
    if kind == "string_too_short":
        return "is empty"
    if kind == "literal_error":
        known = re.findall(r"'([^']*)'", context["expected"])
        return f"{shown(given)} is not known; {suggest(given, known)}"
    if kind in _BOUNDS:
        return f"{_BOUNDS[kind]} {next(iter(context.values())):,.19g}, not {shown(given).strip(chr(39))}"
    if kind.startswith(("float", "finite")):
        return not_a_number(given)
    if kind.startswith("int"):
        return not_a_number(given, "a whole number")
    if kind in _WANTED:
        return f"wants {_WANTED[kind]}, not {shown(given)}"
    return fault["msg"].replace("Input should", "should")
