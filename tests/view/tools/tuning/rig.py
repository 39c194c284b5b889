"""A tuning controller and a panel on a scratch folder, worked as a designer works them."""

import os
import time

from sandbox.view.tools.tuning.controller import TuningController
from sandbox.view.tools.tuning.panel import TuningPanel

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame
from pygame import Event

from sandbox.config.scenario.scenario_files import parse_scenario
from sandbox.config.scenario.setup import FightSetup
from sandbox.config.tuning.files import read_tunables

SCENARIO = parse_scenario("map: {size: [120, 60]}")


def open_controller(path, text=None, **layers):
    if text is not None:
        path.write_text(text, encoding="utf-8")
    return TuningController(FightSetup(SCENARIO, read_tunables(path) if text else {}, tunables_path=path, **layers))


def sent(controller):
    return {tune.key: tune.value for tune in controller.take_inputs()}


def wait_for_inputs(controller):
    for _ in range(500):
        if inputs := controller.take_inputs():
            return inputs
        time.sleep(0.02)
    raise AssertionError("the file was never reloaded")


class PanelUser:
    """Every action goes through pygame events, with a frame after it."""

    def __init__(self, controller, size=(1600, 900), scale=1.0, **options):
        pygame.display.init()
        self.controller, self.panel = controller, TuningPanel(controller, size, scale, **options)
        self.screen = pygame.Surface(size)
        self.frame()

    def frame(self, seconds=1 / 60):
        self.panel.update(seconds)
        self.panel.draw(self.screen)

    def send(self, kind, **fields):
        taken = self.panel.handle(Event(kind, fields))
        self.frame()
        return taken

    def widgets(self, kind=object):
        return [widget for widget in self.panel.layout.scroller.widgets if isinstance(widget, kind)]

    def keys(self):
        return [widget.plain_key for widget in self.widgets() if widget.plain_key]

    def row(self, key):
        if key not in self.keys():
            self.panel.show_key(key)
        row = next(widget for widget in self.widgets() if widget.plain_key == key)
        self.panel.layout.scroller.reveal(row)
        self.frame()
        return row

    def pixel(self, widget, point):
        rect = next(placed.rect for placed in self.panel.layout.placed if placed.widget is widget)
        scale = self.panel.state.metrics.scale
        return round(rect.x + point[0] * scale), round(rect.y + point[1] * scale)

    def spot(self, name, widget=None):
        """Where the frontmost spot of this name is."""
        for candidate in [widget] if widget else [placed.widget for placed in reversed(self.panel.layout.placed)]:
            for spot in candidate.hotspots:
                if spot.name == name:
                    return self.pixel(candidate, spot.box.center)
        return None

    def move(self, at):
        return self.send(pygame.MOUSEMOTION, pos=at)

    def press(self, at, button=1):
        self.move(at)
        return self.send(pygame.MOUSEBUTTONDOWN, pos=at, button=button)

    def release(self, at, button=1):
        return self.send(pygame.MOUSEBUTTONUP, pos=at, button=button)

    def click(self, at, widget=None, button=1):
        at = self.spot(at, widget) if isinstance(at, str) else at
        return self.press(at, button), self.release(at, button)

    def drag(self, start, right, down=0):
        self.press(start)
        for step in range(1, 6):
            self.move(at := (start[0] + right * step // 5, start[1] + down * step // 5))
        self.release(at)

    def key(self, key, mod=0):
        taken = self.send(pygame.KEYDOWN, key=key, mod=mod)
        self.send(pygame.KEYUP, key=key, mod=0)
        return taken

    def type(self, text):
        return all([self.key(ord(letter.lower()[0])) & self.send(pygame.TEXTINPUT, text=letter) for letter in text])  # noqa: C419

    def enter(self, key, text):
        row = self.row(key)
        self.click(row.field, row)
        self.type(text)
        self.key(pygame.K_RETURN)
