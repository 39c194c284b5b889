"""Headless speed and memory, with full bots in a real fight.

python benchmarks/ticks.py rival [SCENARIO]    1,000 bots against MAgent2's battle_v4 (needs the `bench` group)
python benchmarks/ticks.py scaling    200 and 2,000 bots at equal density
python benchmarks/ticks.py soak SCENARIO [--bots N] [--minutes 60]    with a stand-in as the player
"""

import argparse
import math
import resource
import time
from random import Random

import numpy as np

from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.setup import load_setup
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.match import Match

CELL_M = 150
BOTS_A_CELL = 100


def shipped(name, bots, stand_in=None):
    """On the declared defaults, whatever tunables.yaml holds."""
    scenario = load_setup(name, None, None, None, [], bots).scenario.model_copy(update={"stand_in": stand_in})
    return Match(scenario, Tuning(scenario.set, scenario.game))


def run(match, seconds):
    """Milliseconds of each tick, and actor-ticks a second."""
    before, spent = match.summary()["actor_ticks"], []
    for _ in range(round(seconds * TICKS_PER_SECOND)):
        started = time.perf_counter()
        match.step()
        spent.append(time.perf_counter() - started)
    return np.array(spent) * 1000, (match.summary()["actor_ticks"] - before) / sum(spent)


def magent_steps_a_second(steps):
    from magent2.environments import battle_v4

    env, rng = battle_v4.parallel_env(map_size=112, max_cycles=10**6), np.random.default_rng(1)
    env.reset(seed=1)
    choices, made, started = env.action_space(env.agents[0]).n, 0, time.perf_counter()
    for _ in range(steps):
        made += len(env.agents)
        env.step(dict(zip(env.agents, rng.integers(choices, size=len(env.agents)).tolist(), strict=True)))
    return made / (time.perf_counter() - started), made // steps


def rival(options):
    match = shipped(options.scenario, options.bots or 1000)
    run(match, 40)
    ours, theirs, ticks = [], [], []
    # By turns, so that a change in the machine's load falls on both.
    for _ in range(5):
        spent, rate = run(match, 8)
        steps, agents = magent_steps_a_second(300)
        ours.append(rate)
        theirs.append(steps)
        ticks += spent.tolist()
    print(f"Botfeel: {np.median(ours):,.0f} actor-ticks/s")
    print(f"  tick: mean {np.mean(ticks):.2f} ms, p99 {np.percentile(ticks, 99):.2f} ms")
    # A busy host slows MAgent2 more than it slows Botfeel, so anything but its best turn would flatter Botfeel.
    print(f"MAgent2 at its best: {max(theirs):,.0f} agent-steps/s with {agents} agents")
    print(f"ratio {np.median(ours) / max(theirs):.2f}")


def tiled_field(bots):
    """One battlefield of rocks, walls and two spawns for each hundred bots, side by side with no borders."""
    cells, rng, walls, objects = bots // BOTS_A_CELL, Random(1), [], []
    columns = max(n for n in range(1, math.isqrt(cells) + 1) if cells % n == 0)
    for cell in range(cells):
        left, top = cell % columns * CELL_M, cell // columns * CELL_M
        for team, x in (("TR", 35), ("NC", CELL_M - 35)):
            objects.append({"kind": "spawn", "at": (left + x, top + CELL_M / 2), "radius": 12, "owner": team})
        for _ in range(20):
            x, y = left + rng.uniform(10, CELL_M - 10), top + rng.choice((1, -1)) * rng.uniform(16, 62) + CELL_M / 2
            objects.append({"kind": "rock", "at": (x + 4, y), "radius": rng.uniform(0.6, 2)})
            walls.append({"from": (x, y - 3), "to": (x, y + 3), "low": rng.random() < 0.5})
    size = columns * CELL_M, cells // columns * CELL_M
    teams = {"TR": bots // 2, "NC": bots // 2}
    return Match(
        Scenario.model_validate({"map": {"size": size, "walls": walls, "objects": objects}, "teams": teams}), Tuning()
    )


def scaling(_):
    matches = {bots: tiled_field(bots) for bots in (200, 2000)}
    for match in matches.values():
        run(match, 20)
    # By turns, and each for long enough to have the processor's cache to itself.
    turns = [{bots: run(match, 4) for bots, match in matches.items()} for _ in range(10)]
    means = {bots: np.mean([turn[bots][0] for turn in turns]) for bots in matches}
    for bots, mean in means.items():
        alive = np.mean([turn[bots][1] * turn[bots][0].mean() / 1000 for turn in turns])
        print(f"{bots} bots, {alive:.0f} alive: tick {mean:.2f} ms")
    print(f"growth {means[2000] / means[200]:.1f}x")


def soak(options):
    match = shipped(options.scenario, options.bots, "regular")
    for part in range(1, 7):
        spent, _ = run(match, options.minutes * 10)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(
            f"{options.scenario} {options.minutes * part / 6:.0f} min: peak {peak:.0f} MB, tick {spent.mean():.2f} ms"
        )
    summary = match.summary()
    print(f"stuck {summary['stuck'] / (summary['actor_ticks'] / TICKS_PER_SECOND / 6000):.2f} per 100 actor-minutes")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("which", choices=("rival", "scaling", "soak"))
    parser.add_argument("scenario", nargs="?", default="three-way")
    parser.add_argument("--bots", type=int)
    parser.add_argument("--minutes", type=float, default=60)
    given = parser.parse_args()
    {"rival": rival, "scaling": scaling, "soak": soak}[given.which](given)
