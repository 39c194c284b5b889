"""An open field: the shrine of TR at [20, 40], the goal at [100, 40], the shrine of NC at [180, 40]."""

from tests.support import stage

GOAL = (100, 40)
LIT = {"light.warm_up_s": 0}
# These tests are about choices, so bots see all round; and no light appears unless a test asks for LIT.
USUAL = {"light.warm_up_s": 120, "light_team.rush_chance": 0, "vision.fov_deg": 360, "chaos.level": 0}


def bot(name, x, y=40, more="", team="TR"):
    return f"{{name: {name}, team: {team}, at: [{x}, {y}], {more}}}"


def defender(name, x, y=40, more="mana: 0"):
    return bot(name, x, y, f"role: fortress, {more}")


def mate(name, x, y=40, more=""):
    return bot(name, x, y, f"control: dummy, {more}")


def foe(name, x, y=40, more=""):
    return bot(name, x, y, f"control: dummy, invulnerable: true, {more}", "NC")


def supply(kind, name, x, y=40):
    return f"{{kind: {kind}, name: {name}, at: [{x}, {y}]}}"


def play(actors, seconds, script=(), objects=(), walls=(), tunables=None, seed=1):
    text = f"""
    mode: light
    map:
      size: [200, 100]
      walls: [{", ".join(walls)}]
      objects:
        [{{kind: goal_shrine, at: [100, 40]}},
        {{kind: light_shrine, at: [20, 40], owner: TR}}, {{kind: spawn, at: [5, 40], owner: TR}},
        {{kind: light_shrine, at: [180, 40], owner: NC}}, {{kind: spawn, at: [195, 40], owner: NC}},
        {", ".join(objects)}]
    actors: [{", ".join(actors)}]
    script: [{", ".join(script)}]
    """
    return stage(text, seed, USUAL | (tunables or {})).run(seconds)


def roles(run, name):
    return [event.role for event in run.events("role", actor=name)]


def victims(run, name, start=0, end=1e9):
    """Whom it hit, in order, each once."""
    return list(dict.fromkeys(e.target for e in run.events("hit", actor=name) if start <= e.t <= end))


def powered(run, name):
    return [event.target for event in run.events("cast", actor=name, spell="power_up")]


def supplies(run, name):
    return [event.object for event in run.events("supply", actor=name)]
