"""Small scenes with vehicles."""

import math

from tests.support import stage


def scene(objects, actors, size=(200, 100), walls=(), script=(), seed=1, tunables=None):
    """Each list holds the insides of YAML mappings."""

    def listed(items):
        return "[" + ", ".join("{" + item + "}" for item in items) + "]"

    text = f"map: {{size: {list(size)}, walls: {listed(walls)}, objects: {listed(objects)}}}\n"
    return stage(text + f"actors: {listed(actors)}\nscript: {listed(script)}\n", seed, tunables)


def parked(model, at, owner="TR", name="car", more="facing: 0"):
    return f"kind: vehicle, name: {name}, model: {model}, at: {list(at)}, owner: {owner}, {more}"


def speed(mover):
    return math.hypot(mover.body.vx, mover.body.vy)


def until(run, happened, seconds):
    """Run until `happened()`, which must come to pass in time."""
    end = run.world.time + seconds
    while not happened():
        assert run.world.time < end, [(round(e.t, 1), e.actor, e.to, e.why) for e in run.events("state")[-12:]]
        run.run(0.1)
    return run
