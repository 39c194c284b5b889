"""Past a limit, a file is refused with the limit named."""

import pytest

from sandbox.config import limits
from sandbox.config.errors import InputError
from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.config.validation import validate

MAP = "map: {size: [9, 9]}\n"


def with_vehicles(count):
    objects = "&a {kind: vehicle, model: harasser, at: [5, 5]}" + ", *a" * (count - 1)
    return f"map: {{size: [99, 99], objects: [{objects}]}}\n"


CASES = {
    "size": (lambda: "#" * (limits.MAX_FILE_BYTES + 1), "limit of 8 MB"),
    "values": (lambda: "a: [" + "1," * limits.MAX_VALUES + "]", "limit of 750,000 values"),
    "nesting": (lambda: "a: " + "[" * 40 + "]" * 40, "limit of 32 levels"),
    "endless nesting": (lambda: "a: " + "[" * 100_000, "limit of 32 levels"),
    "nesting by alias": (
        lambda: "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40)),
        "limit of 32 levels",
    ),
    "alias bomb": (
        lambda: "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20)),
        "limit of 750,000 values",
    ),
    "long text by alias": (lambda: f"a: [&a {'x' * 9000}{', *a' * 9000}]", "limit of 750,000 values"),
    "long value": (lambda: f"about: {'x' * 10_001}", "limit of 10,000 letters"),
    "map side": (lambda: "map: {size: [2001, 9]}", "limit of 2,000 m"),
    "bots": (lambda: MAP + "teams: {TR: 1500, NC: 1501}", "limit of 3,000"),
    "vehicles": (lambda: with_vehicles(4200), "4,200 vehicles are more than the limit of 4,096"),
    "vehicles and bots": (lambda: with_vehicles(4000) + "teams: {TR: 97}", "and 97 soldiers are more than the limit"),
    "steps": (lambda: MAP + f"script: [&a {{t: 1, kill: a}}{', *a' * 20_000}]", "limit of 20,000"),
    "name": (lambda: MAP + f"actors: [{{name: {'x' * 101}, team: TR}}]", "limit of 100 letters"),
}


@pytest.mark.parametrize("case", CASES)
def test_refused(tmp_path, case):
    text, words = CASES[case]
    (tmp_path / "big.yaml").write_text(text())
    with pytest.raises(InputError, match=words):
        load_scenario(tmp_path / "big.yaml")


def test_too_many_walls():
    with pytest.raises(InputError, match="limit of 50,000 walls"):
        validate(MapSpec, {"size": [9, 9], "walls": [{"from": [0, 0], "to": [1, 1]}] * 50_001})


def test_the_limits_themselves_are_allowed(tmp_path):
    (tmp_path / "big.yaml").write_text("map: {size: [2000, 2000]}\nteams: {TR: 1500, NC: 1500}")
    assert sum(load_scenario(tmp_path / "big.yaml").teams.values()) == limits.MAX_BOTS
