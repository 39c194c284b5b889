"""Reads named columns from a CSV file, as engines and spreadsheets write one."""

import csv
import gzip
import io
import math
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sandbox.config.disk import read_bytes
from sandbox.config.errors import InputError
from sandbox.config.messages import listed, shown
from sandbox.config.yaml.syntax_errors import encoding_of
from sandbox.lab.movement.telemetry import MAX_SAMPLES

MAX_BYTES = 256 * 2**20
"""For one file, unpacked."""
MAX_COLUMNS = 200
_HEADER_WITHIN_LINES = 30
_CHUNK_ROWS = 20_000
_HEADING = re.compile(r"(.*?)(?:\s*[(\[](.*)[)\]])?", re.DOTALL)
_MISSING = {"", "-", "na", "n/a", "#n/a", "nan", "null", "none"}
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+\.\d*|[-+]?[1-9]\d{0,2}(\.\d{3})+,\d*")


@dataclass(frozen=True)
class ColumnSpec:
    """A column that is looked for. `aliases` are other headings for it, in lower case with only letters and digits."""

    numeric: bool
    required: bool = False
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class CsvTable:
    """The columns that were found. An empty number is NaN. Text is stored as indices into `words`."""

    path: Path
    lines: NDArray[np.int64]
    """Each row's line in the file."""
    columns: dict[str, NDArray[Any]]
    words: dict[str, list[str]]
    units: dict[str, str]
    """The unit that a heading gives in brackets, as in `x (cm)`, in lower case."""

    def refuse(self, cause: str, row: int | np.integer[Any]) -> InputError:
        return InputError(cause, self.path, int(self.lines[row]))

    def decoded(self, column: str, meanings: Mapping[str, int]) -> NDArray[np.int64]:
        """Look up each cell of a text column, whatever its case. Raises `InputError` at an unknown word."""
        words = self.words[column]
        for number, word in enumerate(words):
            if word.lower() not in meanings:
                cause = f"{column} is {shown(word)}; use one of {', '.join(filter(None, meanings))}"
                raise self.refuse(cause, np.argmax(self.columns[column] == number))
        return np.array([meanings[word.lower()] for word in words], int)[self.columns[column]]


def read_table(path: Path, wanted: Mapping[str, ColumnSpec]) -> CsvTable:
    """Raises `InputError` with the line and the cause."""
    text = _open_text(path)
    header_line, delimiter, headings = _find_header(text, path, wanted)
    places = _places(headings, wanted, path, header_line)
    parts: dict[str, list[NDArray[Any]]] = {
        name: [np.zeros(0, float if wanted[name].numeric else int)] for name in places
    }
    words: dict[str, dict[str, int]] = {name: {} for name in places if not wanted[name].numeric}
    rows, all_lines = _rows(text, delimiter, headings, max(places.values()) + 1, path, header_line), [np.zeros(0, int)]
    while chunk := list(islice(rows, _CHUNK_ROWS)):
        lines = [line for line, _ in chunk]
        all_lines.append(np.array(lines))
        for name, place in places.items():
            cells = [row[place] for _, row in chunk]
            parts[name].append(_coded(cells, words[name]) if name in words else _numbers(cells, name, path, lines))
    return CsvTable(
        path,
        np.concatenate(all_lines),
        {name: np.concatenate(columns) for name, columns in parts.items()},
        {name: list(seen) for name, seen in words.items()},
        {name: unit for name, place in places.items() if (unit := _split_heading(headings[place])[1])},
    )


def _open_text(path: Path) -> io.TextIOWrapper:
    content = read_bytes(path, MAX_BYTES)
    if content.startswith(b"\x1f\x8b"):
        try:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"is a damaged gzip file ({error})", path) from None
    if len(content) > MAX_BYTES:
        raise InputError(f"unpacks to more than the limit of {MAX_BYTES // 2**20} MB", path)
    if max(content.count(b"\n"), content.count(b"\r")) > MAX_SAMPLES + _HEADER_WITHIN_LINES:
        raise InputError(f"has more than the limit of {MAX_SAMPLES:,} rows", path)
    if content.startswith(b"PK\x03\x04"):
        raise InputError("is a workbook or a zip archive: save the sheet as CSV", path)
    # Names only tell players apart, so one in an older encoding need not be decoded rightly.
    encoding = "utf-8-sig" if encoding_of(content) == "utf-8" else "utf-16"
    return io.TextIOWrapper(io.BytesIO(content), encoding, "backslashreplace")


def _split_heading(heading: str) -> tuple[str, str]:
    parts = _HEADING.fullmatch(heading.strip().lower()[:200])
    assert parts
    return re.sub(r"[\W_]", "", parts[1]), (parts[2] or "").strip()


