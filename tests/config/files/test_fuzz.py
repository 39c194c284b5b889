"""However a file is mangled, it is read or refused: never a traceback."""

import os
import random
import re

import pytest

from sandbox.config.errors import InputError
from sandbox.config.scenario.scenario_files import parse_scenario, scenario_text
from sandbox.config.tunables.value_text import format_value, parse_value
from sandbox.config.tuning.files import parse_tunables
from tests.config.files.samples import SCENARIO
from tests.support import GAME

ROUNDS = int(os.environ.get("BOTFEEL_FUZZ_ROUNDS", "200"))
TUNING = """\
format: 1
vision: &eyes
  fov_deg: 60  # wide
recognition: {far_s: [1, 2], luck: 0.5}
rules.friendly_fire: true
loadout: {armour: agile, grenades: 2}
class:
  vet:
    vision: {<<: *eyes, range_m: 90}
"""
ODDITIES = [
    *"[]{},:-#&*!|>'\"%@`?~\t\n\r \0\x1b\x85\u2028\ufeffé²٣",
    *["", "[]", "{}", "[[]]", "{a: 1}", "[1, 2]", "[[1, 2]]", "[a, b]", "null", "no", "-1", "0", "1e999", "nan", "0,5"],
    *["9" * 5000, "1e99", "&a", "*a", "*eyes", "<<", "!!set", "---\n", "hold", "mark", "from_", '"\\ud800"', '"\\0"'],
    *["event", "kind", "set", "map", "count", "self", "key", "value", "vision", "class", "format"],
]


def mangled(text, rng):
    pieces = re.findall(r"\[[^][]*\]|[\w.]+|\s+|.", text)
    words = [place for place, piece in enumerate(pieces) if len(piece) > 1 or piece.isalnum()]
    for _ in range(rng.choice([1, 1, 2, 4])):
        place = rng.choice(words) if rng.random() < 0.8 else rng.randrange(len(pieces))
        pieces[place] = rng.choice(ODDITIES) if rng.random() < 0.8 else pieces[rng.choice(words)]
    content = "".join(pieces).encode(rng.choice(["utf-8"] * 9 + ["utf-16"]))
    return content[: rng.randrange(len(content))] if rng.random() < 0.05 else content


@pytest.mark.parametrize(
    ("read", "text"), [(parse_scenario, SCENARIO), (parse_tunables, TUNING)], ids=["scenario", "tunables"]
)
def test_mangled_files(read, text):
    rng, accepted = random.Random(1), 0
    for _ in range(ROUNDS):
        try:
            found = read(mangled(text, rng))
        except InputError as error:
            assert error.line is not None
            assert len(error.cause) < 500
            assert not re.search(r"pydantic|Input should|Value error|<class '", error.cause)
        else:
            accepted += 1
            if read is parse_scenario:
                assert parse_scenario(scenario_text(found)) == found
    assert 0 < accepted < ROUNDS / 2


def test_anything_typed_as_a_value():
    rng, accepted = random.Random(1), 0
    keys = list({tunable.kind: key for key, tunable in GAME.tunables.items()}.values())
    for _ in range(ROUNDS):
        key, text = rng.choice(keys), "".join(rng.choices(ODDITIES, k=rng.choice([1, 1, 3])))
        try:
            value = parse_value(key, text, GAME.tunables)
        except InputError as error:
            assert error.cause.startswith(key)
        else:
            accepted += 1
            assert parse_value(key, format_value(value), GAME.tunables) == value
    assert accepted
