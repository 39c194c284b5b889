"""Opens a Tiled map and the tilesets and templates that it links to, each once."""

import json
import os
from bisect import bisect_right
from pathlib import Path
from typing import Any, TypeVar

from sandbox.config.disk import read_bytes
from sandbox.config.errors import InputError
from sandbox.config.importers.tiled.allowance import LIMITS, Allowance
from sandbox.config.importers.tiled.spec import Map, Object, Part, Template, Tile, Tileset
from sandbox.config.importers.tiled.tiles import TILE_ID_BITS
from sandbox.config.importers.tiled.xml_tree import parse_xml
from sandbox.config.limits import MAX_NESTING
from sandbox.config.validation import validate
from sandbox.config.wording import shown

P = TypeVar("P", bound=Part)

_TELLTALES = {"map": "tilewidth", "tileset": "tilewidth", "template": "object"}
_XML_SUFFIXES = (".tmx", ".tsx", ".tx", ".xml")


class Files:
    def __init__(self, path: Path, allowance: Allowance) -> None:
        self.path, self.allowance = path, allowance
        self.missing_art: dict[str, None] = {}
        self._templates: dict[str, tuple[Object, _Palette]] = {}
        self._tilesets: dict[Path, tuple[Tileset, dict[int, Tile]]] = {}
        self.map = self._read(Map, path)
        self._palette = self._open_tilesets(self.map.tilesets, path.parent)

    def completed(self, own: Object) -> tuple[Object, Tileset | None]:
        """The object with all that it inherits from its template and its tile, and that tile's set."""
        whole, palette = own, self._palette
        if own.template:
            template, its_palette = self._template(own.template)
            whole = template.model_copy(update={key: getattr(own, key) for key in own.model_fields_set})
            whole = _inherit(whole, template.class_, template.properties, own.properties)
            palette = palette if own.gid else its_palette
        if not whole.gid:
            return whole, None
        tileset, tile = palette.find(whole.gid & TILE_ID_BITS)
        return _inherit(whole, tile.class_, tile.properties, whole.properties) if tile else whole, tileset

    def want_art(self, name: str, folder: Path) -> None:
        if name and name not in self.missing_art and not os.path.isfile(folder / name):  # noqa: PTH113
            self.missing_art[name] = None

    def _template(self, name: str) -> tuple[Object, "_Palette"]:
        if name not in self._templates:
            path = self.path.parent / name
            if not os.path.isfile(path):  # noqa: PTH113
                raise InputError(f"its template {shown(name)} is missing; put it back, or detach the object from it")
            template = self._read(Template, path)
            tilesets = (template.tileset,) if template.tileset else ()
            self._templates[name] = template.object, self._open_tilesets(tilesets, path.parent)
        return self._templates[name]

    def _open_tilesets(self, links: tuple[Tileset, ...], folder: Path) -> "_Palette":
        palette = _Palette()
        for link in sorted(links, key=lambda link: link.firstgid):
            self.allowance.spend("files")
            path = folder / link.source
            if not link.source:
                opened = self._index(link, folder)
            elif not os.path.isfile(path):  # noqa: PTH113
                self.want_art(link.source, folder)
                opened = link, {}
            else:
                if path not in self._tilesets:
                    self._tilesets[path] = self._index(self._read(Tileset, path), path.parent)
                opened = self._tilesets[path]
            palette.first_gids.append(link.firstgid)
            palette.sets.append(opened)
        return palette

    def _index(self, tileset: Tileset, folder: Path) -> tuple[Tileset, dict[int, Tile]]:
        for image in (tileset.image, *(tile.image for tile in tileset.tiles)):
            self.want_art(image, folder)
        return tileset, {tile.id: tile for tile in tileset.tiles}

    def _read(self, spec: type[P], path: Path) -> P:
        content = read_bytes(path)
        self.allowance.spend("files")
        self.allowance.spend("bytes", len(content))
        parse = parse_xml if path.suffix.lower() in _XML_SUFFIXES else _parse_json
        tree, wanted = parse(content, path, self.allowance), spec.__name__.lower()
        keys = tree if isinstance(tree, dict) else {}
        if keys.get("type", wanted) != wanted or _TELLTALES[wanted] not in keys:
            raise InputError(f"is not a Tiled {wanted}; in Tiled, save the {wanted} as XML or JSON", path)
        return validate(spec, tree, path)


class _Palette:
    """The tilesets of a map or a template, in the order of their first ids."""

    def __init__(self) -> None:
        self.first_gids: list[int] = []
        self.sets: list[tuple[Tileset, dict[int, Tile]]] = []

    def find(self, gid: int) -> tuple[Tileset, Tile | None]:
        place = bisect_right(self.first_gids, gid) - 1
        if place < 0:
            return Tileset(), None
        tileset, tiles = self.sets[place]
        return tileset, tiles.get(gid - self.first_gids[place])


def _inherit(thing: Object, class_: str, inherited: tuple[Any, ...], own: tuple[Any, ...]) -> Object:
    return thing.model_copy(update={"class_": thing.class_ or class_, "properties": inherited + own})


def _parse_json(content: bytes, path: Path, allowance: Allowance) -> Any:
    allowance.spend("elements", content.count(b"{") + content.count(b"[") // 2)
    allowance.spend("attributes", content.count(b":"))
    try:
        tree = json.loads(content)
        layers = [tree]
        for _ in range(MAX_NESTING):
            groups = (layer.get("layers") for layer in layers if isinstance(layer, dict))
            layers = [layer for group in groups if isinstance(group, list) for layer in group[: LIMITS["layers"]]]
        if not layers:
            return tree
    except json.JSONDecodeError as error:
        raise InputError(f"is not valid JSON: {error.msg.lower()} (column {error.colno})", path, error.lineno) from None
    except UnicodeDecodeError:
        raise InputError("is not UTF-8 text; save it again from Tiled", path) from None
    except ValueError:
        raise InputError("holds a number with more digits than the limit", path) from None
    except RecursionError:
        pass
    raise InputError(f"is nested deeper than the limit of {MAX_NESTING}", path)
