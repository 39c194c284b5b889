"""Short ways to write who stands where."""

import json

from tests.support import stage

FIELD = {"size": [200, 80]}
GATE = {
    "size": [120, 60],
    "walls": [{"from": [60, 0], "to": [60, 28]}, {"from": [60, 32], "to": [60, 60]}],
    "objects": [{"kind": "door", "name": "gate", "from": [60, 28], "to": [60, 32], "owner": "NC"}],
}
TAUNTS, CHEERS = ("VVB", "VVZ"), ("VVF", "VVE")


def bot(name, at, class_="basic", team="TR", **more):
    return {"name": name, "team": team, "class": class_, "at": at, **more}


def idle(name, at, class_="basic", team="TR", **more):
    """Stays where it is, but is free to answer a call."""
    return bot(name, at, class_, team, order={"goto": at}, **more)


def held(name, at, class_="basic", team="TR", **more):
    return bot(name, at, class_, team, order="hold", **more)


def dummy(name, at, team="TR", **more):
    return bot(name, at, team=team, control="dummy", **more)


def room(left, top, right, bottom):
    corners = [[left, top], [right, top], [right, bottom], [left, bottom]]
    return [{"from": corners[i - 1], "to": corners[i]} for i in range(4)]


def plus(ground, **parts):
    return ground | {key: ground.get(key, []) + more for key, more in parts.items()}


def scene(ground, actors, script=(), seed=1, tunables=None):
    return stage(json.dumps({"map": ground, "actors": actors, "script": list(script)}), seed, tunables)


def calls(fight, *codes, **fields):
    return [event for event in fight.events("voice", **fields) if event.code in codes]
