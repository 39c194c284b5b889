"""A leader's choice of where to attack and defend. It goes by the map, and by where its own side has died."""

import math
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from sandbox.config.spec import Point
from sandbox.modes.conquest.spec import Commanding
from sandbox.world.point_index import PointIndex
from sandbox.world.things import Console
from sandbox.world.world import World

MINOR_SHARE = 0.1
"""A task with less is a token garrison."""


class Task(NamedTuple):
    """A place to attack or defend, and the share of the force that is sent there."""

    kind: Literal["attack", "defend"]
    place: str
    at: Point
    share: float


def make_plan(
    world: World, team: str, deaths: Sequence[Point], weights: Mapping[str, float], rules: Commanding
) -> list[Task]:
    """Tasks whose shares add up to 1, the most urgent first. A site's weight divides the distance to it."""
    defences = [task for console in world.consoles if (task := _defence(console, team, deaths, rules))]
    defences.sort(key=lambda task: -task.share)
    targets = _targets(world, team, weights, rules)
    defended = sum(task.share for task in defences)
    if not targets:
        return [task._replace(share=task.share / defended if defended else 1 / len(defences)) for task in defences]
    scale = min((1 - rules.least_attack) / defended, 1) if defended else 1
    attacking, second = 1 - defended * scale, rules.second_front if len(targets) > 1 else 0
    attacks = [
        Task("attack", console.name, console.at, attacking * share)
        for console, share in zip(targets, (1 - second, second), strict=False)
    ]
    return [task for task in [*(t._replace(share=t.share * scale) for t in defences), *attacks] if task.share > 0]


def _defence(console: Console, team: str, deaths: Sequence[Point], rules: Commanding) -> Task | None:
    if team not in (console.owner, console.hacked_by):
        return None
    fought_over = sum(math.dist(at, console.at) < rules.site_m for at in deaths) >= rules.fight_deaths
    share = rules.rescue if console.hacked_by else rules.relief if fought_over else rules.garrison
    return Task("defend", console.name, console.at, share)


def _targets(world: World, team: str, weights: Mapping[str, float], rules: Commanding) -> list[Console]:
    homes = PointIndex((spawn.at, spawn.at) for spawn in world.spawns if spawn.owner == team)

    def cost(console: Console) -> float:
        home = homes.nearest(console.at) or (0.0, 0.0)
        walk = math.dist(home, console.at) * (rules.tower_distance if console.tower else 1)
        return walk / weights.get(console.name, 1)

    return sorted((c for c in world.consoles if not {c.owner, c.hacked_by} & world.game.allies[team]), key=cost)


def describe(plan: Sequence[Task], force: int) -> str:
    """The main tasks in words; garrisons of one or two go unsaid."""
    told = sorted(plan, key=lambda task: (task.kind, -task.share))
    parts = [f"{task.kind} {task.place} with {round(task.share * force)}" for task in told if task.share >= MINOR_SHARE]
    text = ", ".join(parts or ["hold what we have"])
    return f"{text[0].upper()}{text[1:]}."
