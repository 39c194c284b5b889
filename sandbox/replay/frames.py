"""Encodes and decodes a replay's frames. A decoded frame is safe to draw, whatever the file held."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import msgspec
import numpy as np
from msgspec import Meta, Raw, Struct
from numpy.typing import NDArray

from sandbox.config.errors import InputError
from sandbox.config.game_file.game import Game
from sandbox.config.limits import MAX_BODIES, MAX_BULLETS, MAX_CLOUDS, MAX_GRENADES, MAX_OBJECTS, MAX_TEAMS
from sandbox.config.names import NOBODY, TICKS_PER_SECOND
from sandbox.match.frame import BODY, BULLET, CLOUD, FIXTURE, GRENADE, SIGHT, Frame, Player
from sandbox.modes.marks import Icon, Mark
from sandbox.replay.columns import MAX_FRAMES, StoredTable, from_columns, to_columns
from sandbox.replay.format import MAX_TEXT_LETTERS, Text, Tick, decode, encode, most_items, pack, unpack
from sandbox.replay.initial_conditions import legends_of

_TABLES = {
    "bodies": (BODY, MAX_BODIES),
    "bullets": (BULLET, MAX_BULLETS),
    "grenades": (GRENADE, MAX_GRENADES),
    "fixtures": (FIXTURE, MAX_OBJECTS + MAX_TEAMS),
    "sight": (SIGHT, 1),
    "smoke": (CLOUD, MAX_CLOUDS),
}
"""Each table's layout, and the most rows that a fight can give it."""
_MAX_STATUS_LINES = 100
_MARK_KINDS = {kind.__name__.lower(): kind for kind in Mark.__args__}
_FROM_THE_TICK_BEFORE = ("last_x", "last_y", "last_facing")
_LARGEST_ICON_M = 20
Legends = Mapping[str, list[str]]
_LegendPairs = Mapping[str, tuple[list[str], list[str]]]
"""Each legend as it was recorded, and as this release has it."""


class _FrameFields(Struct):
    """Everything in a frame except its tables."""

    tick: Tick
    names: Annotated[tuple[Text, ...], Meta(max_length=MAX_BODIES)] | None
    """None where the names are those of the frame before."""
    player: dict[str, Any] | None
    status: Annotated[tuple[Text, ...], Meta(max_length=_MAX_STATUS_LINES)]
    marks: list[tuple[str, dict[str, Any]]]


_Stills = Annotated[list[_FrameFields], Meta(min_length=1, max_length=MAX_FRAMES)]


class _FrameBatch(Struct):
    """The frames of one segment."""

    stills: Raw
    """Decoded apart, so that the bytes of the tables are not counted as lists and mappings."""
    tables: Annotated[dict[str, StoredTable], Meta(max_length=32)]


def pack_frames(frames: Sequence[Frame]) -> bytes:
    fields = [
        _FrameFields(
            frame.tick,
            None if place and frame.names == frames[place - 1].names else frame.names,
            frame.player._asdict() if frame.player else None,
            tuple(str(line)[:MAX_TEXT_LETTERS] for line in frame.status[:_MAX_STATUS_LINES]),
            [(type(mark).__name__.lower(), mark._asdict()) for mark in frame.marks[""]],
        )
        for place, frame in enumerate(frames)
    ]
    tables = {name: to_columns([getattr(frame, name) for frame in frames], _FROM_THE_TICK_BEFORE) for name in _TABLES}
    return pack(_FrameBatch(encode(fields), tables))


