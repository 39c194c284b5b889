"""Reads a tunables file or a preset, and saves changes to one."""

from collections.abc import Mapping
from pathlib import Path

from sandbox.config.disk import read_bytes, write_atomically
from sandbox.config.errors import FieldError, InputError
from sandbox.config.tunables.tunable import Value
from sandbox.config.tunables.value_text import format_value, read_value, read_values
from sandbox.config.yaml.editor import with_values
from sandbox.config.yaml.reader import parse_document
from sandbox.config.yaml.syntax_errors import encoding_of
from sandbox.config.yaml.tree import follow


def read_tunables(path: Path | str) -> dict[str, Value]:
    """Return the file's values by dotted key. Raises `InputError`."""
    return parse_tunables(read_bytes(Path(path)), path)


def parse_tunables(content: bytes | str, file: Path | str | None = None) -> dict[str, Value]:
    tree = parse_document(content, file)
    try:
        return read_values(tree)
    except FieldError as misfit:
        raise InputError(misfit.cause, file, follow(tree, misfit.where)[2]) from None


def save_tunables(path: Path | str, changes: Mapping[str, Value | None]) -> None:
    """Write these keys and leave the rest of the file as it is; None removes a key.

    Raises `InputError`, with the file untouched, if it cannot be read or written.
    """
    path = Path(path)
    content = read_bytes(path) if path.exists() else b""
    held = parse_tunables(content, path)
    wanted = {key: read_value(key, value) for key, value in {**held, **changes}.items() if value is not None}
    encoding = encoding_of(content)
    text = content.decode(encoding)
    # A change to an anchored value reaches its aliases too; the second round puts those back.
    for _ in range(2):
        differing = [key for key in {**wanted, **held} if wanted.get(key) != held.get(key)]
        text = with_values(text, {key: format_value(wanted[key]) if key in wanted else None for key in differing})
        try:
            held = parse_tunables(text)
        except InputError:
            break
        if held == wanted:
            write_atomically(path, text.encode(encoding))
            return
    raise InputError(f"cannot be saved: an anchor ties {differing[0]} to other keys; write them out plainly", path)
