"""A damaged or foreign replay gets a clear message, and nothing in it can run code."""

import copy
import pickle
from random import Random

import msgspec
import pygame
import pytest
import zstandard

from sandbox.config.errors import InputError
from sandbox.replay.format import MAGIC, PREFIX, SIGNATURE
from sandbox.replay.recording import open_replay
from sandbox.replay.rerun import Rerun
from sandbox.view.app.offscreen import OffscreenView
from sandbox.view.render.paint import new_canvas
from sandbox.view.state.review import Review
from tests.replay.fights import put_together, sealed, taken_apart


class Trap:
    def __reduce__(self):
        return open, ("sprung", "w")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"map: range\n", "is not a Botfeel replay"),
        (pickle.dumps(Trap()), "is not a Botfeel replay"),
        (SIGNATURE + sealed(pickle.dumps(Trap())), "is damaged"),
        (MAGIC + b"\2\0", "format 2"),
        (SIGNATURE, "cut short"),
        (SIGNATURE + PREFIX.pack(2**31, 0), "limit of 1 GB"),
    ],
    ids=range(7),
)
def test_a_foreign_file_is_refused_by_name_and_cause(content, cause, file_of, botfeel, tmp_path):
    result = botfeel("replay", str(file_of(content)), "--verify")
    assert result.code == 2
    assert "fight.replay: " in result.err
    assert cause in result.err
    assert not (tmp_path / "sprung").exists()


@pytest.mark.parametrize(
    ("opening", "cause"),
    [
        (lambda: zstandard.compress(bytes(50 * 2**20)), "unpacks to more than the limit of 16 MB"),
        (lambda: zstandard.ZstdCompressor(write_content_size=False).compress(bytes(50 * 2**20)), "limit of 16 MB"),
        (lambda: zstandard.compress(b"\x81\xa3map\x81\xa1a\xdd\0\x70\0\0" + b"\x80" * 0x700000), "lists and mappings"),
        (lambda: zstandard.compress(b"\x81\xa3map\x81\xa1a" + b"\x91" * 100_000), "is damaged"),
    ],
    ids=["bomb", "bomb of unstated size", "millions of mappings", "deep nesting"],
)
def test_a_bomb_is_refused(opening, cause, sound, file_of):
    header = taken_apart(sound)[0]
    rest = put_together(taken_apart(sound)[1:]).removeprefix(SIGNATURE)
    with pytest.raises(InputError, match=cause):
        open_replay(file_of(SIGNATURE + sealed(msgspec.msgpack.encode(header | {"opening": opening()})) + rest))


def test_a_file_cut_anywhere_verifies_up_to_its_last_whole_second(sound, file_of):
    recording = open_replay(file_of(sound[:-10]))
    assert (recording.last_tick, recording.damage) == (120, None)
    assert Rerun(recording).verify()


def test_a_flipped_bit_is_reported_and_what_came_before_still_plays(sound, file_of, botfeel):
    path = file_of(sound[:-10] + bytes([sound[-10] ^ 1]) + sound[-9:])
    assert open_replay(path).last_tick == 120
    result = botfeel("replay", str(path), "--verify")
    assert result.code == 2
    assert "checksum is wrong; it is sound up to 0:02.00" in result.err


def test_an_input_that_would_index_outside_a_table_is_not_run(sound, file_of):
    records = taken_apart(sound)
    records[2]["inputs"]["fields"][0]["switch"] = 10**6
    rerun = Rerun(open_replay(file_of(put_together(records))))
    assert not rerun.verify()
    assert "no player can give" in rerun.mismatch


def test_nobody_is_shown_in_a_seat_that_is_not_there(sound, file_of):
    records = taken_apart(sound)
    columns = records[1]["frames"]["tables"]["bodies"]["columns"]
    count = len(columns["seat"][1])
    # All but the last sit in the buggy, which is body 0; the last sits in a soldier.
    columns["riding"] = ["|i1", bytes([255, *[0] * (count - 2), 1])]
    columns["seat"] = ["|i1", bytes([0, 0, *[99] * (count - 3), 0])]
    bodies = open_replay(file_of(put_together(records))).frame_at(0).bodies
    assert bodies["riding"].tolist() == [-1, 0] + [-1] * (count - 2)


ODD = (None, True, -1, -7, 0, 99, 2**40, 1e300, -3.5, float("nan"), "", "x" * 300, "\0", [], {}, [[]], b"", b"\xff" * 7)


def spoil(tree, rng):
    """Change one value somewhere in the tree."""
    key = rng.choice(list(tree) if isinstance(tree, dict) else range(len(tree)))
    value = tree[key]
    if isinstance(value, dict | list) and value and rng.random() < 0.95:
        spoil(value, rng)
    elif isinstance(value, bytes) and rng.random() < 0.8:
        tree[key] = rng.randbytes(len(value))
    else:
        tree[key] = copy.deepcopy(rng.choice(ODD))


def fuzz(sound, file_of, seeds):
    """How many were refused. Every other is shown in full."""
    refused, canvas, clean = 0, new_canvas((320, 200)), msgspec.msgpack.encode(taken_apart(sound)[:3])
    stage = open_replay(file_of(sound)).stage
    view = OffscreenView(Review(Rerun(open_replay(file_of(sound)))), canvas.size)
    for seed in seeds:
        rng, records = Random(seed), msgspec.msgpack.decode(clean)
        part = rng.choice([records[0], records[2], records[2]["frames"], records[2]["events"]["fields"]])
        for _ in range(rng.choice((1, 1, 4))):
            spoil(part, rng)
        try:
            recording = open_replay(file_of(put_together(records)))
            if part is not records[0]:
                recording.stage = stage
            view.session = review = Review(Rerun(recording))
            while review.tick < recording.last_tick:
                for _ in range(20):
                    review.step()
                view.update(0.3)
                view.draw(canvas)
            review.rerun.verify()
        except InputError:
            refused += 1
    return refused


def test_spoiled_files_with_right_checksums_are_refused_or_shown(sound, file_of):
    pygame.font.init()
    assert 5 < fuzz(sound, file_of, range(40)) < 35
