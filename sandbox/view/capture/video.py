"""Writes pictures as an MP4, a WebM or a GIF, in such a way that what is on disk always plays."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple, Self, cast

import av
import numpy as np
import pygame
from av.video.reformatter import ColorRange, Colorspace
from numpy.typing import NDArray

from sandbox.config.disk import explained
from sandbox.config.game_file.game import Game
from sandbox.view.capture.palette import GifPalette
from sandbox.view.render.paint import pixels_of


class _Format(NamedTuple):
    codec: str
    pixels: str
    codec_options: dict[str, str]
    file_options: dict[str, str]
    sound_codec: str | None


_FORMATS = {
    # It is written in fragments that each play, and becomes an ordinary MP4 when it is closed.
    # It has no edit list, because PyAV 15 ruins such a file when it closes it.
    "mp4": _Format(
        "libx264", "yuv420p", {"crf": "21", "preset": "veryfast", "bf": "0"},
        {"movflags": "hybrid_fragmented+frag_keyframe"}, "aac",
    ),
    "webm": _Format(
        "libvpx-vp9", "yuv420p",
        {"crf": "32", "b": "0", "deadline": "realtime", "cpu-used": "8", "row-mt": "1", "lag-in-frames": "0"},
        {"cluster_time_limit": "1000"}, "libopus",
    ),
    "gif": _Format("gif", "pal8", {}, {}, None),
}  # fmt: skip
# Opus has no rate between 24 and 48 kHz.
_SOUND_RATE = 48_000
# Players guess at a film with no tags, and each guesses differently.
_BT709_TAGS = {"colorspace": "bt709", "color_primaries": "bt709", "color_trc": "bt709", "color_range": "tv"}


def can_hold_sound(path: Path) -> bool:
    return _FORMATS[_kind_of(path)].sound_codec is not None


def _kind_of(path: Path) -> str:
    return path.suffix.lower().removeprefix(".")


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
        sound_rate: int | None = None,
    ) -> None:
        """MP4 and WebM need both sides to be even. A GIF takes colours from `scenery`, and the `game`'s teams.

        With a `sound_rate`, it has a sound track, which `add_sound` must keep in step with the pictures.
        """
        self._teams = [team.rgb for team in game.teams.values()] if game else []
        kind = _kind_of(path)
        chosen = _FORMATS[kind]
        self.path, self.count, self._frame_s = path, 0, Fraction(1, fps)
        with explained(path, "written"):
            # Without the prefix, FFmpeg would take a name with a colon for a protocol.
            self._file = av.open(
                f"file:{path}", "w", kind, container_options=chosen.file_options | {"flush_packets": "1"}
            )
            self._file.metadata["comment"] = json.dumps(notes)
            self._paletted = chosen.pixels == "pal8"
            options = chosen.codec_options | {"g": str(fps)} | ({} if self._paletted else _BT709_TAGS)
            self._stream = cast(av.VideoStream, self._file.add_stream(chosen.codec, fps, options))
            encoder = self._stream.codec_context
            (encoder.width, encoder.height), encoder.pix_fmt = size, chosen.pixels
            self._sound: av.AudioStream | None = None
            if sound_rate and chosen.sound_codec:
                self._sound = cast(av.AudioStream, self._file.add_stream(chosen.sound_codec, _SOUND_RATE))
            self._file.start_encoding()
        self._palette: GifPalette | None = None
        self._scenery, self._intact_bytes, self._sound_rate, self._samples = scenery, 0, sound_rate or 0, 0

    def add(self, picture: pygame.Surface) -> None:
        channels = pixels_of(picture).view(np.uint8).reshape(picture.height, picture.width, 4).copy()
        frame = av.VideoFrame.from_ndarray(channels, "bgra")
        frame.pts, frame.time_base = self.count, self._frame_s
        if self._paletted:
            self._palette = self._palette or GifPalette(channels, self._scenery, self._teams, self._frame_s)
            frame = self._palette.applied_to(frame)
        else:
            frame = frame.reformat(format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG)
        self._write(self._stream, frame)
        self.count += 1

    def add_sound(self, samples: NDArray[np.float32]) -> None:
        """A row for each ear, from -1 to 1."""
        if self._sound and samples.size:
            frame = av.AudioFrame.from_ndarray(samples, "fltp", "stereo")
            frame.sample_rate, frame.time_base = self._sound_rate, Fraction(1, self._sound_rate)
            frame.pts, self._samples = self._samples, self._samples + frame.samples
            self._write(self._sound, frame)

    def _write(self, stream: av.VideoStream | av.AudioStream, frame: Any) -> None:
        """A frame of None drains the encoder."""
        with explained(self.path, "written"):
            for packet in stream.encode(frame):
                if stream is self._stream:
                    packet.duration = 1
                # AAC starts with a packet from before the film, which would hold the first picture longer.
                elif (packet.pts or 0) + (packet.duration or 0) <= 0:
                    continue
                self._file.mux(packet)
                self._intact_bytes = self.path.stat().st_size

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        try:
            self._write(self._stream, None)
            if self._sound:
                self._write(self._sound, None)
            with explained(self.path, "written"):
                self._file.close()
        except Exception:
            with suppress(av.FFmpegError):
                self._file.close()
            # A frame that the disk took only half of would stop a player with an error.
            with suppress(OSError):
                os.truncate(self.path, self._intact_bytes)
            if kind is None:
                raise
