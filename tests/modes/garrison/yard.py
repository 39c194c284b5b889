"""A wide yard. The dummy `thief` starts out of everyone's sight and hearing, in a closed cell."""

from tests.support import stage

CELL = [f"{{from: {a}, to: {b}}}" for a, b in (("[0, 6]", "[6, 6]"), ("[6, 0]", "[6, 6]"))]
# It hides whatever is south of y = 70 from the row y = 50, where most guards stand.
SCREEN = "{from: [0, 70], to: [300, 70]}"


def guard(name, at, more=""):
    """It faces +x unless `more` says otherwise."""
    return f"{{name: {name}, team: NC, at: {list(at)}, {more}}}"


def held(name, at, more=""):
    return guard(name, at, f"order: hold, {more}")


def step(t, action):
    return f"{{t: {t}, actor: thief, {action}}}"


def show(t, at):
    return step(t, f"place: {list(at)}")


def vanish(t):
    return show(t, (3, 3))


def yard(actors, script=(), seconds=3, walls=(), objects=(), seed=1, thief="invulnerable: true", tunables=None):
    everyone = [*actors, f"{{name: thief, team: TR, control: dummy, at: [3, 3], {thief}}}"]
    text = f"""
    mode: garrison
    map: {{size: [300, 140], walls: [{", ".join([*CELL, *walls])}], objects: [{", ".join(objects)}]}}
    actors: [{", ".join(everyone)}]
    script: [{", ".join(script)}]
    """
    return stage(text, seed, tunables).run(seconds)


def levels(run, name):
    return [event.level for event in run.events("alert", actor=name)]


def reports(run, name):
    return run.events("spot", actor=name, cause="report")


def commands(run, name):
    return [event.command for event in run.events("message", actor=name)]


def nearest(run, name, at, start=0):
    return min(((row.x - at[0]) ** 2 + (row.y - at[1]) ** 2) ** 0.5 for row in run.trace(name, start))
