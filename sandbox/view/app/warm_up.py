"""Compiles the kernels before the window shows a fight, so that the first shot or grenade does not freeze it."""

import numpy as np

from sandbox.blunders.shots import compile_kernels
from sandbox.config.names import TICK_S, TICKS_PER_SECOND
from sandbox.config.scenario.scenario_files import parse_scenario
from sandbox.config.scenario.setup import FightSetup
from sandbox.core.jit import KERNELS, compile_ahead
from sandbox.nav.navigator import Navigator, Route
from sandbox.nav.tactical_points import find_vantage_point
from sandbox.nav.tactical_routes import Hazards, safer_route
from sandbox.view.app.offscreen import OffscreenView
from sandbox.view.capture.framing import Framing
from sandbox.view.render.paint import new_canvas
from sandbox.view.state.session import Session
from sandbox.world.reach import nearest_use

_REHEARSAL = """
game:
  teams: {west: {}, east: {}}
map:
  size: [70, 40]
  areas: [{from: [0, 0], to: [70, 40]}]
  walls: [{from: [35, 0], to: [35, 12]}, {from: [35, 16], to: [35, 22]}, {from: [25, 25], to: [25, 30], low: true}]
  objects:
    - {kind: door, from: [35, 12], to: [35, 16], owner: east}
    - {kind: terminal, at: [30, 21]}
    - {kind: console, at: [50, 8], owner: east}
    - {kind: vehicle, model: lightning, at: [31, 26], owner: west}
    - {kind: spawn, at: [15, 20], owner: west}
    - {kind: spawn, at: [55, 20], owner: east}
teams: {west: 12, east: 12}
actors:
  - {name: you, team: west, control: player, at: [31, 20], invulnerable: true}
  - {name: other, team: west, control: dummy, stand_in: regular, at: [20, 30]}
script: [{t: 0, actor: you, throw_at: [50, 30]}]
"""
_REHEARSAL_S = 15


def is_compiling() -> bool:
    """Whether this start has found a kernel missing from the cache."""
    return any(kernel.stats.cache_misses for kernel in KERNELS)


def compiled_share() -> float:
    return sum(bool(kernel.signatures) for kernel in KERNELS) / len(KERNELS)


def warm_up() -> None:
    """Play a small fight off screen, unless every kernel that it needs is in the cache."""

    compile_ahead(rehearse)


def rehearse() -> None:
    """Play and draw a fight that calls every kernel."""
    canvas = new_canvas((320, 200))
    session = Session(FightSetup(parse_scenario(_REHEARSAL)))
    view = OffscreenView(session, canvas.size, Framing(show_all=False))
    view.parts.minimap.large = True
    for tick in range(_REHEARSAL_S * TICKS_PER_SECOND):
        session.step()
        if tick % 30 == 0:
            view.update(30 * TICK_S)
            view.draw(canvas)
    # The fight may not have come to these.
    compile_kernels(session.stage.walls)
    world = session.match.world
    nav, actor = Navigator(world), world.actors[0]
    senses = session.match.bot_manager.senses
    senses.can_see(actor, (actor.at[0] + 5, actor.at[1]))
    list(senses.incoming_rockets(actor))
    nearest_use(world, actor)
    bot = next(iter(session.match.bot_manager.bots.values()))
    bot.map.cover_from((0.0, 0.0), 1.0)
    bot.map.is_hidden(bot.at, (0.0, 0.0))
    bot.map.has_shot_from(bot.at, (0.0, 0.0))
    in_view = Hazards(np.array([[20.0, 10.0, 1.0]]), np.zeros((0, 4)))
    safer_route(nav, actor.team, (10.0, 5.0), Route([(20.0, 5.0)], 10.0, []), in_view)
    find_vantage_point(nav, actor.at, (0.0, 0.0), 1.0, 1)
