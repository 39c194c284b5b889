"""Saves the replay of a fight that ended in an internal error."""

from collections.abc import Sequence
from contextlib import suppress

from sandbox.config.errors import InputError
from sandbox.config.scenario.setup import FightSetup
from sandbox.match.inputs import Input
from sandbox.match.match import Match
from sandbox.replay import library
from sandbox.replay.recorder import Recorder


def save_fault(recorder: Recorder, error: BaseException, inputs: Sequence[Input] = ()) -> None:
    """Save the recording with the error at its end, and add a note to the error that says where the file is."""
    recorder.note_fault(error, inputs)
    try:
        path = library.save(recorder.recording, library.safe_folders(), "-error")
        error.add_note(f"\nThis is a fault in Botfeel. The fight up to it is saved as {path}")
    except InputError as refusal:
        error.add_note(f"\nThis is a fault in Botfeel, and {refusal}")


def record_again(setup: FightSetup, ticks: int) -> Recorder:
    """Record a fight after the fact. That works because a fight with no inputs goes the same way every time."""
    recorder = Recorder.begin(Match(setup.scenario, setup.tuning()), rewindable=False)
    with suppress(Exception):
        for _ in range(ticks):
            recorder.note((), recorder.match.step())
    return recorder