def unpack_frames(packed: bytes, stored_legends: Legends, game: Game, fixtures: int) -> list[Frame]:
    """Decode a segment's frames, for a map with this many fixtures. Raises `InputError`."""
    batch: _FrameBatch = decode(unpack(packed), _FrameBatch, None)
    stills: list[_FrameFields] = decode(batch.stills, _Stills, most_items(packed))
    stored = {name: batch.tables.get(name) or StoredTable([0] * len(stills), {}) for name in _TABLES}
    if any(len(columns.counts) != len(stills) for columns in stored.values()):
        raise InputError("is damaged: its frames and their tables differ in number")
    rows = {name: from_columns(stored[name], *table) for name, table in _TABLES.items()}
    legends = {name: (stored_legends.get(name, []), ours) for name, ours in legends_of(game).items()}
    _renumber(rows, legends)
    rows["smoke"]["radius"] = rows["smoke"]["radius"].clip(0, _LARGEST_ICON_M)
    tables = [np.split(rows[name], np.cumsum(stored[name].counts)[:-1]) for name in _TABLES]
    frames: list[Frame] = []
    for fields, bodies, bullets, grenades, states, sight, smoke in zip(stills, *tables, strict=True):
        names = frames[-1].names if fields.names is None and frames else fields.names or ()
        for table, column in ((bodies, "riding"), (bullets, "struck")):
            table[column][(table[column] < 0) | (table[column] >= len(bodies))] = NOBODY
        _drop_impossible_riders(bodies, game)
        frames.append(
            Frame(
                fields.tick, fields.tick / TICKS_PER_SECOND, bodies, (names + ("",) * len(bodies))[: len(bodies)],
                bullets, grenades, _resized(states, fixtures), _resized(sight, 1), smoke,
                _player(fields.player, legends, len(bodies)), fields.status, {"": _marks(fields.marks)},
            )
        )  # fmt: skip
    return frames


def _renumbered(numbers: Any, legend: str, legends: _LegendPairs, unknown: int) -> NDArray[np.int64]:
    """Convert indices from the recording's list of teams, weapons or the like to this release's list."""
    ours = {name: place for place, name in enumerate(legends[legend][1])}
    table = np.array([*(ours.get(name, unknown) for name in legends[legend][0][:1000]), unknown])
    return table[np.clip(numbers, NOBODY, len(table) - 1)]


def _renumber(rows: dict[str, NDArray[Any]], legends: _LegendPairs) -> None:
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
        rows[table][column] = _renumbered(rows[table][column].astype(int), legend, legends, unknown)
    models, profiles = (_renumbered(bodies["profile"].astype(int), each, legends, 0) for each in ("models", "profiles"))
    bodies["profile"] = np.where(bodies["vehicle"], models, profiles)
    for name in _FROM_THE_TICK_BEFORE:
        bodies[name] = bodies[name.removeprefix("last_")]


def _drop_impossible_riders(bodies: NDArray[Any], game: Game) -> None:
    """Take a soldier out of its vehicle unless that is a vehicle with a team and with that seat."""
    riders = np.flatnonzero(bodies["riding"] != NOBODY)
    ridden, seat = bodies[bodies["riding"][riders]], bodies["seat"][riders]
    counts = np.array([len(vehicle.seats) for vehicle in game.vehicles.values()])
    seats = np.where(ridden["vehicle"] & (ridden["team"] != NOBODY), counts.take(ridden["profile"], mode="clip"), 0)
    bodies["riding"][riders[(seat < 0) | (seat >= seats)]] = NOBODY


def _resized(table: NDArray[Any], rows: int) -> NDArray[Any]:
    return table if len(table) == rows else np.concatenate([table, np.zeros(rows, table.dtype)])[:rows]


def _named_tuple(kind: Any, given: dict[str, Any]) -> Any:
    """Build the named tuple `kind` from stored fields, or return None if they do not fit it."""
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


def _player(given: dict[str, Any] | None, legends: _LegendPairs, bodies: int) -> Player | None:
    player = _named_tuple(Player, given or {})
    if not player or not 0 <= player.handle < bodies:
        return None
    if not 0 <= player.slot < len(player.weapons) == len(player.loaded) == len(player.spare):
        return None
    return player._replace(weapons=tuple(_renumbered(player.weapons, "weapons", legends, NOBODY).tolist()))
