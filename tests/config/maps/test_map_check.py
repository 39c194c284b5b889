import math

import pytest
import yaml
from typer import Typer
from typer.testing import CliRunner

from sandbox.cli.commands.check import check
from sandbox.config.errors import InputError
from sandbox.config.scenario.map_spec import MapSpec, SpawnSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.match.map_check import map_problems
from sandbox.match.spawn_placement import with_spawns
from tests.support import GAME, fight

GAPPED = [{"from": [40, 0], "to": [40, 18]}, {"from": [40, 22], "to": [40, 40]}]
SEALED = [{"from": [40, 0], "to": [40, 40]}]
GATE = {"kind": "door", "name": "gate", "from": [40, 18], "to": [40, 22], "owner": "NC"}
HOME = {"kind": "spawn", "at": [5, 20], "owner": "TR"}
KEEP = {"kind": "console", "name": "keep", "at": [50, 20], "owner": "NC"}


def field(walls, *objects):
    return MapSpec.model_validate({"size": [60, 40], "walls": walls, "objects": list(objects)})


def test_an_objective_behind_a_locked_door_is_no_problem():
    assert map_problems(field(GAPPED, GATE, HOME, KEEP)) == []


def test_a_double_door_and_a_door_against_the_edge_are_in_a_wall():
    doors = GATE | {"to": [40, 30]}, GATE | {"name": "other", "from": [40, 30], "to": [40, 40]}
    assert map_problems(field(GAPPED[:1], *doors)) == []


JOINED = [{"from": [0, y], "to": [10, y], "thickness": 2} for y in (19, 21)]
SLIT = [{"from": [40, 0], "to": [40, 20]}, {"from": [40, 20.6], "to": [40, 40]}]


@pytest.mark.parametrize(
    ("spec", "problem"),
    [
        (field(SEALED, HOME, KEEP), "console 'keep' at [50, 20] is unreachable from the spawn at [5, 20]"),
        (field(SLIT, HOME, KEEP), "'keep' at [50, 20] is unreachable"),
        (field([SEALED[0] | {"low": True}], HOME, KEEP), "'keep' at [50, 20] is unreachable"),
        (field(SEALED, KEEP), "'keep' at [50, 20] is unreachable from open ground"),
        (field([], HOME, KEEP, {"kind": "rock", "at": [50, 20]}), "'keep' at [50, 20] is unreachable"),
        (field(SEALED, HOME, KEEP | {"kind": "terminal"}), "terminal 'keep' at [50, 20] is unreachable"),
        (field(SEALED, HOME, HOME | {"at": [50, 5]}), "the spawn at [50, 5] is cut off"),
        (field(GAPPED, HOME | {"at": [40, 5]}), "the spawn at [40, 5] is inside a wall"),
        (field(JOINED, HOME), "the spawn at [5, 20] is inside a wall"),
        (field([], GATE), "door 'gate' at [40, 18] is in no wall"),
        (field(GAPPED[:1], GATE), "nothing meets it at [40, 22]"),
        (field(SEALED, GATE), "has a wall across it"),
    ],
)
def test_each_fault_is_reported_once(spec, problem):
    (found,) = map_problems(spec)
    assert problem in found


def test_an_order_that_cannot_be_carried_out_is_reported():
    actor = {"name": "scout", "team": "TR", "at": [5, 5], "order": {"goto": [50, 5]}}
    assert map_problems(Scenario(map=field(GAPPED), actors=[actor])) == []
    (found,) = map_problems(Scenario(map=field(SEALED), actors=[actor]))
    assert "'scout' is ordered to [50, 5]" in found


def test_the_check_command_prints_the_problems(tmp_path):
    (tmp_path / "a.yaml").write_text(yaml.safe_dump({"size": [60, 40], "objects": [GATE]}))
    command = Typer()
    command.command()(check)
    result = CliRunner().invoke(command, [str(tmp_path / "a.yaml")])
    assert result.exit_code == 2
    assert "is in no wall" in result.stderr


def test_missing_spawns_go_far_apart_on_the_largest_connected_ground(caplog):
    scenario = with_spawns(Scenario(map=field(SEALED), teams={"TR": 5, "NC": 5}))
    one, other = scenario.map.all(SpawnSpec)
    assert (one.owner, other.owner) == ("TR", "NC")
    assert max(one.at[0], other.at[0]) < 40
    assert math.dist(one.at, other.at) > 35
    assert "no spawn for TR or NC" in caplog.text
    assert map_problems(scenario) == []


def test_a_missing_spawn_goes_where_it_can_reach_the_other_side():
    spec = field(SEALED, HOME | {"at": [50, 5]})
    x, y = with_spawns(Scenario(map=spec, teams={"TR": 5, "NC": 5})).map.all(SpawnSpec)[1].at
    assert x > 40
    assert y > 30


def test_a_spawn_that_waits_on_a_console_serves_nobody_yet():
    common = {"kind": "spawn", "at": [5, 5]}
    shared = Scenario(map=field([], common), teams={"TR": 5})
    assert with_spawns(shared) is shared
    waiting = Scenario(map=field([], common, KEEP | {"owner": None}), teams={"TR": 5})
    assert with_spawns(waiting).map.spawn_owners(GAME) == ["TR"]


def test_placed_actors_need_no_spawn():
    scenario = Scenario(map=field([]), actors=[{"name": "a", "team": "TR", "at": [5, 5]}])
    assert with_spawns(scenario) is scenario


def test_a_solid_map_is_refused():
    with pytest.raises(InputError, match="no open ground"):
        with_spawns(Scenario(map=field([{"from": [0, 20], "to": [60, 20], "thickness": 40}]), teams={"TR": 1}))


def test_a_fight_on_a_map_with_no_spawns_starts_and_comes_to_blows():
    run = fight("{map: {size: [50, 30]}, teams: {TR: 3, NC: 3}}", seconds=10)
    assert run.match.scenario.map.spawn_owners(GAME) == ["TR", "NC"]
    assert run.first("hit")
