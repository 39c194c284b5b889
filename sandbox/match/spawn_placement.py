"""Gives a spawn to each team that needs one and has none, so that any map is playable."""

import logging
import math

from sandbox.config.errors import InputError
from sandbox.config.scenario.game_names import Team
from sandbox.config.scenario.map_spec import ConsoleSpec, SpawnSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.spec import Point
from sandbox.match.reachability import Reachability

_RADIUS_M = 5.0
_ROOMY_M = 3.0
_MAX_LANDMARKS = 20
_ENCLOSED = 0.8
_LEAST_SHARE = 0.08
"""Of the largest region. A smaller one is a closet, or the inside of an obstacle that was drawn as its outline."""


def with_spawns(scenario: Scenario) -> Scenario:
    """Return the scenario with its missing spawns placed far apart on connected ground, the same for any seed."""
    teams = teams_without_spawns(scenario)
    if not teams:
        return scenario
    reach, placed = Reachability(scenario.map, scenario.game), dict[Team, Point]()
    for team in teams:
        taken = [spawn.at for spawn in scenario.map.all(SpawnSpec)] + list(placed.values())
        rivals = [actor.at for actor in scenario.actors if actor.at and scenario.game.are_hostile(actor.team, team)]
        landmarks = taken + rivals + [console.at for console in scenario.map.all(ConsoleSpec)]
        ground = _best_ground(reach, team, landmarks[:_MAX_LANDMARKS])
        away_from = (taken + rivals)[:_MAX_LANDMARKS] or [_middle(ground)]
        placed[team] = max(ground, key=lambda point: min(math.dist(point, other) for other in away_from))
    where = " and ".join(f"{team} at [{x:g}, {y:g}]" for team, (x, y) in placed.items())
    logging.getLogger("botfeel").warning("the map has no spawn for %s; placed %s", " or ".join(teams), where)
    spawns = [SpawnSpec(kind="spawn", at=at, radius=_RADIUS_M, owner=team, site="none") for team, at in placed.items()]
    completed = scenario.map.model_copy(update={"objects": [*scenario.map.objects, *spawns]})
    return scenario.model_copy(update={"map": completed})


def teams_without_spawns(scenario: Scenario) -> list[Team]:
    needing_spawn = {team for team, bots in scenario.teams.items() if bots}
    needing_spawn |= {actor.team for actor in scenario.actors if actor.at is None}
    # A spawn that nobody owns serves all, unless it waits for a console to be taken.
    owners = {spawn.owner for spawn in scenario.map.all(SpawnSpec) if spawn.owner}
    if needing_spawn <= owners or _has_common_spawn(scenario):
        return []
    return sorted(needing_spawn - owners, key=list(scenario.game.teams).index)


def _has_common_spawn(scenario: Scenario) -> bool:
    return any(spawn.owner is None for spawn in scenario.map.all(SpawnSpec)) and any(
        room.owner is None and room.site is None for room in Reachability(scenario.map, scenario.game).world.spawns
    )


def _best_ground(reach: Reachability, team: Team, landmarks: list[Point]) -> list[Point]:
    """Return the more open points of the region that reaches the most landmarks, or else the most playable."""
    groups = reach.open_ground(team, reach.world.map.playable) or reach.open_ground(team)
    if not groups:
        raise InputError(f"the map has no spawn for {team}, and no open ground to put one on")
    # The margin around a walled level may be larger than the level, but it looks out on the map's edge.
    enclosure = {point: reach.enclosure(point) for group in groups for point in group}

    def merit(group: list[Point]) -> tuple[int, float]:
        usual = sum(enclosure[point] for point in group) / len(group)
        playable = len(group) * (0.05 + usual) ** 2 if len(group) >= _LEAST_SHARE * len(groups[0]) else 0
        return sum(bool(reach.route_end(group[0], mark)) for mark in landmarks), playable

    ground = max(groups, key=merit)
    # An exit may join a level to its margin.
    indoors = [point for point in ground if enclosure[point] >= _ENCLOSED]
    ground = indoors if len(indoors) >= len(ground) / 3 else ground
    room = {point: reach.clearance_at(point, _ROOMY_M) for point in ground}
    usual = sorted(room.values())[len(room) // 2]
    return [point for point in ground if room[point] >= usual]


def _middle(points: list[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)
