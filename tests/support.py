"""What scenario tests share."""

import math
from collections import namedtuple
from pathlib import Path
from textwrap import dedent

import pytest

from sandbox.config.game_file.files import default_game
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.scenario_files import load_scenario, parse_scenario
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.logs import TRACE_COLUMNS, TRACE_EVERY_TICKS, trace_rows
from sandbox.match.match import Match

TraceRow = namedtuple("TraceRow", TRACE_COLUMNS)

GAME = default_game()

SHARED = Path(__file__).resolve().parents[2] / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the public test maps are not in ../shared")


class Fight:
    """A match with its events and its trace kept, to be asked about."""

    def __init__(self, match):
        self.match, self.world, self.log, self.rows = match, match.world, [], []

    def run(self, seconds, each_tick=None):
        """`each_tick(fight)` may return inputs."""
        for _ in range(round(seconds * TICKS_PER_SECOND)):
            self.step(*((each_tick and each_tick(self)) or ()))
        return self

    def step(self, *inputs):
        self.log += self.match.step(inputs)
        if self.match.tick % TRACE_EVERY_TICKS == 0:
            self.rows += map(TraceRow._make, trace_rows(self.match))

    def events(self, kind, /, **fields):
        """Fields go by attribute: `from_`, `class_`."""
        return [e for e in self.log if e.event == kind and all(getattr(e, k) == v for k, v in fields.items())]

    def first(self, kind, /, **fields):
        return next(iter(self.events(kind, **fields)), None)

    def states(self, actor):
        return [event.to for event in self.events("state", actor=actor)]

    def trace(self, actor, start=0, end=math.inf):
        return [row for row in self.rows if row.actor == actor and start <= row.t <= end]

    def __getitem__(self, name):
        return self.world.named[name]

    def perception(self, name):
        return self.match.bot_manager.senses.perceptions[self[name].handle]

    def aim_state(self, name):
        return self.match.bot_manager.motor.aim_states[self[name].handle]

    def bot(self, name):
        return self.match.bot_manager.bot_named(name)


def stage(text, seed=1, tunables=None):
    """A fight from a scenario's YAML, or a shipped scenario's name, not yet run."""
    scenario = parse_scenario(dedent(text)) if ":" in text else load_scenario(text)
    scenario = scenario.model_copy(update={"seed": seed})
    return Fight(Match(scenario, Tuning(scenario.set | (tunables or {}), scenario.game)))


def fight(text, seconds, seed=1, tunables=None):
    return stage(text, seed, tunables).run(seconds)
