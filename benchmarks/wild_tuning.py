"""Fights under any tunables that their ranges allow, changed at any tick, while the player does anything.

Exits 1 if one raises, holds a number that is not finite, or has a body inside a wall. A seed decides the whole fight.

python benchmarks/wild_tuning.py [FIRST_SEED LAST_SEED]
"""

import json
import math
import sys
import traceback
from functools import cache
from random import Random

import numpy as np

from sandbox.config.names import TICKS_PER_SECOND, VOICE_CODES
from sandbox.config.scenario.scenario_files import demo_scenarios, load_scenario, shipped_scenarios
from sandbox.config.tunables.sections import SECTIONS
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.inputs import Act, Control, Tune
from sandbox.match.match import Match
from sandbox.world.bodies import Use
from sandbox.world.walls import clearance

SECONDS, MAX_PER_TEAM, CHECK_EVERY_TICKS = 40, 10, 5
FULL_SCENARIOS = [name for name in shipped_scenarios() if name not in demo_scenarios()]
_load = cache(load_scenario)


def wild_number(rng, low, high, whole=False):
    """Mostly an end of the range, or a hair inside one."""
    hair = (high - low) * rng.choice([1e-300, 1e-9, 1e-3])
    number = rng.choice([low, low, low, high, high, low + hair, high - hair, rng.uniform(low, high)])
    return round(number) if whole else number


def wild_value(rng, tunable):
    def number():
        return wild_number(rng, tunable.low, tunable.high, tunable.whole)

    if tunable.kind == "pair":
        return sorted([number(), number()])
    if tunable.kind == "curve":
        return [(x, number()) for x in sorted({wild_number(rng, *tunable.over[:2]) for _ in range(rng.randint(1, 5))})]
    return number() if tunable.kind == "number" else rng.choice(tunable.choices or [False, True])


def wild_changes(rng, share, tunables):
    """New values for about this share of all keys, and for some class and team overrides."""
    keys = [key for key in tunables.defaults if rng.random() < share]
    scoped = [f"{rng.choice(tunables.prefixes)}.{key}" for key in keys if key in tunables and tunables[key].per_bot]
    changes = {key: wild_value(rng, tunables.find(key)) for key in keys + scoped[::3]}
    # Chance alone would never set a whole section of shares to zero.
    ends = {section: rng.choice(["low", "low", "high"]) for section in SECTIONS if rng.random() < share / 2}
    for key, tunable in tunables.items():
        if (end := ends.get(key.split(".")[0])) and tunable.kind not in ("switch", "choice"):
            changes[key] = getattr(tunable, end)
    return changes


def wild_play(rng, match):
    x, y = (rng.uniform(0, side) for side in match.world.map.size)
    if match.mode.actions and rng.random() < 0.15:
        return Act(rng.choice(match.mode.actions).name, x, y)
    return Control(
        rng.uniform(-1, 1), rng.uniform(-1, 1), rng.uniform(-math.pi, math.pi), rng.choice([0, 5, 40, 400]),
        fire=rng.random() < 0.5, crouch=rng.random() < 0.2, use=Use.NEAREST if rng.random() < 0.4 else Use.NOTHING,
        reload=rng.random() < 0.1, throw=rng.random() < 0.1, switch=rng.randint(0, 4),
        say=rng.randint(1, len(VOICE_CODES)) if rng.random() < 0.2 else 0,
    )  # fmt: skip


def check_state(match):
    world, motor = match.world, match.bot_manager.motor
    bodies = world.bodies.array
    for table in (world.bodies, world.commands, world.bullets, world.grenades, world.noises):
        rows = table.array
        for name in rows.dtype.names if len(rows) else ():
            # A body that was never hurt was hurt at minus infinity.
            if rows.dtype[name].kind == "f" and name != "hurt_at":
                assert math.isfinite(rows[name].sum()), f"a {table.kind.__name__}'s {name} is not finite"
    for table in (
        motor.locomotions,
        motor.aim_states,
        motor.stances,
        motor.suppressions,
        match.bot_manager.senses.perceptions,
    ):
        for name in table.array.dtype.names if match.tick % TICKS_PER_SECOND == 0 else ():
            if table.array.dtype[name].kind == "f":
                assert not np.isnan(table.array[name]).any(), f"a {table.kind.__name__}'s {name} is NaN"
    for handle in bodies["solid"].nonzero()[0].tolist():
        mover = world.movers[handle]
        assert clearance(world.walls, *mover.at, 1.0, True)[0] > 0, f"{mover.name} is inside a wall at {mover.at}"


def wild_fight(name, seed, seconds=SECONDS):
    """Raises at the first fault. Wholly wild values soon end a fight, so most seeds change only some keys."""
    rng, scenario = Random(f"{name} {seed}"), _load(name)
    teams = {team: min(count, MAX_PER_TEAM) for team, count in scenario.teams.items()}
    scenario = scenario.model_copy(update={"seed": seed, "teams": teams})
    share = rng.choice([0.03, 0.1, 0.3, 1])
    match = Match(
        scenario,
        Tuning(scenario.set | wild_changes(rng, rng.choice([0, share]), scenario.game.tunables), scenario.game),
    )
    for _ in range(round(min(seconds, scenario.seconds) * TICKS_PER_SECOND)):
        inputs = [wild_play(rng, match)] if rng.random() < 0.03 else []
        if rng.random() < 1 / (4 * TICKS_PER_SECOND):
            inputs += [Tune(key, None) for key in match.tuning.changes if rng.random() < 0.4]
            inputs += [Tune(key, value) for key, value in wild_changes(rng, share / 2, scenario.game.tunables).items()]
        for event in match.step(inputs):
            if event.event != "tune":
                json.dumps(event.as_dict(), allow_nan=False)
        if match.tick % CHECK_EVERY_TICKS == 0:
            check_state(match)
        if match.tick % TICKS_PER_SECOND == 0:
            match.mode.status(), match.mode.series(), [match.mode.marks(o) for o in ("", *match.mode.overlays)]
    return match


def main(first=1, last=200):
    """Odd seeds take the full scenarios in turn, and even ones the demos of single behaviours."""
    faults = 0
    for seed in range(first, last + 1):
        names = FULL_SCENARIOS if seed % 2 else list(demo_scenarios())
        name = names[seed // 2 % len(names)]
        try:
            wild_fight(name, seed)
        except Exception:
            faults += 1
            print(f"{name}, seed {seed}:\n{traceback.format_exc(limit=-3)}", flush=True)
    print(f"{faults} faults in {last - first + 1} fights")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
