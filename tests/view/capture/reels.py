"""A fight to film, and ways to read pictures and films back."""

import struct
import zlib

import av
import numpy as np
import pygame

FIELD = """
map: {size: [200, 100]}
seconds: 2
seed: 7
actors:
  - {name: runner, team: TR, control: dummy, at: [20, 50], invulnerable: true}
  - {name: guard, team: NC, at: [150, 50], facing: 0, order: hold}
script:
  - {t: 0, actor: runner, move_to: [190, 50]}
  - {t: 1, set: {strafe.period_s: [1, 2]}}
"""


def decoded(path):
    """Its frames by [y, x, channel], and when the last one ends."""
    with av.open(f"file:{path}") as video:
        frames = list(video.decode(video=0))
        seconds = float((frames[-1].pts + frames[-1].duration) * frames[-1].time_base) - frames[0].time
        return [frame.to_ndarray(format="rgb24").astype(int) for frame in frames], seconds


def picture(path):
    return pygame.surfarray.array3d(pygame.image.load(path)).swapaxes(0, 1).astype(int)


def red_spot(frame):
    """Where the TR soldier is, as shares of the width and the height."""
    ys, xs = np.nonzero(frame[..., 0] > frame[..., 1] + 60)
    return xs.mean() / frame.shape[1], ys.mean() / frame.shape[0]


def png_notes(path):
    content, place, notes = path.read_bytes(), 8, {}
    while place < len(content):
        (length,) = struct.unpack_from(">I", content, place)
        body, place = content[place + 4 : place + 8 + length], place + 12 + length
        assert content[place - 4 : place] == struct.pack(">I", zlib.crc32(body))
        if body[:4] in (b"tEXt", b"iTXt"):
            key, _, text = body[4:].partition(b"\0")
            notes[key.decode()] = text.lstrip(b"\0").decode()
    return notes
