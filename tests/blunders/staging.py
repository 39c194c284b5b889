"""Makes up a fight's frames and events, so that no test depends on a bot being stupid."""

import cmath
import math
from dataclasses import replace

import numpy as np

from sandbox.blunders.finder import BlunderFinder
from sandbox.blunders.footage import FRAME_S
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.core.events.common import Death, Hit, Shot, StateChange
from sandbox.match.frame import GRENADE, Stage, take_frame
from tests.support import stage


class Puppets:
    """Bodies that do just as a test says. `a` to `d` are TR bots, and `foe` and `you` are NC and TR dummies.

    `rival` is an NC bot. A place is a complex number. Each begins far from the others, and `a` at 20 + 20i.
    """

    def __init__(self, walls="", objects=""):
        places = {"a": 20, "b": 40, "c": 50, "d": 60}
        actors = [f"{{name: {name}, team: TR, at: [20, {y}]}}" for name, y in places.items()]
        actors += [
            "{name: foe, team: NC, control: dummy, at: [60, 20]}",
            "{name: you, team: TR, control: dummy, at: [90, 90]}",
        ]
        actors.append("{name: rival, team: NC, at: [90, 5]}")
        field = f"{{size: [100, 100], walls: [{walls}], objects: [{objects}]}}"
        match = stage(f"map: {field}\nactors: [{', '.join(actors)}]").match
        self.frame = take_frame(match)
        self.finder = BlunderFinder(Stage.of(match.world), take_frame(match))
        self.t, self.grenades, self._events = 0.0, [], []
        self.wait(FRAME_S)

    def body(self, name):
        return self.frame.bodies[self.frame.names.index(name)]

    def at(self, name):
        return complex(self.body(name)["x"], self.body(name)["y"])

    def put(self, name, place):
        self.body(name)["x"], self.body(name)["y"] = place.real, place.imag

    def emit(self, event, actor, at=None):
        at = self.at(actor) if at is None else at
        team = "NC" if actor == "foe" else "TR"
        self._events.append(replace(event, t=self.t + FRAME_S / 2, actor=actor, team=team, x=at.real, y=at.imag))

    def shoot(self, name, target):
        metres, angle = cmath.polar(self.at(target) - self.at(name))
        self.emit(Shot("cycler", 1, math.degrees(angle), metres), name)

    def hit(self, name, target, weapon="cycler"):
        self.emit(Hit(target, 20, weapon, 1, 10, weapon == "grenade"), name, self.at(target))

    def kill(self, name, killer="foe"):
        self.emit(Death(killer), name)
        self.body(name)["alive"] = False

    def change(self, name, old, new):
        self.emit(StateChange(old, new, "its own account"), name)

    def wait(self, seconds, each_frame=lambda t: None):
        """`each_frame` is given the time since the wait began."""
        for count in range(round(seconds / FRAME_S)):
            each_frame(count * FRAME_S)
            tick = round((self.t + FRAME_S) * TICKS_PER_SECOND)
            self.t, grenades = tick / TICKS_PER_SECOND, np.zeros(len(self.grenades), GRENADE)
            grenades["x"], grenades["y"] = np.real(self.grenades), np.imag(self.grenades)
            tables = {"bodies": self.frame.bodies.copy(), "fixtures": self.frame.fixtures.copy(), "grenades": grenades}
            self.finder.watch(replace(self.frame, tick=tick, time=self.t, **tables), self._events)
            self._events = []
        return self

    def fire(self, seconds, name="a", target="foe"):
        return self.wait(seconds, lambda t: self.shoot(name, target))

    def found(self):
        return [(blunder.actor, blunder.kind) for blunder in self.wait(FRAME_S).finder.blunders]

    def only(self):
        (blunder,) = self.wait(FRAME_S).finder.blunders
        return blunder
