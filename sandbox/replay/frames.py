"""Frames, to a replay's plain data and back. What is read back is safe to draw, whatever the file held."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import msgspec
import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from sandbox.config.errors import InputError
from sandbox.config.game.vehicles import CHASSIS, MODELS
from sandbox.config.names import NOBODY, TICKS_PER_SECOND
from sandbox.match.frame import BODY, BULLET, FIXTURE, GRENADE, SIGHT, Frame, Player
from sandbox.modes.marks import Icon, Mark
from sandbox.replay.columns import MAX_FRAMES, MAX_ROWS, Columns, from_columns, to_columns
from sandbox.replay.format import Text, Tick, pack, unpack
from sandbox.replay.opening import LEGENDS

_TABLES = {"bodies": BODY, "bullets": BULLET, "grenades": GRENADE, "fixtures": FIXTURE, "sight": SIGHT}
_MARK_KINDS = {kind.__name__.lower(): kind for kind in Mark.__args__}
_FROM_THE_TICK_BEFORE = ("last_x", "last_y", "last_facing")
_SEATS = np.array([len(CHASSIS[model].seats) for model in MODELS])
_LARGEST_ICON_M = 20
Legends = Mapping[str, list[str]]


class _Still(Struct):
    """All of a frame but its tables."""

    tick: Tick
    names: Annotated[tuple[Text, ...], Meta(max_length=MAX_ROWS)] | None
    """None where they are those of the frame before."""
    player: dict[str, Any] | None
    status: Annotated[tuple[Text, ...], Meta(max_length=100)]
    marks: Annotated[list[tuple[str, dict[str, Any]]], Meta(max_length=MAX_ROWS)]


class _Reel(Struct):
    stills: Annotated[list[_Still], Meta(min_length=1, max_length=MAX_FRAMES)]
    tables: Annotated[dict[str, Columns], Meta(max_length=32)]


def pack_frames(frames: Sequence[Frame]) -> bytes:
    stills = [
        _Still(
            frame.tick,
            None if place and frame.names == frames[place - 1].names else frame.names,
            frame.player._asdict() if frame.player else None,
            frame.status,
            [(type(mark).__name__.lower(), mark._asdict()) for mark in frame.marks[""]],
        )
        for place, frame in enumerate(frames)
    ]
    tables = {name: to_columns([getattr(frame, name) for frame in frames], _FROM_THE_TICK_BEFORE) for name in _TABLES}
    return pack(_Reel(stills, tables))


def unpack_frames(packed: bytes, legends: Legends, fixtures: int) -> list[Frame]:
    """Raises `InputError`."""
    reel = unpack(packed, _Reel)
    stored = {name: reel.tables.get(name) or Columns([0] * len(reel.stills), {}) for name in _TABLES}
    if any(len(columns.counts) != len(reel.stills) for columns in stored.values()):
        raise InputError("is damaged: its frames and their tables differ in number")
    rows = {name: from_columns(stored[name], layout) for name, layout in _TABLES.items()}
    _in_our_terms(rows, legends)
    tables = [np.split(rows[name], np.cumsum(stored[name].counts)[:-1]) for name in _TABLES]
    frames: list[Frame] = []
    for still, bodies, bullets, grenades, states, sight in zip(reel.stills, *tables, strict=True):
        names = frames[-1].names if still.names is None and frames else still.names or ()
        for table, column in ((bodies, "riding"), (bullets, "struck")):
            table[column][(table[column] < 0) | (table[column] >= len(bodies))] = NOBODY
        _seat_properly(bodies)
        frames.append(
            Frame(
                still.tick, still.tick / TICKS_PER_SECOND, bodies, (names + ("",) * len(bodies))[: len(bodies)],
                bullets, grenades, _resized(states, fixtures), _resized(sight, 1),
                _player(still.player, legends, len(bodies)), still.status, {"": _marks(still.marks)},
            )
        )  # fmt: skip
    return frames


def _translated(numbers: Any, legend: str, legends: Legends, unknown: int) -> NDArray[np.int64]:
    """From the recording's numbering to this release's."""
    ours = {name: place for place, name in enumerate(LEGENDS[legend])}
    table = np.array([*(ours.get(name, unknown) for name in legends.get(legend, ())[:1000]), unknown])
    return table[np.clip(numbers, NOBODY, len(table) - 1)]


def _in_our_terms(rows: dict[str, NDArray[Any]], legends: Legends) -> None:
    bodies = rows["bodies"]
    for table, column, legend, unknown in (
        ("bodies", "team", "teams", NOBODY),
        ("bodies", "weapon", "weapons", NOBODY),
        ("bodies", "job", "jobs", 0),
        ("bullets", "team", "teams", NOBODY),
        ("bullets", "weapon", "weapons", 0),
        ("grenades", "team", "teams", NOBODY),
        ("fixtures", "owner", "teams", NOBODY),
        ("fixtures", "hacked_by", "teams", NOBODY),
    ):
        rows[table][column] = _translated(rows[table][column].astype(int), legend, legends, unknown)
    models, profiles = (_translated(bodies["profile"].astype(int), each, legends, 0) for each in ("models", "profiles"))
    bodies["profile"] = np.where(bodies["vehicle"], models, profiles)
    for name in _FROM_THE_TICK_BEFORE:
        bodies[name] = bodies[name.removeprefix("last_")]


def _seat_properly(bodies: NDArray[Any]) -> None:
    """A rider's vehicle has a team, and that seat."""
    riders = np.flatnonzero(bodies["riding"] != NOBODY)
    ridden, seat = bodies[bodies["riding"][riders]], bodies["seat"][riders]
    seats = np.where(ridden["vehicle"] & (ridden["team"] != NOBODY), _SEATS.take(ridden["profile"], mode="clip"), 0)
    bodies["riding"][riders[(seat < 0) | (seat >= seats)]] = NOBODY


def _resized(table: NDArray[Any], rows: int) -> NDArray[Any]:
    return table if len(table) == rows else np.concatenate([table, np.zeros(rows, table.dtype)])[:rows]


def _named_tuple(kind: Any, given: dict[str, Any]) -> Any:
    """None if this release's fields cannot be had from those given."""
    values = kind._field_defaults | given
    try:
        found = msgspec.convert([values[name] for name in kind._fields], kind)
    except (KeyError, msgspec.ValidationError):
        return None
    parts = [part for value in found for part in (value if isinstance(value, tuple) else (value,))]
    return found if all(abs(part) < 1e7 for part in parts if isinstance(part, int | float)) else None


def _marks(stored: list[tuple[str, dict[str, Any]]]) -> list[Mark]:
    marks = (_named_tuple(_MARK_KINDS[kind], given) for kind, given in stored if kind in _MARK_KINDS)
    return [mark for mark in marks if mark and not (isinstance(mark, Icon) and mark.radius > _LARGEST_ICON_M)]


def _player(given: dict[str, Any] | None, legends: Legends, bodies: int) -> Player | None:
    player = _named_tuple(Player, given or {})
    if not player or not 0 <= player.handle < bodies:
        return None
    if not 0 <= player.slot < len(player.weapons) == len(player.loaded) == len(player.spare):
        return None
    return player._replace(weapons=tuple(_translated(player.weapons, "weapons", legends, NOBODY).tolist()))
