"""Small Tiled files, and the ground that a map blocks."""

import base64
import gzip
import zlib

import numpy as np
import zstandard

from sandbox.config.scenario.map_files import load_map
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
