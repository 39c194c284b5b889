"""Checks that a recording is enough to fit to, and sets up the fight that the fit will repeat."""

from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path

import numpy as np

from sandbox.config.errors import InputError
from sandbox.config.messages import counted
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.setup import FightSetup
from sandbox.config.tunables.scopes import split_scope
from sandbox.config.tunables.tunable import Value
from sandbox.lab.fitting.search_space import FITTED
from sandbox.lab.movement.features import KINDS, WINDOW_S
from sandbox.lab.movement.profile import MovementProfile
from sandbox.replay.recording import is_replay, open_replay

FEWEST_WINDOWS, ENOUGH_OF_A_KIND = 10, 40
_BOT_SECONDS_A_FIGHT = 1000
_FIGHT_S = 90, 180


def check_enough(profile: MovementProfile, who: str) -> list[str]:
    """Raise `InputError` if there is too little play to fit to. Otherwise return a warning of what is scarce."""
    counts = {kind: len(profile.windows[kind]) for kind in KINDS}
    if (total := sum(counts.values())) < FEWEST_WINDOWS:
        raise InputError(
            f"too little data to fit: {profile.minutes * 60:.0f} s of {who} make {counted(total, 'window')} of "
            f"{WINDOW_S} s, and a fit needs {FEWEST_WINDOWS}. Record a minute at least, and ten for a close fit"
        )
    if not any(profile.values(kind, "speed_mean").any() for kind in KINDS):
        raise InputError(f"too little data to fit: there is no movement in the play of {who}")
    scarce = [counted(count, f"{kind} window") for kind, count in counts.items() if count < ENOUGH_OF_A_KIND]
    text = (
        f"too little data for a close fit: only {' and '.join(scarce)}, where {ENOUGH_OF_A_KIND} of a kind are wanted. "
        "The tunables that those would decide stay near their defaults"
    )
    return [text] if scarce else []


def with_recorded_scenario(setup: FightSetup, recording: Path) -> FightSetup:
    """Take a replay's own scenario if it has bots, since a map shapes movement. Its tuning is not looked at."""
    if recording.is_file() and is_replay(recording):
        with closing(open_replay(recording)) as replay, suppress(InputError):
            if bots_in(scenario := replay.scenario):
                actors = [actor.model_copy(update={"set": _unfitted(actor.set)}) for actor in scenario.actors]
                return setup.with_scenario(
                    scenario.model_copy(update={"set": _unfitted(scenario.set), "actors": actors})
                )
    return setup


def _unfitted(values: Mapping[str, Value]) -> dict[str, Value]:
    fitted = {each.key for each in FITTED}
    return {key: value for key, value in values.items() if split_scope(key)[1] not in fitted}


def fitting_setup(setup: FightSetup, seconds: float | None) -> FightSetup:
    """Give each fight a length that is cheap, yet long enough for the sides to meet."""
    if not (bots := bots_in(setup.scenario)):
        raise InputError(f"{setup.scenario.name} has no bots in its `teams` or `actors`: give another --scenario")
    seconds = seconds or float(np.clip(_BOT_SECONDS_A_FIGHT // bots, *_FIGHT_S))
    return setup.with_scenario(setup.scenario.model_copy(update={"seconds": seconds, "expect": []}))


def bots_in(scenario: Scenario) -> int:
    return sum(scenario.teams.values()) + sum(actor.control == "bot" for actor in scenario.actors)
