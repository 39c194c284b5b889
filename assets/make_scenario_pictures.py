"""Makes the menu's pictures: python assets/make_scenario_pictures.py [NAME...]"""

import sys

import pygame

import sandbox.modes  # noqa: F401
from sandbox.config.names import TICK_S
from sandbox.config.scenario.scenario_files import demo_scenarios, load_scenario, shipped_scenarios
from sandbox.config.scenario.setup import FightSetup
from sandbox.core.events.common import Shot
from sandbox.view.app.offscreen import OffscreenView
from sandbox.view.render.paint import new_canvas
from sandbox.view.state.session import Session
from sandbox.view.tools.menu.catalogue import PICTURE_SIZE, picture_path

SIZE = (768, 432)
LATEST_S = 30
EVERY_TICKS = 20


def busiest_moment(setup: FightSetup) -> int:
    """The tick that ends the third of a second with the most shots; with none, the middle of the run."""
    session, ticks = Session(setup), round(min(setup.scenario.seconds, LATEST_S) / TICK_S)
    shots = {ticks // 2: 0}
    for tick in range(1, ticks + 1):
        session.step()
        if tick % EVERY_TICKS == 0:
            shots[tick] = sum(isinstance(event, Shot) for event in session.take_events())
    return max(shots, key=shots.__getitem__)


def picture(setup: FightSetup) -> pygame.Surface:
    """Without the HUD, whose words could not be read at this size."""
    moment, session = busiest_moment(setup), Session(setup)
    for _ in range(moment - 240):
        session.step()
    session.take_events()
    view = OffscreenView(session, SIZE)
    view.active = view.parts.world
    while session.match.tick < moment:
        session.step()
        view.update(TICK_S)
    view.draw(canvas := new_canvas(SIZE))
    return pygame.transform.smoothscale(canvas, PICTURE_SIZE)


if __name__ == "__main__":
    paths = shipped_scenarios() | demo_scenarios()
    for name in sys.argv[1:] or paths:
        scenario = load_scenario(paths[name])
        picture_path(name).parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(picture(FightSetup(scenario, scenario_set=scenario.set)), picture_path(name))
        print(picture_path(name))
