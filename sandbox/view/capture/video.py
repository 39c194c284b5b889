"""Writes pictures as an MP4, a WebM or a GIF, in such a way that what is on disk always plays."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple, Self, cast

import av
import numpy as np
import pygame

from sandbox.config.disk import explained
from sandbox.config.game_file.game import Game
from sandbox.view.capture.palette import GifPalette
from sandbox.view.render.paint import pixels_of


class _Format(NamedTuple):
    codec: str
    pixels: str
    codec_options: dict[str, str]
    file_options: dict[str, str]


_FORMATS = {
    # It is written in fragments that each play, and becomes an ordinary MP4 when it is closed.
    "mp4": _Format(
        "libx264", "yuv420p", {"crf": "21", "preset": "veryfast", "bf": "0"},
        {"movflags": "hybrid_fragmented+frag_keyframe"},
    ),
    "webm": _Format(
        "libvpx-vp9", "yuv420p",
        {"crf": "32", "b": "0", "deadline": "realtime", "cpu-used": "8", "row-mt": "1", "lag-in-frames": "0"},
        {"cluster_time_limit": "1000"},
    ),
    "gif": _Format("gif", "pal8", {}, {}),
}  # fmt: skip


class VideoWriter:
    """Each picture is encoded as it comes, so memory stays flat. Raises `InputError` if the disk refuses it."""

    def __init__(
        self,
        path: Path,
        size: tuple[int, int],
        fps: int,
        notes: Mapping[str, str],
        scenery: pygame.Surface | None = None,
        game: Game | None = None,
    ) -> None:
        """MP4 and WebM need both sides to be even. A GIF takes colours from `scenery`, and the `game`'s teams."""
        self._teams = [team.rgb for team in game.teams.values()] if game else []
        kind = path.suffix.lower().removeprefix(".")
        chosen = _FORMATS[kind]
        self.path, self.count, self._frame_s = path, 0, Fraction(1, fps)
        with explained(path, "written"):
            # Without the prefix, FFmpeg would take a name with a colon for a protocol.
            self._file = av.open(
                f"file:{path}", "w", kind, container_options=chosen.file_options | {"flush_packets": "1"}
            )
            self._file.metadata["comment"] = json.dumps(notes)
            stream = self._file.add_stream(chosen.codec, fps, chosen.codec_options | {"g": str(fps)})
            self._stream = cast(av.VideoStream, stream)
            (self._stream.width, self._stream.height), self._stream.pix_fmt = size, chosen.pixels
            self._file.start_encoding()
        self._palette: GifPalette | None = None
        self._scenery, self._sound_bytes = scenery, 0

    def add(self, picture: pygame.Surface) -> None:
        channels = pixels_of(picture).view(np.uint8).reshape(picture.height, picture.width, 4).copy()
        frame = av.VideoFrame.from_ndarray(channels, "bgra")
        frame.pts, frame.time_base = self.count, self._frame_s
        if self._stream.pix_fmt == "pal8":
            self._palette = self._palette or GifPalette(channels, self._scenery, self._teams, self._frame_s)
            frame = self._palette.applied_to(frame)
        self._write(frame)
        self.count += 1

    def _write(self, frame: av.VideoFrame | None) -> None:
        with explained(self.path, "written"):
            for packet in self._stream.encode(frame):
                packet.duration = 1
                self._file.mux(packet)
                self._sound_bytes = self.path.stat().st_size

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        try:
            self._write(None)
            with explained(self.path, "written"):
                self._file.close()
        except Exception:
            with suppress(av.FFmpegError):
                self._file.close()
            # A frame that the disk took only half of would stop a player with an error.
            with suppress(OSError):
                os.truncate(self.path, self._sound_bytes)
            if kind is None:
                raise
