"""Places and people for tests of movement."""

import json
import math
from itertools import pairwise

from sandbox.match.inputs import Control
from sandbox.world.bodies import Use
from tests.nav.ground import wall
from tests.support import stage


def yard(actors, walls=(), objects=(), seed=1, tunables=None, script=()):
    scenario = {"map": {"size": [100, 60], "walls": walls, "objects": objects}, "actors": actors, "script": script}
    return stage(json.dumps(scenario), seed, tunables)


def soldier(name, at, order=None, team="TR", **more):
    return {"name": name, "team": team, "at": at, **({"order": order} if order else {}), **more}


def squad(stem, count, x, to_x, columns=5):
    """A block of soldiers about y = 30, ordered to the same block farther along."""
    spots = [(2 * (n % columns), 30 - count // columns + 1 + 2 * (n // columns)) for n in range(count)]
    return [soldier(f"{stem}{n}", [x + dx, y], {"goto": [to_x + dx, y]}) for n, (dx, y) in enumerate(spots)]


def gap_in_wall(width, depth=0.5):
    """A wall right across the yard at x = 50, open about y = 30."""
    ends = ((0, 30 - width / 2), (30 + width / 2, 60))
    return [wall([50, top], [50, bottom], thickness=depth) for top, bottom in ends]


def parked(at, facing=0, model="sunderer"):
    return {"kind": "vehicle", "model": model, "at": at, "facing": facing, "owner": "TR"}


def arrivals(run):
    return {event.actor: event.t for event in run.events("arrive")}


def walked(rows):
    return sum(math.dist((a.x, a.y), (b.x, b.y)) for a, b in pairwise(rows))


def run_until_arrived(run, count, most_seconds):
    while run.match.time < most_seconds and len(arrivals(run)) < count:
        run.run(0.5)
    return run


def drive_east(run, seconds):
    """The player boards the vehicle beside it, and holds the throttle down."""
    run.run(0.3, lambda _: [Control(use=Use.NEAREST)])
    run.run(seconds, lambda _: [Control(move_y=-1)])
