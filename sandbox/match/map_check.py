"""Finds what would spoil a fight on a map that is otherwise valid."""

import math
from collections.abc import Iterator
from itertools import chain, islice

from sandbox.config.game.soldiers import Rules
from sandbox.config.scenario.map_spec import ConsoleSpec, DoorSpec, MapSpec, ObjectSpec, SpawnSpec, TerminalSpec
from sandbox.config.scenario.scenario_spec import ActorSpec, OrderSpec, Scenario
from sandbox.config.spec import Point
from sandbox.config.wording import shown
from sandbox.match.spawn_placing import with_spawns
from sandbox.match.survey import Survey
from sandbox.world.rays import in_the_open

_MAX_REPORTED = 50
_JAMB_M = 0.5
"""How far a door's end may be from its wall; no soldier fits through that."""


def map_problems(subject: Scenario | MapSpec) -> list[str]:
    spec, actors = (subject, []) if isinstance(subject, MapSpec) else (with_spawns(subject).map, subject.actors)
    survey = Survey(spec)
    found = chain(
        _walled_in(survey, actors), _stray_doors(survey), _out_of_reach(survey, actors), _orders(survey, actors)
    )
    problems = list(islice(found, _MAX_REPORTED + 1))
    if len(problems) > _MAX_REPORTED:
        problems[-1] = f"there are more problems than these {_MAX_REPORTED}"
    return problems


def _point(at: Point) -> str:
    return f"[{at[0]:g}, {at[1]:g}]"


def _called(thing: ObjectSpec) -> str:
    name = f"{thing.kind} {shown(thing.name)}" if thing.name else f"the {thing.kind}"
    return f"{name} at {_point(next(iter(thing.places().values())))}"


def _walled_in(survey: Survey, actors: list[ActorSpec]) -> Iterator[str]:
    starts = [(_called(spawn), spawn.at) for spawn in survey.world.map.all(SpawnSpec)]
    starts += [(f"actor {shown(actor.name)} at {_point(actor.at)}", actor.at) for actor in actors if actor.at]
    return (f"{name} is inside a wall; move it to open ground" for name, at in starts if _in_a_wall(survey, at))


def _in_a_wall(survey: Survey, point: Point) -> bool:
    """On a joint between two walls the distance to each is 0, so look a little to every side."""
    x, y = point
    return all(survey.room_at((x + dx, y + dy)) < 0 for dx in (-0.011, 0.013) for dy in (-0.017, 0.007))


def _stray_doors(survey: Survey) -> Iterator[str]:
    for spec, door in zip(survey.world.map.all(DoorSpec), survey.world.doors, strict=True):
        # Open, it is not in the way of the search for what is beside it.
        door.wall.open = True
        loose = [end for end in (spec.from_, spec.to) if survey.room_at(end) > _JAMB_M]
        covered = _in_a_wall(survey, door.at)
        door.wall.open = False
        if loose:
            yield f"{_called(spec)} is in no wall: nothing meets it at {' or '.join(map(_point, loose))}"
        elif covered:
            yield f"{_called(spec)} has a wall across it; leave a gap in the wall for the door"


def _out_of_reach(survey: Survey, actors: list[ActorSpec]) -> Iterator[str]:
    spec = survey.world.map
    consoles, terminals = spec.all(ConsoleSpec), spec.all(TerminalSpec)
    spawns = {spawn.at: spawn for spawn in spec.all(SpawnSpec) if not _in_a_wall(survey, spawn.at)}
    starts = {group[0]: _called(spawns[group[0]]) for group in survey.groups(spawns)}
    names = list(starts.values())
    yield from (f"{name} is cut off: {names[0]} is unreachable from it" for name in names[1:])
    if not starts and (consoles or terminals):
        placed = [actor.at for actor in actors if actor.at]
        anywhere = [group[0] for group in survey.groups(placed) or survey.open_ground()[:1]]
        for thing in (*consoles, *terminals):
            if not any(_can_use(survey, start, thing.at) for start in anywhere):
                yield f"{_called(thing)} is unreachable from {'where the actors start' if placed else 'open ground'}"
        return
    for console in consoles:
        if barred := [name for start, name in starts.items() if not _can_use(survey, start, console.at)]:
            yield f"{_called(console)} is unreachable from {barred[0]}, even through locked doors"
    for terminal in terminals:
        if not any(_can_use(survey, start, terminal.at) for start in starts):
            yield f"{_called(terminal)} is unreachable from every spawn, even through locked doors"


def _can_use(survey: Survey, start: Point, fixture: Point) -> bool:
    end, world = survey.arrival(start, fixture), survey.world
    return bool(
        end and math.dist(end, fixture) <= world.tuning[Rules].reach_m and in_the_open(world.walls, *end, *fixture)
    )


def _orders(survey: Survey, actors: list[ActorSpec]) -> Iterator[str]:
    spawns = survey.world.map.all(SpawnSpec)
    for actor in actors:
        if isinstance(order := actor.order, OrderSpec):
            start = actor.at or next(spawn.at for spawn in spawns if spawn.owner in (actor.team, None))
            for goal in filter(None, (order.goto, order.attack, order.defend, *(order.patrol or ()))):
                if not survey.arrival(start, goal):
                    yield f"actor {shown(actor.name)} is ordered to {_point(goal)}, which is unreachable for it"
