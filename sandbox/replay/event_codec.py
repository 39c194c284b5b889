"""Encodes and decodes a replay's inputs and events."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from typing import Annotated, Any

from msgspec import Meta, Raw, Struct

from sandbox.config.errors import InputError
from sandbox.config.game_file.game import Game
from sandbox.config.names import VOICE_CODES
from sandbox.config.tunables.value_text import format_value
from sandbox.core.events import common as core
from sandbox.core.events.base import Event
from sandbox.match.inputs import Control, Drive, Input
from sandbox.replay.format import Text, Tick, TimelineMarker, decode, most_items, pack, unpack
from sandbox.world.bodies import SLOTS, Use

_LARGEST = 1e9
_INPUT_KINDS = {kind.__name__.lower(): kind for kind in Input.__args__}
_PINNED = frozenset((core.Death, core.Capture, core.Tuned))


class _Entries(Struct):
    """One entry in each list for each input or event."""

    ticks: Raw
    kinds: Raw
    fields: Raw


def pack_inputs(inputs: Sequence[tuple[int, Input]]) -> bytes:
    given = [given for _, given in inputs]
    kinds = [type(one).__name__.lower() for one in given]
    return pack({"ticks": [tick for tick, _ in inputs], "kinds": kinds, "fields": given})


def pack_events(ticks: list[int], events: list[Event]) -> bytes:
    return pack({"ticks": ticks, "kinds": [event.event for event in events], "fields": events})


def _entries(packed: bytes) -> Iterator[tuple[int, str, Any]]:
    entries, bound = decode(unpack(packed), _Entries, None), Meta(max_length=most_items(packed))
    lists = (entries.ticks, list[Tick]), (entries.kinds, list[Text]), (entries.fields, list[Raw])
    return zip(*(decode(content, Annotated[kind, bound], None) for content, kind in lists), strict=False)


def unpack_inputs(packed: bytes) -> list[tuple[int, Input]]:
    """Return the inputs, each with the tick that it goes into. Raises `InputError`."""
    inputs = []
    for tick, kind, content in _entries(packed):
        if kind not in _INPUT_KINDS:
            raise InputError(f"holds an input of a kind that this release does not know, {kind[:40]!r}")
        given = decode(content, _INPUT_KINDS[kind])
        part = given.control if isinstance(given, Drive) else given
        if not _numbers_in_range(part) or (isinstance(part, Control) and not _indices_in_range(part)):
            raise InputError("is damaged: it holds an input that no player can give")
        inputs.append((tick, given))
    return inputs


def unpack_events(packed: bytes, game: Game) -> Iterator[tuple[int, Event]]:
    """Yield the events, each with its tick. Those that this release cannot read are left out."""
    kinds = dict(game.events)
    for tick, kind, content in _entries(packed):
        try:
            event = decode(content, kinds[kind])
        except (KeyError, TypeError, InputError):
            continue
        if event.team in (None, *game.teams) and _numbers_in_range(event):
            yield tick, event


def _numbers_in_range(thing: Any) -> bool:
    values = (getattr(thing, field.name) for field in fields(thing))
    return all(math.isfinite(value) and abs(value) < _LARGEST for value in values if isinstance(value, int | float))


def _indices_in_range(control: Control) -> bool:
    # Kernels index by these, and check no bounds.
    return 0 <= control.switch <= SLOTS and 0 <= control.say <= len(VOICE_CODES) and 0 <= control.use < len(Use)


def pins_of(ticks: Iterable[int], events: Iterable[Event]) -> list[TimelineMarker]:
    """Return the timeline's markers for the deaths, captures and changes of tunables among these events."""
    return [_pin(tick, event) for tick, event in zip(ticks, events, strict=True) if type(event) in _PINNED]


def _pin(tick: int, event: Event) -> TimelineMarker:
    if isinstance(event, core.Tuned):
        return TimelineMarker(tick, "tune", f"{event.key} = {format_value(event.value)}")
    if isinstance(event, core.Capture):
        return TimelineMarker(tick, "capture", f"{event.team} captures {event.object}", event.team)
    killer = getattr(event, "killer", None)
    return TimelineMarker(
        tick, "death", f"{killer} kills {event.actor}" if killer else f"{event.actor} dies", event.team
    )
