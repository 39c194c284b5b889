"""Reads Tiled's XML into the shape of its JSON, with the line of each part."""

from collections import defaultdict
from pathlib import Path
from typing import Any
from xml.parsers import expat

from sandbox.config.errors import InputError
from sandbox.config.importers.budget import LIMITS, ImportBudget
from sandbox.config.limits import MAX_NESTING
from sandbox.config.yaml.tree import YamlMapping

_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_LISTS = {"object": "objects", "tileset": "tilesets", "tile": "tiles", "chunk": "chunks", "property": "properties"}
_IMAGE_KEYS = {"source": "image", "width": "imagewidth", "height": "imageheight", "trans": "transparentcolor"}
_TILES_AN_ELEMENT = 4
"""Tiles in the old encoding are an element each, but far less work than others."""


def parse_xml(content: bytes, path: Path, budget: ImportBudget) -> YamlMapping:
    budget.spend("attributes", content.count(b"="))
    builder = _XmlTreeBuilder(budget)
    try:
        builder.parser.Parse(content, True)
    except InputError as error:
        raise InputError(error.cause, path, builder.parser.CurrentLineNumber) from None
    except expat.ExpatError as error:
        raise InputError(f"is not well-formed XML: {expat.ErrorString(error.code)}", path, error.lineno) from None
    except (LookupError, ValueError):
        raise InputError("names an encoding that cannot be read; save it as UTF-8", path, 1) from None
    return builder.root


class _XmlTreeBuilder:
    root: YamlMapping

    def __init__(self, budget: ImportBudget) -> None:
        self.budget = budget
        self.open: list[tuple[str, Any, list[str]]] = []
        """Each element's tag, keys and text."""
        self.parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        parser.CharacterDataHandler = lambda text: self.open[-1][2].append(text)
        parser.StartDoctypeDeclHandler = self.doctype

    def doctype(self, name: str, system: str | None, public: str | None, declares: int) -> None:
        if declares:
            raise InputError("the limit on XML entities and other declarations is 0; remove the DOCTYPE")

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self.open) >= MAX_NESTING:
            raise InputError(f"is nested deeper than the limit of {MAX_NESTING}")
        if tag == "tile" and self.open and self.open[-1][0] in ("data", "chunk"):
            gids = self.open[-1][2]
            gids.append(attributes.get("gid", "0") + ",")
            self.budget.spend("elements", len(gids) % _TILES_AN_ELEMENT == 0)
            self.open.append(("", None, []))
            return
        self.budget.spend("elements")
        block = YamlMapping(attributes)
        block.line = block["line"] = self.parser.CurrentLineNumber
        self.open.append((tag, block, []))

    def end(self, _: str) -> None:
        tag, block, text = self.open.pop()
        if not tag:
            return
        block.lines = defaultdict(lambda: block.line)
        if not self.open:
            block["type"], self.root = tag, block
        elif self.open[-1][0]:
            self.attach(tag, block, "".join(text), *self.open[-1][:2])

    def attach(self, tag: str, block: YamlMapping, text: str, parent_tag: str, parent: YamlMapping) -> None:
        if tag in ("data", "chunk"):
            block["data"] = text
        elif tag in ("property", "item"):
            block.setdefault("value", [] if block.get("type") == "list" else text)

        if parent_tag == "template" or tag == "tileoffset" or (parent_tag, tag) == ("tile", "objectgroup"):
            parent[tag] = block
        elif tag in _LAYERS:
            block["type"] = _LAYERS[tag]
            _append(parent, "layers", block)
        elif tag in _LISTS or tag == "item":
            _append(parent, _LISTS.get(tag, "value"), block)
        elif tag == "properties":
            parent[tag] = block.get(tag, [])
        elif tag == "data":
            parent.update({"encoding": "xml", **block})
        elif tag == "image":
            parent.update({key: block[own] for own, key in _IMAGE_KEYS.items() if own in block})
        elif tag in ("ellipse", "point", "capsule", "text"):
            parent[tag] = True
        elif tag in ("polygon", "polyline"):
            pairs = block.get("points", "").split(maxsplit=LIMITS["elements"])
            self.budget.spend("elements", len(pairs))
            parent[tag] = [{"x": x, "y": y} for x, _, y in (pair.partition(",") for pair in pairs)]


def _append(parent: YamlMapping, key: str, block: YamlMapping) -> None:
    if not isinstance(parent.get(key), list):
        parent[key] = []
    parent[key].append(block)
