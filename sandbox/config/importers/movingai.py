"""Grids from the Moving AI pathfinding benchmarks, at one metre a cell."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from operator import itemgetter
from pathlib import Path

import numpy as np

from sandbox.config.disk import read_bytes
from sandbox.config.errors import InputError
from sandbox.config.importers.grid import box_wall, merged_boxes
from sandbox.config.limits import MAX_MAP_SIDE_M, MAX_WALLS
from sandbox.config.messages import shown
from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.validation import validate

_OPEN, _BLOCKED = ".GS", "@OTW"
_NO_CELL = re.compile(f"[^{_OPEN}{_BLOCKED}]")
_HEADER = "a Moving AI map begins with four lines: `type octile`, `height N`, `width N` and `map`"

Lines = Iterator[tuple[int, str]]


def read_movingai(path: Path) -> MapSpec:
    lines = _filled_lines(read_bytes(path))
    width, height = _size(lines, path)
    rows: list[str] = []
    for number, row in lines:
        if len(rows) == height:
            raise InputError(f"has more rows than its height of {height}", path, number)
        if stray := _NO_CELL.search(row):
            cause = f"{shown(stray[0])} in column {stray.end()} is no cell; use one of {' '.join(_OPEN + _BLOCKED)}"
            raise InputError(cause, path, number)
        if len(row) != width:
            raise InputError(f"this row has {len(row)} cells, but the width is {width}", path, number)
        rows.append(row)
    if len(rows) < height:
        raise InputError(f"has {len(rows)} rows, but the height is {height}", path)
    cells = np.frombuffer("".join(rows).encode(), np.uint8).reshape(height, width)
    boxes = list(islice(merged_boxes(np.isin(cells, list(_BLOCKED.encode()))), MAX_WALLS + 1))
    if len(boxes) > MAX_WALLS:
        raise InputError(f"its blocked cells make more than the limit of {MAX_WALLS:,} walls", path)
    return validate(MapSpec, {"size": (width, height), "walls": [box_wall(box) for box in boxes]}, path)


def _filled_lines(content: bytes) -> Lines:
    lines = content.decode(json.detect_encoding(content), errors="replace").splitlines()
    return filter(itemgetter(1), enumerate(map(str.strip, lines), 1))


def _size(lines: Lines, path: Path) -> tuple[int, int]:
    sides: dict[str, int] = {}
    for number, line in islice(lines, 4):
        key, *values = line.lower().split(maxsplit=1)
        if key == "map" and not values and len(sides) == 2:
            return sides["width"], sides["height"]
        if key in ("width", "height") and key not in sides and values:
            if not re.fullmatch("[0-9]{1,9}", values[0]) or not 1 <= int(values[0]) <= MAX_MAP_SIDE_M:
                limit = f"a whole number from 1 up to the limit of {MAX_MAP_SIDE_M:,}"
                raise InputError(f"{key} wants {limit}, not {shown(values[0])}", path, number)
            sides[key] = int(values[0])
        elif key != "type":
            raise InputError(f"{shown(line)} is out of place; {_HEADER}", path, number)
    raise InputError(_HEADER, path)
