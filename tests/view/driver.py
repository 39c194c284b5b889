"""Plays the window without one: real pygame events in, pixels out."""

from textwrap import dedent

import pygame

from sandbox.config.names import TICK_S
from sandbox.config.scenario.scenario_files import parse_scenario
from sandbox.config.scenario.setup import FightSetup
from sandbox.view.app.application import Application
from sandbox.view.render.paint import new_canvas
from sandbox.view.state.session import Session
from sandbox.view.ui.keys import code_of

YOU = "{name: you, team: TR, class: vet, control: player, at: [50, 50], respawn: true}"


def yard(*actors, walls="", objects="", more=""):
    """A scenario with the player in the middle of a 200 by 100 m field."""
    field = f"{{size: [200, 100], walls: [{walls}], objects: [{objects}]}}"
    return f"map: {field}\nactors: [{', '.join([YOU, *actors])}]\n{more}"


def setup_of(text, folder):
    scenario = parse_scenario(dedent(text))
    return FightSetup(scenario, scenario_set=scenario.set, tunables_path=folder / "tunables.yaml")


def component_of(app, kind):
    return next(component for component, _ in app.parts.table if isinstance(component, kind))


class Driver:
    def __init__(self, setup, size=(1280, 720)):
        self.session, self.log = Session(setup), []
        self.session.watchers.append(lambda match, inputs, events: self.log.extend(events))
        self.app = Application(self.session, size)
        self.run(TICK_S)

    @property
    def you(self):
        return self.session.match.player

    def __getitem__(self, name):
        return self.session.match.world.named[name]

    def find(self, kind):
        return component_of(self.app, kind)

    def events(self, kind, **fields):
        return [e for e in self.log if e.event == kind and all(getattr(e, k) == v for k, v in fields.items())]

    def run(self, seconds, frame_s=TICK_S):
        for _ in range(round(seconds / frame_s)):
            self.session.advance(frame_s)
            self.app.update(frame_s)

    def send(self, kind, **fields):
        # As in a real window, text comes only while it is asked for.
        if kind != pygame.TEXTINPUT or self.app.typing:
            self.app.handle(pygame.Event(kind, **fields))

    def _key(self, kind, place, letter, mod):
        name = letter or place
        keycode = getattr(pygame, f"K_{name.lower()}", None) or getattr(pygame, f"K_{name}", pygame.K_UNKNOWN)
        self.send(kind, scancode=code_of(place), key=keycode, mod=mod, unicode="")

    def hold(self, place, letter=None, mod=0):
        """`place` is the key's name on a US keyboard; `letter` is what the user's layout prints on it."""
        self._key(pygame.KEYDOWN, place, letter, mod)

    def release(self, place, letter=None, mod=0):
        self._key(pygame.KEYUP, place, letter, mod)

    def tap(self, *places):
        for place in places:
            self.hold(place)
            self.release(place)

    def move_mouse(self, x, y):
        self.send(pygame.MOUSEMOTION, pos=(round(x), round(y)), rel=(0, 0), buttons=(0, 0, 0))

    def aim_at(self, x, y):
        """Keep the mouse on a place in metres until the camera has settled."""
        for _ in range(60):
            self.move_mouse(*self.app.camera.to_pixel(x, y))
            self.run(TICK_S)

    def button(self, down, button=1):
        self.send(pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, pos=self.app.display.pointer, button=button)

    def click(self):
        self.button(True)
        self.button(False)

    def picture(self):
        """By [x, y, channel]."""
        window = new_canvas(self.app.display.size)
        self.app.update(0)
        self.app.draw(window)
        return pygame.surfarray.array3d(window).astype(int)

    def around(self, x, y, metres=1.0):
        """The part of the picture about a place."""
        picture, reach = self.picture(), round(metres * self.app.camera.per_metre)
        column, line = map(round, self.app.camera.to_pixel(x, y))
        assert self.app.display.viewport.collidepoint(column, line)
        return picture[column - reach : column + reach, line - reach : line + reach]
