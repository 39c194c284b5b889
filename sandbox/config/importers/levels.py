"""Reads a Tiled map or an LDtk level: as a map when a fight is loaded, and as art when it is drawn."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sandbox.config.errors import FieldError, InputError
from sandbox.config.importers.art import ArtCollector, LevelArt
from sandbox.config.importers.builder import MapBuilder
from sandbox.config.importers.ldtk.reader import LdtkReader
from sandbox.config.importers.tiled.reader import TiledReader
from sandbox.config.messages import shown
from sandbox.config.scenario.map_link import ArtLink, MapLink
from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.shipped import split_level

_log = logging.getLogger("botfeel")


def read_level(path: Path, link: MapLink) -> MapSpec:
    """Raises `FieldError` if the fault is in `link`, and `InputError` if it is in the level."""
    art = ArtCollector()
    with _errors_name(path):
        reader = _open(path, link.metres_per_tile)
        builder = MapBuilder(link, reader.budget)
        reader.build(builder)
        spec = builder.finish(reader.size)
        if reader.settings.art if link.art is None else link.art:
            reader.paint(art)
    _warn(path, [*reader.warnings, *builder.warnings, *art.warnings()])
    found = _link_to(reader, art, link.metres_per_tile)
    return spec.model_copy(update={"art": found}) if found else spec


def checked_art(link: ArtLink, folder: Path) -> ArtLink | None:
    """Return a YAML map's `art` in the form that `read_level` gives, or warn and return None if it has none."""
    path = folder / link.file.replace("\\", "/")
    try:
        reader, art = _painted(path, link)
    except InputError as error:
        _log.warning("the map's art is not drawn: %s", error)
        return None
    _warn(path, art.warnings())
    return _link_to(reader, art, link.metres_per_tile)


def read_art(link: ArtLink) -> LevelArt | None:
    """Return the art, or warn and return None if the level has gone or changed since the link was made."""
    try:
        art = _painted(Path(link.file), link)[1].art()
        if art is None or link.checksum not in (None, art.checksum()):
            raise InputError("its tiles or images have changed since this fight began", link.file)
    except InputError as error:
        _log.warning("the map's art is not drawn: %s", error)
        return None
    return art


def _open(path: Path, metres_per_tile: float | None) -> TiledReader | LdtkReader:
    file, level = split_level(path)
    if file.suffix.lower() in (".ldtk", ".ldtkl"):
        return LdtkReader(file, level, metres_per_tile)
    return TiledReader(file, metres_per_tile)


def _painted(path: Path, link: ArtLink) -> tuple[TiledReader | LdtkReader, ArtCollector]:
    with _errors_name(path):
        if not os.path.isfile(split_level(path)[0]):  # noqa: PTH113
            raise InputError("there is no such file")
        reader = _open(path, link.metres_per_tile)
        reader.paint(art := ArtCollector())
    return reader, art


def _link_to(reader: TiledReader | LdtkReader, art: ArtCollector, metres_per_tile: float | None) -> ArtLink | None:
    if (found := art.art()) is None:
        return None
    file = os.path.abspath(reader.address)  # noqa: PTH100
    # A replay holds this name as text.
    if file.encode(errors="replace").decode() != file:
        _log.warning("the map's art is not drawn, as its path is not UTF-8: %s", shown(file))
        return None
    return ArtLink(file=file, metres_per_tile=metres_per_tile, checksum=found.checksum())


def _warn(path: Path, warnings: list[str]) -> None:
    for warning in warnings:
        _log.warning("%s: %s", path, warning)


@contextmanager
def _errors_name(path: Path) -> Iterator[None]:
    try:
        yield
    except FieldError:
        raise
    except InputError as error:
        raise InputError(error.cause, error.file or split_level(path)[0], error.line) from None
