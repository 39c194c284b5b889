"""Decides how much of a saved moment can be trusted, and says so."""

import logging
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import PurePath

from sandbox.config.messages import listed
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.saved_state.graph import MisfitError
from sandbox.match.saved_state.packing import PROOF_TICKS
from sandbox.match.saved_state.resuming import Resumed, resume
from sandbox.match.state import MatchState

Runner = Callable[[MatchState, int], str]
"""Runs a fight for this many ticks, and returns its digest."""
_TRIAL_S = 10
_WITHOUT_STATE = "It runs from its outline: soldiers keep their places, orders, ammunition and memories."


def open_moment(scenario: Scenario, tuning: Tuning, run: Runner) -> tuple[MatchState | None, list[str]]:
    """Return the fight, or None if only the outline can be used, and a sentence for each way in which it differs."""
    state: MatchState | None
    try:
        resumed = _resume_for_certain(scenario, tuning, run)
        state, notes = resumed.state, resumed.notes
    except MisfitError as misfit:
        state, notes = None, [f"The exact state cannot be used, as {misfit}. {_WITHOUT_STATE}"]
    for note in notes:
        _warn_once(scenario.name, note)
    return state, notes


def _resume_for_certain(scenario: Scenario, tuning: Tuning, run: Runner) -> Resumed:
    guess, resumed = True, resume(scenario, tuning, guess=True)
    if resumed.guesses:
        if guess := _repeats(scenario, run):
            resumed.notes.append(f"This release has other names, and reads {listed(resumed.guesses)}.")
        else:
            resumed = resume(scenario, tuning, guess=False)
    if resumed.is_migrated:
        # Changed code may rely on its data in a way that no list of attributes shows.
        trial = resume(scenario, Tuning(tuning.changes, tuning.game), guess).state
        _run(run, trial, round(min(scenario.seconds, _TRIAL_S) * TICKS_PER_SECOND))
    return resumed


def _repeats(scenario: Scenario, run: Runner) -> bool:
    """Whether, with the guessed names and its own tunables, it begins exactly as it did when it was saved."""
    try:
        trial = resume(scenario, Tuning(scenario.values, scenario.game), guess=True, as_saved=True)
        return _run(run, trial.state, PROOF_TICKS) == trial.proof
    except MisfitError:
        return False


def _run(run: Runner, state: MatchState, ticks: int) -> str:
    try:
        return run(state, ticks)
    except Exception as error:
        raise MisfitError(f"this release fails on it with {described(error)}") from error


def described(error: Exception) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{repr(error)[:200]} at {PurePath(place.filename).name}:{place.lineno}"


@cache
def _warn_once(scenario: str, note: str) -> None:
    """A moment is begun again for each seed, and for each rewind."""
    logging.getLogger("botfeel").warning("%s: %s", scenario, note)
