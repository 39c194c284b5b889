"""Released replays open whole. Botfeel skips what it cannot read, so these tests decode the files for themselves."""

import re
import struct
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pygame
import pytest
import zstandard
from msgspec import msgpack, structs, to_builtins

import sandbox.modes  # noqa: F401
from sandbox.replay.event_codec import unpack_inputs
from sandbox.replay.initial_conditions import legends_of
from sandbox.replay.recording import open_replay
from tests.released.releases import as_stored, every_file
from tests.support import GAME

pytestmark = every_file("*.replay")

SIGNATURE = b"\x89Botfeel replay\r\n\x01\x00"
LEGEND_OF_COLUMN = {"team": "teams", "owner": "teams", "hacked_by": "teams", "weapon": "weapons", "job": "jobs"}


@pytest.fixture
def recording(path):
    with closing(open_replay(path)) as opened:
        yield opened


def stored_records(path, *kinds):
    content, offset = path.read_bytes(), len(SIGNATURE)
    assert content.startswith(SIGNATURE)
    while offset < len(content):
        length, _checksum = struct.unpack_from("<II", content, offset)
        record = msgpack.decode(content[offset + 8 : offset + 8 + length])
        offset += 8 + length
        if record["type"] in kinds:
            yield record


def unpacked(part):
    return msgpack.decode(zstandard.decompress(part))


def stored_entries(parts):
    """The inputs or events in these parts, each as its tick, its kind and its fields."""
    return [
        list(entry)
        for part in map(unpacked, parts)
        for entry in zip(part["ticks"], part["kinds"], part["fields"], strict=True)
    ]


def stored_frames(path):
    """Each frame's plain fields, and its tables as arrays by column."""
    for record in stored_records(path, "stretch"):
        frames = unpacked(record["frames"])
        for place, fields in enumerate(frames["stills"]):
            yield fields, {name: stored_rows(table, place) for name, table in frames["tables"].items()}


def stored_rows(table, place):
    start, count = sum(table["counts"][:place]), table["counts"][place]
    return {
        column: np.frombuffer(content, np.uint8)
        .reshape(np.dtype(kind).itemsize, -1)
        .T.ravel()
        .view(kind)[start:][:count]
        for column, (kind, content) in table["columns"].items()
    }


def meaning(table, column, legends):
    """A column's values, with names in place of the numbers that stand for them, which a release may reorder."""
    values = table[column].tolist()
    if column == "profile":
        kinds = ["models" if vehicle else "profiles" for vehicle in table["vehicle"]]
        return [legends[kind][value] for kind, value in zip(kinds, values, strict=True)]
    return named(values, legends[LEGEND_OF_COLUMN[column]]) if column in LEGEND_OF_COLUMN else values


def named(numbers, legend):
    return [legend[number] if number >= 0 else None for number in numbers]


def test_the_header_and_the_starting_conditions_are_read_as_stored(path, recording):
    (header,) = stored_records(path, "header")
    assert as_stored(to_builtins(recording.header, builtin_types=[bytes]), header) == header
    stored = unpacked(header["opening"])
    scenario = stored["scenario"] | {"map": stored["map"]}
    assert as_stored(recording.scenario.model_dump(mode="json", by_alias=True), scenario) == scenario
    tuning, values = recording.begin().tuning, stored["defaults"] | stored["changes"]
    assert as_stored({key: tuning.get(key) for key in values}, values) == values
    assert {
        name for kind, names in stored["legends"].items() for name in names if name not in legends_of(GAME)[kind]
    } == set()


def test_every_digest_and_timeline_marker_is_read_as_stored(path, recording):
    digests = {record["end"]: record["digest"] for record in stored_records(path, "stretch")}
    assert (recording.damage, recording.last_tick) == (None, max(digests))
    assert {tick: recording.digest_at(tick) for tick in digests} == digests
    markers = []
    for record in stored_records(path, "stretch", "remark", "fault"):
        if record["type"] == "fault":
            markers.append([max(digests), "fault", record["error"], None])
        else:
            markers += record["pins"] if record["type"] == "stretch" else [record["pin"]]
    assert [list(structs.astuple(marker)) for marker in recording.pins] == markers


def test_every_event_is_read_as_stored(path, recording):
    stored = stored_entries(record["events"] for record in stored_records(path, "stretch"))
    ticks = range(recording.last_tick + 1)
    read = [(tick, event.event, asdict(event)) for tick in ticks for event in recording.events_in(tick - 1, tick)]
    assert stored and as_stored(read, stored) == stored


def test_every_input_is_read_as_stored(path, recording):
    stored = stored_entries(record["inputs"] for record in stored_records(path, "stretch", "fault"))
    inputs = [(tick, given) for tick in range(recording.last_tick + 1) for given in recording.inputs_of(tick)]
    inputs += unpack_inputs(recording.fault.inputs) if recording.fault else []
    read = [(tick, type(given).__name__.lower(), asdict(given)) for tick, given in inputs]
    assert as_stored(read, stored) == stored


def test_every_frame_is_read_as_stored(path, recording):
    legends, names = unpacked(recording.header.opening)["legends"], None
    for stored, tables in stored_frames(path):
        frame, names = recording.frame_at(stored["tick"]), stored["names"] or names
        assert (frame.tick, list(frame.names), list(frame.status)) == (stored["tick"], names, stored["status"])
        marks = [(type(mark).__name__.lower(), mark._asdict()) for mark in frame.marks[""]]
        assert as_stored(marks, stored["marks"]) == stored["marks"]
        if player := stored["player"]:
            player["weapons"] = named(player["weapons"], legends["weapons"])
            read = frame.player._asdict() | {"weapons": named(frame.player.weapons, legends_of(GAME)["weapons"])}
            assert as_stored(read, player) == player
        for name, table in tables.items():
            for column in table:
                read = meaning(getattr(frame, name), column, legends_of(GAME))
                assert read == meaning(table, column, legends), (frame.tick, name, column)
    assert frame.tick == recording.last_tick


def test_there_is_a_frame_for_every_tick_between_the_stored_ones(path, recording):
    ticks = range(recording.last_tick + 1)
    assert [recording.frame_at(tick).tick for tick in ticks] == list(ticks)


def test_it_can_be_watched(path, botfeel):
    result = botfeel("shot", str(path), "--size", "320x180", "-o", "end.png")
    assert (result.code, result.err) == (0, "")
    pixels = pygame.surfarray.array2d(pygame.image.load(Path("end.png")))
    assert len(np.unique(pixels)) > 100


def test_verify_confirms_it_or_says_where_this_build_fights_differently(path, recording, botfeel):
    """A later release may change the bots. It must still be able to run the recorded scenario and inputs."""
    result = botfeel("replay", str(path), "--verify")
    if result.code == 0:
        assert f"verified {recording.header.name}" in result.out
        assert recording.digest_at(recording.last_tick) in result.out
    else:
        assert result.code == 1
        assert re.search(r"no longer matches the recording at \d+:\d\d", result.err)
        assert f"recorded by Botfeel {recording.header.release}" in result.err
        assert "can still be watched" in result.err
