"""Small Tiled files, and the ground that a map blocks."""

import base64
import gzip
import json
import zlib

import numpy as np
import zstandard

from sandbox.config.scenario.map_files import load_map
from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.world.walls import Geometry, clearance

PLAN = np.array([[1, 1, 1, 1, 0, 0], [1, 0, 0, 1, 0, 1], [1, 0, 0, 0, 0, 1], [1, 1, 1, 1, 0, 0]], np.uint32)
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def csv(gids):
    return ",\n".join(",".join(map(str, row)) for row in gids)


def packed(gids, compression):
    return base64.b64encode(PACKERS[compression](np.asarray(gids, "<u4").tobytes())).decode()


def layer(data, name="walls", size=(6, 4), extra=""):
    return f'<layer name="{name}" width="{size[0]}" height="{size[1]}" {extra}>{data}</layer>'


def csv_layer(gids=PLAN, **keywords):
    return layer(f'<data encoding="csv">{csv(gids)}</data>', size=gids.shape[::-1], **keywords)


def tmx(body, size=(6, 4), tile=(10, 10), extra=""):
    sides = f'width="{size[0]}" height="{size[1]}" tilewidth="{tile[0]}" tileheight="{tile[1]}"'
    return f'<?xml version="1.0"?>\n<map orientation="orthogonal" {sides} {extra}>\n{body}\n</map>'


def properties(**values):
    return f"<properties>{''.join(f'<property name={k!r} value={v!r}/>' for k, v in values.items())}</properties>"


def load(folder, text, name="level.tmx"):
    (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
    return load_map(folder / name)


def load_objects(folder, objects, before="", layer_name="things"):
    """A map of 40 by 40 m, at 10 pixels a metre."""
    return load(folder, tmx(f'{before}<objectgroup name="{layer_name}">{objects}</objectgroup>', (40, 40)))


def blocked(spec):
    """For each square metre, whether the fight's own geometry has a wall at its centre."""
    walls, (width, height) = Geometry(spec).walls, map(int, spec.size)
    return [[clearance(walls, x + 0.5, y + 0.5, 0.1, True)[0] < 0 for x in range(width)] for y in range(height)]


def load_linked(folder, keys, name="level.tmx"):
    """The map of a scenario that names the level with these further keys."""
    (folder / "fight.yaml").write_text(f"seed: 1\nmap: {{file: {name}, {keys}}}")
    return load_scenario(folder / "fight.yaml").map


def boxes(spec):
    """The bounds of each wall that runs along an axis."""
    found = []
    for wall in spec.walls:
        low, high = np.sort([wall.from_, wall.to], axis=0)
        swell = (low == high) * wall.thickness / 2
        found.append(tuple(np.round([*(low - swell), *(high + swell)], 3).tolist()))
    return sorted(found)


def ldtk_layer(name, type_, size=(6, 4), **keys):
    return {"__identifier": name, "__type": type_, "__cWid": size[0], "__cHei": size[1], "__gridSize": 10, **keys}


def int_grid(name="Collisions", cells=PLAN, **keys):
    return ldtk_layer(name, "IntGrid", cells.shape[::-1], intGridCsv=cells.ravel().tolist(), layerDefUid=1, **keys)


def entity(name, px, size=(10, 10), pivot=(0, 0), iid="", **fields):
    held = [{"__identifier": key, "__value": value} for key, value in fields.items()]
    sides = {"width": size[0], "height": size[1], "__pivot": pivot}
    return {"__identifier": name, "iid": iid, "px": px, **sides, "fieldInstances": held}


def entities(*things):
    return ldtk_layer("Entities", "Entities", entityInstances=things)


def ldtk_level(*layers, name="Level_0", size=(60, 40), **keys):
    return {"identifier": name, "pxWid": size[0], "pxHei": size[1], "layerInstances": layers, **keys}


def ldtk(*levels, values=(None,), **keys):
    """A project whose one IntGrid layer has these names for its values, from 1."""
    named = [{"value": value, "identifier": name, "color": "#123456"} for value, name in enumerate(values, 1)]
    tileset = {"uid": 7, "relPath": "tiles.png", "tileGridSize": 10}
    definitions = {"layers": [{"uid": 1, "intGridValues": named}], "tilesets": [tileset], "entities": [{"uid": 3}]}
    return json.dumps({"defs": definitions, "levels": levels, **keys}, indent=1)
