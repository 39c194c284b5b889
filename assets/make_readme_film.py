"""Films the README's picture: the real window, with a scripted mouse that fights and then drags the FOV slider."""

import os
import tempfile
from fractions import Fraction
from pathlib import Path

import av
import pygame

from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.config.scenario.setup import FightSetup
from sandbox.view.app.application import Application
from sandbox.view.render.paint import new_canvas
from sandbox.view.state.session import Session

FILM = Path(__file__).parents[1] / "docs" / "pictures" / "tuning.gif"
WINDOW, SIZE, FPS = (1600, 900), (1024, 576), 12
SEED, START_S, STAND_AT = 1, 9, (147, 80)
AIM, SLIDER, WIDE, NARROW = (800, 400), (1311, 177), (1375, 177), (1285, 177)
# Seconds, where the mouse ends up, and whether its button is down.
MOVES = (
    (1.5, AIM, False), (1, AIM, True), (0.75, SLIDER, False), (2, WIDE, True), (1.25, WIDE, True),
    (1.5, NARROW, True), (0.5, NARROW, True), (0.75, SLIDER, True),
)  # fmt: skip


def open_application(scratch):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", XDG_DATA_HOME=scratch)
    os.environ["BOTFEEL_SETTINGS"] = f"{scratch}/settings.yaml"
    pygame.display.init()
    scenario = load_scenario("base-assault")
    player = scenario.actors[0].model_copy(update={"at": STAND_AT, "invulnerable": True})
    scenario = scenario.model_copy(update={"seed": SEED, "actors": [player]})
    app = Application(Session(FightSetup(scenario, scenario_set=scenario.set)), WINDOW)
    app.act("hints")
    app.act("show_all")
    app.handle(pygame.Event(pygame.MOUSEMOTION, pos=AIM, rel=(0, 0), buttons=(0, 0, 0)))
    for _ in range(START_S * FPS):
        advance(app)
    # A camera that stays put keeps the film small.
    app.parts.camera.update = lambda scene: None
    return app


def advance(app):
    for _ in range(60 // FPS):
        app.state.shown.advance(1 / 60)
        app.update(1 / 60)


def pictures(app):
    window, at, held = new_canvas(WINDOW), pygame.Vector2(AIM), False
    for seconds, goal, down in MOVES:
        if down != held:
            kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
            app.handle(pygame.Event(kind, pos=(int(at.x), int(at.y)), button=1))
        start, held, frames = at, down, round(seconds * FPS)
        for frame in range(frames):
            at = start.smoothstep(goal, (frame + 1) / frames)
            place = int(at.x), int(at.y)
            app.handle(pygame.Event(pygame.MOUSEMOTION, pos=place, rel=(0, 0), buttons=(down, 0, 0)))
            advance(app)
            app.draw(window)
            if goal != AIM:
                arrow = [at + offset for offset in ((0, 0), (0, 24), (7, 18), (17, 17))]
                pygame.draw.polygon(window, "white", arrow)
                pygame.draw.aalines(window, "black", True, arrow)
            yield pygame.surfarray.array3d(pygame.transform.smoothscale(window, SIZE)).swapaxes(0, 1).copy()


def save(frames):
    """One palette for the whole film, so that the encoder stores only the pixels that change."""
    graph = av.filter.Graph()
    source = graph.add_buffer(width=SIZE[0], height=SIZE[1], format=av.VideoFormat("rgb24"), time_base=Fraction(1, FPS))
    split, choose, use = graph.add("split"), graph.add("palettegen"), graph.add("paletteuse", "dither=none")
    graph.link_nodes(source, split, use, graph.add("buffersink"))
    split.link_to(choose, 1)
    choose.link_to(use, 0, 1)
    graph.configure()
    for number, pixels in enumerate(frames):
        frame = av.VideoFrame.from_ndarray(pixels, "rgb24")
        frame.pts = number
        graph.vpush(frame)
    graph.vpush(None)
    with av.open(FILM, "w") as film:
        stream = film.add_stream("gif", FPS, width=SIZE[0], height=SIZE[1], pix_fmt="pal8")
        for _ in frames:
            film.mux(stream.encode(graph.vpull()))
        film.mux(stream.encode())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        shown = open_application(folder)
        save(list(pictures(shown)))
        shown.close()
