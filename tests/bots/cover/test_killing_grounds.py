"""Comrades keep dying in one place."""

from collections import Counter
from functools import cache
from itertools import pairwise

from tests.support import fight

CAMPED_DOOR = """
map:
  size: [70, 40]
  walls: [{from: [30, 0], to: [30, 18.5]}, {from: [30, 21.5], to: [30, 34]}]
  objects: [{kind: spawn, at: [60, 20], owner: NC}, {kind: spawn, at: [5, 20], owner: TR}]
teams: {NC: 5}
set: {team.TR.aim.accuracy: 4, team.TR.loadout.ammunition: 10}
actors: [{name: camper, team: TR, at: [26, 10], facing: 65, order: hold, invulnerable: true}]
"""


@cache
def fights(chance):
    tunables = {"caution.chance": chance}
    return [fight(CAMPED_DOOR, 60, seed, tunables) for seed in range(1, 6)]


def crossings(run):
    """Of the wall's line from east to west: by the door, or by the open flank."""
    steps = (pair for actor in run.world.actors for pair in pairwise(run.trace(actor.name)))
    return Counter("door" if after.y < 25 else "flank" for before, after in steps if after.x < 30 <= before.x < 32)


def test_some_go_round_some_throw_and_some_wait():
    states = Counter(event.to for run in fights(0.8) for event in run.events("state"))
    assert states["caution/round"] >= 5 and states["caution/grenade"] >= 1 and states["caution/gather"] >= 3
    heedful, heedless = (sum(map(crossings, fights(chance)), Counter()) for chance in (0.8, 0))
    assert heedful["flank"] >= heedless["flank"] + 5 and heedful["door"] < heedless["door"]


def test_nobody_takes_care_before_comrades_have_died_there():
    for run in fights(0.8):
        first = next(event for event in run.events("state") if event.to.startswith("caution"))
        assert first.t >= run.events("death")[1].t + 1


def test_one_who_waits_goes_as_soon_as_the_party_is_complete():
    assert any("goes in with the others" in event.why for run in fights(0.8) for event in run.events("state"))
