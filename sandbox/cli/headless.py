"""Runs one fight to its end with no window."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sandbox.cli.app import complain
from sandbox.cli.progress import progress
from sandbox.cli.tick_timer import TickTimer
from sandbox.config.errors import InputError
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.setup import FightSetup
from sandbox.core.compile_ahead import compile_ahead
from sandbox.expectations.judge import Judge
from sandbox.match.logs import EventLog, TraceLog
from sandbox.match.match import Match
from sandbox.metrics.measurements import Measurements
from sandbox.replay.faults import record_again, save_fault
from sandbox.replay.recorder import Recorder
from sandbox.replay.storage import MAX_BACKLOG_BYTES


@dataclass(frozen=True)
class Outcome:
    """What a finished fight reports: its summary, what it made of each expectation, and its metrics."""

    summary: dict[str, Any]
    findings: list[str | None]
    measurements: Measurements


def run_headless(
    setup: FightSetup,
    events: Path | None = None,
    trace: Path | None = None,
    replay: Path | None = None,
    counts_blunders: bool = False,
) -> Outcome:
    """Run the fight, and write its event log, trace and replay to the paths that are given."""
    scenario = setup.scenario
    ticks = max(1, round(scenario.seconds * TICKS_PER_SECOND))
    compile_ahead(explain_the_wait)
    timer = TickTimer()
    with ExitStack() as stack:
        advance = stack.enter_context(progress(scenario.name, ticks))
        stack.enter_context(timer.listening())
        match = Match(scenario, setup.tuning())
        event_log = events and stack.enter_context(EventLog(events))
        trace_log = trace and stack.enter_context(TraceLog(trace, match))
        recorder = stack.enter_context(_recorded(setup, match, replay))
        judge = Judge(match, counts_blunders)
        for _ in range(ticks):
            happened = timer.step(match)
            if recorder:
                recorder.note((), happened)
                if (storage := recorder.recording.storage).overflowing:
                    limit = f"the limit of {MAX_BACKLOG_BYTES // 2**20} MB waits in memory"
                    raise InputError(f"cannot be written: {storage.trouble}, and more than {limit}", replay)
            judge.note(match, happened)
            if event_log:
                event_log.write(happened)
            if trace_log:
                trace_log.write(match)
            advance()
    measurements = judge.measurements
    summary = {**match.summary(), "tick_ms": timer.milliseconds(), "metrics": measurements.values()}
    return Outcome(summary, judge.findings(), measurements)


@contextmanager
def _recorded(setup: FightSetup, match: Match, path: Path | None) -> Iterator[Recorder | None]:
    """Records to the path, if there is one. Either way, an internal error leaves a replay."""
    recorder = Recorder.begin(match, path, rewindable=False) if path else None
    if recorder and (trouble := recorder.recording.storage.trouble):
        raise InputError(f"cannot be written: {trouble}", path)
    try:
        yield recorder
    except InputError:
        raise
    except Exception as error:
        save_fault(recorder or record_again(setup, match.tick), error)
        raise
    else:
        if recorder and (rescued := recorder.finish()):
            raise InputError(rescued, path)


def explain_the_wait(compiled: float) -> None:
    if compiled == 0 and sys.stderr.isatty():
        complain("Compiling kernels. Later runs start at once.")


def describe(setup: FightSetup, outcome: Outcome) -> str:
    """Return the summary as text for a terminal."""
    summary, columns = outcome.summary, ("kills", "deaths", "shots", "hits", "score")
    width = max(map(len, ["team", *summary["teams"]]))
    lines = [
        f"{setup.scenario.name}: seed {summary['seed']}, {summary['seconds']:g} s, digest {summary['digest']}",
        f"  {'team':{width}}" + "".join(f"{column:>8}" for column in columns),
        *(
            f"  {team:{width}}" + "".join(f"{row[column]:8g}" for column in columns)
            for team, row in summary["teams"].items()
        ),
        f"  {summary['tick_ms']['mean']:.2f} ms a tick, {summary['stuck']} stuck",
        *(f"  {line}" for line in outcome.measurements.lines()),
    ]
    if expected := len(setup.scenario.expect):
        lines.append(f"  {outcome.findings.count(None)} of {expected} expectations met")
    return "\n".join(lines)
