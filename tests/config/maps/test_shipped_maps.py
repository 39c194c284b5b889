import math

import pytest

from sandbox.config.scenario.map_files import load_map, shipped_maps
from sandbox.config.scenario.map_spec import ConsoleSpec, SpawnSpec, TerminalSpec, VehicleSpec
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.map_check import map_problems
from sandbox.nav.navigator import Navigator
from sandbox.world.world import World
from tests.support import GAME

TANK_RADIUS_M = 2.5


@pytest.mark.parametrize("name", shipped_maps())
def test_a_shipped_map_is_clean(name, caplog):
    assert map_problems(load_map(name)) == []
    assert caplog.text == ""


@pytest.mark.parametrize("name", ["base-assault", "tower", "three-way", "depot"])
def test_every_side_keeps_a_spawn_and_every_vehicle_can_drive_out(name):
    spec = load_map(name)
    homes = {spawn.owner for spawn in spec.all(SpawnSpec) if spawn.site == "none"}
    assert homes == set(spec.spawn_owners(GAME))
    nav, road = Navigator(World(spec, Tuning(), 1)), next(area for area in spec.areas if area.surface == "road")
    goal = (road.from_[0] + road.to[0]) / 2, (road.from_[1] + road.to[1]) / 2
    starts = [(thing.at, thing.owner) for thing in spec.all(VehicleSpec)]
    for at, owner in starts + [(thing.pad, thing.owner) for thing in spec.all(TerminalSpec) if thing.pad]:
        assert nav.nearest_open(at, TANK_RADIUS_M) == pytest.approx(at)
        assert nav.cost(at, goal, owner or "TR", TANK_RADIUS_M) < math.inf


@pytest.mark.parametrize("home", [True, False])
def test_three_way_gives_each_empire_the_same_walk(home):
    spec = load_map("three-way")
    nav, neutral = Navigator(World(spec, Tuning(), 1)), [c for c in spec.all(ConsoleSpec) if not c.owner]
    walks = []
    for team in GAME.names["teams"]:
        start = next(s.at for s in spec.all(SpawnSpec) if s.owner == team and (s.site == "none") == home)
        towers = sorted(nav.cost(start, console.at, team) for console in neutral if console.tower)
        walks.append(
            (sum(towers[:2]), *(nav.cost(start, console.at, team) for console in neutral if not console.tower))
        )
    for metres in zip(*walks, strict=True):
        assert max(metres) < 1.07 * min(metres)
