"""Opens a Tiled map and the tilesets and templates that it links to, each once."""

import os
from bisect import bisect_right
from pathlib import Path
from typing import Any, TypeVar

from sandbox.config.disk import read_bytes
from sandbox.config.errors import InputError
from sandbox.config.importers.art import linked_path
from sandbox.config.importers.budget import LIMITS, ImportBudget
from sandbox.config.importers.json_tree import TOO_DEEP, parse_json
from sandbox.config.importers.tiled.placement import PlacedTile
from sandbox.config.importers.tiled.spec import TiledMap, TiledObject, TiledPart, TiledTemplate, TiledTile, TiledTileset
from sandbox.config.importers.tiled.tiles import TILE_ID_BITS
from sandbox.config.importers.tiled.xml_tree import parse_xml
from sandbox.config.limits import MAX_NESTING
from sandbox.config.messages import shown
from sandbox.config.validation import validate

P = TypeVar("P", bound=TiledPart)

_REQUIRED_KEYS = {"map": "tilewidth", "tileset": "tilewidth", "template": "object"}
_XML_SUFFIXES = (".tmx", ".tsx", ".tx", ".xml")
_NO_SHAPE = {"ellipse": False, "point": False, "capsule": False, "text": None, "polygon": None, "polyline": None}


class LinkedFiles:
    """A Tiled map with its tilesets and templates."""

    def __init__(self, path: Path, budget: ImportBudget) -> None:
        self.path, self.budget = path, budget
        self.missing_tilesets: dict[str, None] = {}
        self._templates: dict[str, tuple[TiledObject, _TilesetIndex]] = {}
        self._tilesets: dict[Path, tuple[TiledTileset, dict[int, TiledTile]]] = {}
        self._folders: dict[int, tuple[TiledTileset, Path]] = {}
        """By the identity of each tileset, the folder that its images are named from."""
        self.map = self._read(TiledMap, path)
        self._tileset_index = self._open_tilesets(self.map.tilesets, path.parent)

    def tile(self, gid: int) -> PlacedTile:
        return self._tileset_index.find(gid)

    def with_inherited(self, own: TiledObject) -> tuple[TiledObject, PlacedTile | None]:
        """Return the object with all that it inherits from its template and its tile, and that tile."""
        whole, index = own, self._tileset_index
        if own.template:
            template, template_index = self._template(own.template)
            changes = {key: getattr(own, key) for key in own.model_fields_set}
            # An object has one shape, so one of its own replaces the template's, of whatever sort that is.
            has_shape = any(changes.get(key) for key in _NO_SHAPE)
            whole = template.model_copy(update=_NO_SHAPE | changes if has_shape else changes)
            whole = _inherit(whole, template.class_, template.properties, own.properties)
            index = index if own.gid else template_index
        if not whole.gid:
            return whole, None
        placed = index.find(whole.gid)
        return _inherit(whole, placed.tile.class_, placed.tile.properties, whole.properties), placed

    def folder_of(self, tileset: TiledTileset) -> Path:
        return self._folders.get(id(tileset), (tileset, self.path.parent))[1]

    def tile_classes(self) -> set[str]:
        return {tile.class_ for tileset, _ in self._folders.values() for tile in tileset.tiles}

    def missing_images(self) -> list[str]:
        """Return the names of the tilesets' images that are not there, whether the map uses them or not."""
        return [
            name
            for tileset, folder in self._folders.values()
            for name in (tileset.image, *(tile.image for tile in tileset.tiles))
            if name and not os.path.isfile(linked_path(folder, name))  # noqa: PTH113
        ]

    def _template(self, name: str) -> tuple[TiledObject, "_TilesetIndex"]:
        if name not in self._templates:
            path = linked_path(self.path.parent, name)
            if not os.path.isfile(path):  # noqa: PTH113
                raise InputError(f"its template {shown(name)} is missing; put it back, or detach the object from it")
            template = self._read(TiledTemplate, path)
            tilesets = (template.tileset,) if template.tileset else ()
            self._templates[name] = template.object, self._open_tilesets(tilesets, path.parent)
        return self._templates[name]

    def _open_tilesets(self, links: tuple[TiledTileset, ...], folder: Path) -> "_TilesetIndex":
        index = _TilesetIndex()
        for link in sorted(links, key=lambda link: link.firstgid):
            self.budget.spend("files")
            path = linked_path(folder, link.source)
            if not link.source:
                opened = self._index(link, folder)
            elif not os.path.isfile(path):  # noqa: PTH113
                self.missing_tilesets[link.source] = None
                opened = link, {}
            else:
                if path not in self._tilesets:
                    self._tilesets[path] = self._index(self._read(TiledTileset, path), path.parent)
                opened = self._tilesets[path]
            index.first_gids.append(link.firstgid)
            index.sets.append(opened)
        return index

    def _index(self, tileset: TiledTileset, folder: Path) -> tuple[TiledTileset, dict[int, TiledTile]]:
        self._folders[id(tileset)] = tileset, folder
        return tileset, {tile.id: tile for tile in tileset.tiles}

    def _read(self, spec: type[P], path: Path) -> P:
        content = read_bytes(path)
        self.budget.spend("files")
        self.budget.spend("bytes", len(content))
        parse = parse_xml if path.suffix.lower() in _XML_SUFFIXES else _parse_json
        tree, wanted = parse(content, path, self.budget), spec.__name__.removeprefix("Tiled").lower()
        keys = tree if isinstance(tree, dict) else {}
        if keys.get("type", wanted) != wanted or _REQUIRED_KEYS[wanted] not in keys:
            raise InputError(f"is not a Tiled {wanted}; in Tiled, save the {wanted} as XML or JSON", path)
        return validate(spec, tree, path)


class _TilesetIndex:
    """The tilesets of a map or a template, in the order of their first ids."""

    def __init__(self) -> None:
        self.first_gids: list[int] = []
        self.sets: list[tuple[TiledTileset, dict[int, TiledTile]]] = []

    def find(self, gid: int) -> PlacedTile:
        number, flips = gid & TILE_ID_BITS, gid & ~TILE_ID_BITS
        place = bisect_right(self.first_gids, number) - 1
        if place < 0:
            return PlacedTile(TiledTileset(), TiledTile(id=0), flips)
        (tileset, tiles), own = self.sets[place], number - self.first_gids[place]
        return PlacedTile(tileset, tiles.get(own) or TiledTile(id=own), flips)


def _inherit(thing: TiledObject, class_: str, inherited: tuple[Any, ...], own: tuple[Any, ...]) -> TiledObject:
    return thing.model_copy(update={"class_": thing.class_ or class_, "properties": inherited + own})


def _parse_json(content: bytes, path: Path, budget: ImportBudget) -> Any:
    budget.spend("elements", content.count(b"{") + content.count(b"[") // 2)
    budget.spend("attributes", content.count(b":"))
    tree = parse_json(content, path, "Tiled")
    layers = [tree]
    for _ in range(MAX_NESTING):
        groups = (layer.get("layers") for layer in layers if isinstance(layer, dict))
        layers = [layer for group in groups if isinstance(group, list) for layer in group[: LIMITS["layers"]]]
    if layers:
        raise InputError(TOO_DEEP, path)
    return tree