def _found(headings: Sequence[str], wanted: Mapping[str, ColumnSpec]) -> dict[str, list[int]]:
    """The places of each wanted column. Its own name beats an alias, and an earlier alias beats a later one."""
    names, found = [_split_heading(heading)[0] for heading in headings[: MAX_COLUMNS + 1]], {}
    for name, spec in wanted.items():
        if used := next((alias for alias in (name, *spec.aliases) if alias in names), None):
            found[name] = [place for place, other in enumerate(names) if other == used]
    return found


def _find_header(text: io.TextIOWrapper, path: Path, wanted: Mapping[str, ColumnSpec]) -> tuple[int, str, list[str]]:
    """The header is the first line that has the required columns. Titles and comments may stand above it."""
    required = [name for name, spec in wanted.items() if spec.required]
    nearest: tuple[list[str], int, list[str]] = (required, 1, [])
    for number in range(1, _HEADER_WITHIN_LINES + 1):
        line = text.readline(2**16).replace("\0", "\\0")
        for delimiter in ",;\t|":
            headings = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            if len(headings) > MAX_COLUMNS:
                raise InputError(f"has more than the limit of {MAX_COLUMNS} columns", path, number)
            found = _found(headings, wanted)
            if not (missing := [name for name in required if name not in found]):
                return number, delimiter, headings
            if len(missing) < len(nearest[0]):
                nearest = missing, number, headings
    missing, number, headings = nearest
    if not headings:
        raise InputError(f"has no header line with the columns {', '.join(required)}", path, 1)
    has = listed([shown(heading) for heading in headings], 12)
    raise InputError(f"has no column named {' or '.join(missing)}; its columns are {has}", path, number)


def _places(headings: list[str], wanted: Mapping[str, ColumnSpec], path: Path, line: int) -> dict[str, int]:
    found = _found(headings, wanted)
    for name, places in found.items():
        if len(places) > 1:
            raise InputError(f"columns {places[0] + 1} and {places[1] + 1} are both {name}: remove one", path, line)
    return {name: places[0] for name, places in found.items()}


def _rows(
    text: io.TextIOWrapper, delimiter: str, headings: list[str], needed: int, path: Path, header_line: int
) -> Iterator[tuple[int, list[str]]]:
    """Yield each row with its line. Empty rows, comments and repeats of the header are passed over."""
    reader, width = csv.reader(text, delimiter=delimiter, skipinitialspace=True), len(headings)
    try:
        for row in reader:
            line = header_line + reader.line_num
            if not any(row) or row == headings or (len(row) != width and row[0].lstrip().startswith("#")):
                continue
            if any(cell.strip() for cell in row[width:]):
                hint = ": with decimal commas, put semicolons between the cells" * (delimiter == ",")
                raise InputError(f"has {len(row)} cells, but the header has {width}{hint}", path, line)
            if len(row) < needed:
                if not "".join(row).strip():
                    continue
                row += [""] * (needed - len(row))
            yield line, row
    except csv.Error as error:
        raise InputError(f"is not valid CSV ({error})", path, header_line + reader.line_num) from None


def _coded(cells: list[str], words: dict[str, int]) -> NDArray[np.int64]:
    numbers = {cell: words.setdefault(_tidy(cell), len(words)) for cell in dict.fromkeys(cells)}
    return np.array([numbers[cell] for cell in cells], int)


def _tidy(cell: str) -> str:
    """A data frame writes the id 7 as 7.0 in a column with gaps, and Botfeel's own trace puts ' before some names."""
    return re.sub(r"^'(?=[-=+@])|(?<=\d)[.,]0+$", "", cell.strip())


def _numbers(cells: list[str], column: str, path: Path, lines: list[int]) -> NDArray[np.float64]:
    try:
        numbers = np.array(cells, float)
    except ValueError:
        numbers = np.array([_number(cell, column, path, line) for cell, line in zip(cells, lines, strict=True)])
    if (huge := np.abs(numbers) > 1e19).any():
        raise InputError(f"{column} is {shown(cells[huge.argmax()])}, which is too large", path, lines[huge.argmax()])
    return numbers


def _number(cell: str, column: str, path: Path, line: int) -> float:
    text = cell.strip().replace("−", "-")
    if text.lower() in _MISSING:
        return math.nan
    if "," in text and "." in text and _THOUSANDS.fullmatch(text):
        text = text.replace(text[min(text.index(","), text.index("."))], "")
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise InputError(f"{column} is {shown(cell)}, which is not a plain number", path, line) from None
