"""Parses a level's JSON, with a plain message when that fails."""

import json
from pathlib import Path
from typing import Any

from sandbox.config.errors import InputError
from sandbox.config.limits import MAX_NESTING

TOO_DEEP = f"is nested deeper than the limit of {MAX_NESTING}"


def parse_json(content: bytes, path: Path, editor: str) -> Any:
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        raise InputError(f"is not valid JSON: {error.msg.lower()} (column {error.colno})", path, error.lineno) from None
    except UnicodeDecodeError:
        raise InputError(f"is not UTF-8 text; save it again from {editor}", path) from None
    except ValueError:
        raise InputError("holds a number with more digits than the limit", path) from None
    except RecursionError:
        raise InputError(TOO_DEEP, path) from None
