"""Finds what would spoil a fight on a map that is otherwise valid."""

import math
from collections.abc import Iterator
from itertools import chain, islice

from sandbox.config.game.soldiers import Rules
from sandbox.config.game_file.files import default_game
from sandbox.config.game_file.game import Game
from sandbox.config.messages import shown
from sandbox.config.scenario.actor_spec import ActorSpec, OrderSpec
from sandbox.config.scenario.map_spec import ConsoleSpec, DoorSpec, MapSpec, ObjectSpec, SpawnSpec, TerminalSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.spec import Point
from sandbox.match.reachability import Reachability
from sandbox.match.spawn_placement import with_spawns
from sandbox.world.rays import line_of_sight

_MAX_REPORTED = 50
_JAMB_M = 0.5
"""How far a door's end may be from its wall. No soldier fits through such a gap."""


def map_problems(subject: Scenario | MapSpec, game: Game | None = None) -> list[str]:
    """Return a message for each spawn in a wall, misplaced door, and place that cannot be reached."""
    spec, actors = (subject, []) if isinstance(subject, MapSpec) else (with_spawns(subject).map, subject.actors)
    reach = Reachability(spec, subject.game if isinstance(subject, Scenario) else game or default_game())
    found = chain(
        _starts_inside_walls(reach, actors),
        _misplaced_doors(reach),
        _unreachable_objects(reach, actors),
        _unreachable_orders(reach, actors),
    )
    problems = list(islice(found, _MAX_REPORTED + 1))
    if len(problems) > _MAX_REPORTED:
        problems[-1] = f"there are more problems than these {_MAX_REPORTED}"
    return problems


def _point(at: Point) -> str:
    return f"[{at[0]:g}, {at[1]:g}]"


def _describe(thing: ObjectSpec) -> str:
    name = f"{thing.kind} {shown(thing.name)}" if thing.name else f"the {thing.kind}"
    return f"{name} at {_point(next(iter(thing.places().values())))}"


def _starts_inside_walls(reach: Reachability, actors: list[ActorSpec]) -> Iterator[str]:
    starts = [(_describe(spawn), spawn.at) for spawn in reach.world.map.all(SpawnSpec)]
    starts += [(f"actor {shown(actor.name)} at {_point(actor.at)}", actor.at) for actor in actors if actor.at]
    return (f"{name} is inside a wall; move it to open ground" for name, at in starts if _in_a_wall(reach, at))


def _in_a_wall(reach: Reachability, point: Point) -> bool:
    """On a joint between two walls the distance to each is 0, so look a little to every side."""
    x, y = point
    return all(reach.clearance_at((x + dx, y + dy)) < 0 for dx in (-0.011, 0.013) for dy in (-0.017, 0.007))


def _misplaced_doors(reach: Reachability) -> Iterator[str]:
    for spec, door in zip(reach.world.map.all(DoorSpec), reach.world.doors, strict=True):
        # The door is opened so that the search for the walls beside it does not find the door itself.
        door.wall.open = True
        loose = [end for end in (spec.from_, spec.to) if reach.clearance_at(end) > _JAMB_M]
        covered = _in_a_wall(reach, door.at)
        door.wall.open = False
        if loose:
            yield f"{_describe(spec)} is in no wall: nothing meets it at {' or '.join(map(_point, loose))}"
        elif covered:
            yield f"{_describe(spec)} has a wall across it; leave a gap in the wall for the door"


def _unreachable_objects(reach: Reachability, actors: list[ActorSpec]) -> Iterator[str]:
    spec = reach.world.map
    consoles, terminals = spec.all(ConsoleSpec), spec.all(TerminalSpec)
    spawns = {spawn.at: spawn for spawn in spec.all(SpawnSpec) if not _in_a_wall(reach, spawn.at)}
    starts = {group[0]: _describe(spawns[group[0]]) for group in reach.connected_groups(spawns)}
    names = list(starts.values())
    yield from (f"{name} is cut off: {names[0]} is unreachable from it" for name in names[1:])
    if not starts and (consoles or terminals):
        placed = [actor.at for actor in actors if actor.at]
        anywhere = [group[0] for group in reach.connected_groups(placed) or reach.open_ground()[:1]]
        for thing in (*consoles, *terminals):
            if not any(_can_use(reach, start, thing.at) for start in anywhere):
                yield f"{_describe(thing)} is unreachable from {'where the actors start' if placed else 'open ground'}"
        return
    for console in consoles:
        if barred := [name for start, name in starts.items() if not _can_use(reach, start, console.at)]:
            yield f"{_describe(console)} is unreachable from {barred[0]}, even through locked doors"
    for terminal in terminals:
        if not any(_can_use(reach, start, terminal.at) for start in starts):
            yield f"{_describe(terminal)} is unreachable from every spawn, even through locked doors"


def _can_use(reach: Reachability, start: Point, fixture: Point) -> bool:
    end, world = reach.route_end(start, fixture), reach.world
    return bool(
        end and math.dist(end, fixture) <= world.tuning[Rules].reach_m and line_of_sight(world.walls, *end, *fixture)
    )


def _unreachable_orders(reach: Reachability, actors: list[ActorSpec]) -> Iterator[str]:
    spawns = reach.world.map.all(SpawnSpec)
    for actor in actors:
        if isinstance(order := actor.order, OrderSpec):
            start = actor.at or next(spawn.at for spawn in spawns if spawn.owner in (actor.team, None))
            for goal in filter(None, (order.goto, order.attack, order.defend, *(order.patrol or ()))):
                if not reach.route_end(start, goal):
                    yield f"actor {shown(actor.name)} is ordered to {_point(goal)}, which is unreachable for it"
