"""Small maps for tests of routes."""

from itertools import pairwise

import numpy as np

from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.tuning.tuning import Tuning
from sandbox.nav.navigator import Navigator
from sandbox.world.walls import clearance
from sandbox.world.world import World


def wall(start, end, **more):
    return {"from": start, "to": end, **more}


def door(start, end, owner=None, **more):
    return {"kind": "door", "from": start, "to": end, "owner": owner, **more}


def navigator(walls=(), objects=(), size=(100, 60)):
    spec = MapSpec.model_validate({"size": size, "walls": list(walls), "objects": list(objects)})
    return Navigator(World(spec, Tuning(), 1))


def least_room(nav, start, route):
    """How near the route comes to a wall, sampled every 5 cm."""
    legs = (np.linspace(a, b, int(np.hypot(*np.subtract(a, b)) * 20) + 2) for a, b in pairwise([start, *route.points]))
    return min(clearance(nav.world.walls, x, y, 3.0, False)[0] for leg in legs for x, y in leg.tolist())
