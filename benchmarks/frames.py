"""Time whole frames of a real fight at its busiest spot: input, one tick, drawing and the flip.

    python benchmarks/frames.py three-way --bots 400

With no display it draws through SDL's dummy driver, which leaves out only the copy to the screen.
"""

import argparse
import gc
import os
import time
from collections import Counter

import numpy as np
import pygame

from sandbox.cli.options import fight_setup
from sandbox.cli.picture_options import parse_size
from sandbox.config.names import TICK_S, TICKS_PER_SECOND
from sandbox.view.app import window
from sandbox.view.app.application import Application
from sandbox.view.state.session import Session


def busiest(session, seconds):
    """Fight for a while, and return where most hits landed toward the end."""
    hits = []
    for _ in range(round(seconds * TICKS_PER_SECOND)):
        session.step()
        hits += [(event.x, event.y) for event in session.take_events() if event.event == "hit"]
    places = np.array(hits[-500:] or [np.divide(session.stage.map.size, 2)])
    near = np.linalg.norm(places[:, None] - places, axis=2) < 30
    return tuple(places[near[near.sum(axis=1).argmax()]].mean(axis=0))


def time_components(app, spent, clock):
    def timed(name, call):
        def wrapper(*arguments):
            started = clock()
            call(*arguments)
            spent[name] += clock() - started

        return wrapper

    for component in app.active:
        for method in ("update", "draw", "draw_over"):
            setattr(component, method, timed(type(component).__name__, getattr(component, method)))
    app.state.shown.advance = timed("(simulation)", app.state.shown.advance)


def options():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("scenario", nargs="?", default="three-way")
    parser.add_argument("--bots", type=int, default=400)
    parser.add_argument("--size", type=parse_size, default="1600x900")
    parser.add_argument("--after", type=float, default=40, help="seconds of fight before the timing starts")
    parser.add_argument("--frames", type=int, default=1200)
    parser.add_argument("--zoom", type=float, help="pixels to the metre at a height of 900")
    parser.add_argument("--press", nargs="*", default=[], metavar="ACTION", help="such as show_all, cones or panel")
    parser.add_argument("--cpu", action="store_true", help="add up the processor time of all threads")
    parser.add_argument("--layers", action="store_true", help="also print what each component costs")
    parser.add_argument("--picture", help="save the last frame")
    return parser.parse_args()


def main(given):
    if not window.has_display():
        pygame.display.quit()
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    # The collector is set up as `botfeel play` has it.
    gc.set_threshold(50_000)
    session = Session(fight_setup(given.scenario, bots=given.bots))
    spot, world = busiest(session, given.after), session.match.world
    if player := session.match.player:
        player.body.invulnerable = True
        session.match.mode.roster.spawn(player, spot, 0)
    opened = window.open_window(given.size)
    app = Application(session, opened.get_surface().size)
    gc.freeze()
    app.parts.camera.zoom = given.zoom or app.parts.camera.zoom
    for action in given.press:
        app.act(action)
    for _ in range(TICKS_PER_SECOND):
        window.run_frame(app, opened, TICK_S)

    clock, spent, took, shown = time.process_time if given.cpu else time.perf_counter, Counter(), [], []
    time_components(app, spent, clock)
    for frame in range(given.frames):
        # The mouse circles, so the camera keeps moving over new ground.
        turn = np.array([np.cos(frame / 90), np.sin(frame / 90)])
        at = tuple(np.rint(np.multiply(app.display.viewport.size, 0.5 + 0.35 * turn)).astype(int).tolist())
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0)))
        started = clock()
        window.run_frame(app, opened, TICK_S)
        took.append(1000 * (clock() - started))
        shown.append((app.scene.shown & app.scene.bodies["alive"]).sum())
    if given.picture:
        pygame.image.save(opened.get_surface(), given.picture)
    app.close()

    print(f"{given.scenario}, {len(world.actors)} actors, {np.mean(shown):.0f} in the picture, {app.display.size}")
    print(f"frame: mean {np.mean(took):.2f} ms, p99 {np.percentile(took, 99):.2f} ms, worst {max(took):.1f} ms")
    for name, seconds in spent.most_common() if given.layers else [("(simulation)", spent["(simulation)"])]:
        print(f"  {name:20}{1000 * seconds / given.frames:6.2f} ms")


if __name__ == "__main__":
    main(options())
