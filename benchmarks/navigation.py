"""Bots walk the Moving AI benchmark problems: do they arrive, and how far do they walk against the optimum?

python benchmarks/navigation.py FOLDER [--goals N]
"""

import argparse
import math
import statistics
from dataclasses import dataclass
from pathlib import Path

from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.map_files import load_map
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.spec import Point
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.match import Match

MAPS = ("arena", "brc202d", "den312d", "den520d", "lak303d", "ost003d")
MAX_RATIO = 1.15
# A bot stops a metre short, and that would flatter it most on the shortest problems.
_SHORTEST_M = 5.0
_SLOWEST_M_S = 3.0


@dataclass
class Problem:
    start: Point
    goal: Point
    optimum: float


@dataclass
class Walk:
    arrived: bool
    ratio: float
    """Metres walked, plus any left to the goal, over the published optimum."""
    stuck: int


def sample_problems(path: Path, count: int) -> list[Problem]:
    """Evenly through a `.scen` file, which runs from short to long."""
    rows = [[float(field) for field in line.split()[4:]] for line in path.read_text().splitlines()[1:] if line.strip()]
    problems = [Problem((x + 0.5, y + 0.5), (to_x + 0.5, to_y + 0.5), best) for x, y, to_x, to_y, best in rows]
    problems = [problem for problem in problems if problem.optimum >= _SHORTEST_M]
    count = min(count, len(problems))
    return [problems[int((n + 0.5) * len(problems) / count)] for n in range(count)]


def walk(map_path: Path, problems: list[Problem], seed: int = 1) -> list[Walk]:
    """All at once, so they also meet each other on the way."""
    actors = [
        {"name": f"bot{n}", "team": "TR", "at": problem.start, "order": {"goto": problem.goal}}
        for n, problem in enumerate(problems)
    ]
    match = Match(Scenario.model_validate({"map": load_map(map_path), "actors": actors, "seed": seed}), Tuning())
    match.step()
    names = [actor["name"] for actor in actors]
    going = {name: match.world.named[name].body for name in names}
    places = {name: problem.start for name, problem in zip(names, problems, strict=True)}
    metres, stuck = dict.fromkeys(names, 0.0), dict.fromkeys(names, 0)
    for _ in range(int((20 + max(problem.optimum for problem in problems) / _SLOWEST_M_S) * TICKS_PER_SECOND)):
        events = match.step()
        for name, body in going.items():
            metres[name] += math.dist(places[name], (body.x, body.y))
            places[name] = body.x, body.y
        for event in events:
            if event.event == "arrive":
                del going[event.actor]
            elif event.event == "stuck":
                stuck[event.actor] += 1
        if not going:
            break
    return [
        Walk(name not in going, (metres[name] + math.dist(places[name], problem.goal)) / problem.optimum, stuck[name])
        for name, problem in zip(names, problems, strict=True)
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="holds each map's .map and .map.scen files")
    parser.add_argument("--goals", type=int, default=100, help="problems sampled on each map")
    parser.add_argument("--together", type=int, default=20, help="bots on a map at once")
    options = parser.parse_args()
    print("| Map | Arrived | Walked / optimum, mean | Worst | Stuck |\n|---|---|---|---|---|")
    passed = True
    for name in MAPS:
        problems = sample_problems(options.folder / f"{name}.map.scen", options.goals)
        rounds = math.ceil(len(problems) / options.together)
        walks = [one for n in range(rounds) for one in walk(options.folder / f"{name}.map", problems[n::rounds], n + 1)]
        arrived, ratios = sum(one.arrived for one in walks), [one.ratio for one in walks]
        mean, stuck = statistics.mean(ratios), sum(one.stuck for one in walks)
        print(f"| {name} | {arrived} of {len(walks)} | {mean:.3f} | {max(ratios):.2f} | {stuck} |", flush=True)
        passed &= arrived == len(walks) and mean <= MAX_RATIO
    return 0 if passed else 1


if __name__ == "__main__":
    raise SystemExit(main())
