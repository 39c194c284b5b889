"""Runs every combination of some tunables' values, over the same seeds."""

import csv
import io
import itertools
import math
import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sandbox.config import outputs
from sandbox.config.disk import explained, write_atomically
from sandbox.config.errors import InputError
from sandbox.config.metrics import METRICS
from sandbox.config.tunables.tunable import Value
from sandbox.config.tunables.value_text import format_value
from sandbox.lab.experiment import Experiment, preset_text
from sandbox.lab.journal import Journal
from sandbox.lab.pages import command_line
from sandbox.lab.runs import RunFailure, RunRequest, RunResult
from sandbox.lab.sweep_spec import PRESET_AXIS
from sandbox.lab.workers import run_locally, run_on_cluster
from sandbox.match.logs import as_cell_text
from sandbox.metrics.measurements import values_of

MAX_RUNS = 100_000
TABLE, REPORT, JOURNAL = "runs.csv", "report.html", "journal.jsonl"
SCENARIO, TUNABLES = "swept-scenario.yaml", "swept-tunables.yaml"
_VALUES_COMMENT = "The values that every run of this sweep began with."


@dataclass
class SweepRow:
    """One combination of values on one seed. Its `outcome` is None until it has run."""

    varied: dict[str, Value]
    run: RunRequest
    outcome: RunResult | RunFailure | None = None


def label_of(varied: dict[str, Value]) -> str:
    return ", ".join(f"{key}={format_value(value)}" for key, value in varied.items()) or "as given"


class Sweep:
    """The runs of one sweep and its output folder. Runs that the folder's journal holds are not repeated."""

    def __init__(self, experiment: Experiment, choices: dict[str, list[Value]], seeds: range, folder: Path) -> None:
        if (count := math.prod(map(len, choices.values())) * len(seeds)) > MAX_RUNS:
            raise InputError(f"that makes {count:,} runs, over the limit of {MAX_RUNS:,} in one sweep")
        self.experiment, self.choices, self.seeds, self.folder = experiment, choices, seeds, folder
        self.combinations = [dict(zip(choices, values, strict=True)) for values in itertools.product(*choices.values())]
        self.rows = [SweepRow(varied, experiment.run(varied, seed)) for varied in self.combinations for seed in seeds]
        self._check_outputs()
        with explained(folder, "made"):
            folder.mkdir(parents=True, exist_ok=True)
        self._journal = Journal(folder / JOURNAL)
        finished = self._journal.read()
        for row in self.rows if finished else ():
            row.outcome = finished.get(row.run.key)
        self.waiting = [row for row in self.rows if row.outcome is None]

    def work(self, jobs: int | None = None, scheduler: str | None = None) -> Iterator[SweepRow]:
        """Execute the waiting rows, and yield each as it finishes."""
        runs = [row.run for row in self.waiting]
        for place, outcome in run_on_cluster(runs, scheduler) if scheduler and runs else run_locally(runs, jobs):
            row = self.waiting[place]
            if isinstance(outcome, RunResult):
                self._journal.add(row.run.key, outcome)
            row.outcome = outcome
            yield row

    def results(self) -> list[list[RunResult]]:
        """Return the finished runs for each of `combinations`."""
        size = len(self.seeds)
        blocks = (self.rows[start : start + size] for start in range(0, len(self.rows), size))
        return [[row.outcome for row in block if isinstance(row.outcome, RunResult)] for block in blocks]

    def keys_without_effect(self) -> list[str]:
        """Return the varied keys whose values all gave the same fights."""
        idle = []
        for key in self.choices:
            digests = defaultdict(list)
            for row in self.rows:
                if isinstance(row.outcome, RunResult):
                    others = (value for other, value in row.varied.items() if other != key)
                    digests[row.run.seed, *others].append(row.outcome.digest)
            if (compared := [set(found) for found in digests.values() if len(found) > 1]) and max(
                map(len, compared)
            ) == 1:
                idle.append(key)
        return idle

    def command(self, row: SweepRow) -> str:
        """Return the command that plays this row. It names the copies in the output folder, which do not change."""
        folder = self.folder.absolute()
        words = ["botfeel", "play", str(folder / SCENARIO), "--tunables", str(folder / TUNABLES)]
        words += ["--seed", str(row.run.seed), "--seconds", format_value(self.experiment.scenario.seconds)]
        own = self.experiment.scenario.game.behaviours.folder
        words += [word for path in (own.paths if own else ()) for word in ("--behaviours", str(path.absolute()))]
        for key, value in row.varied.items():
            if key == PRESET_AXIS:
                words += ["--tunables", str(folder / self._preset_file(value))]
            else:
                words += ["--set", f"{key}={format_value(value).replace(', ', ',')}"]
        return command_line(words)

    def _check_outputs(self) -> None:
        # The copy of the scenario looks like any scenario, so it is known by the sweep's other files.
        resumed = any(os.path.lexists(self.folder / name) for name in (JOURNAL, TUNABLES))
        marks = {
            TABLE: rb"seed,[^\n]*digest,",
            REPORT: rb"<!doctype html>.*: a Botfeel sweep</title>",
            JOURNAL: outputs.JOURNAL.mark,
            TUNABLES: f"# {_VALUES_COMMENT}".encode(),
            SCENARIO: rb"format: \d+\n" if resumed else rb"\Z",
            **{self._preset_file(name): b"# A copy of " for name in self.choices.get(PRESET_AXIS, ())},
        }
        outputs.check_outputs(
            *((self.folder / name, outputs.OutputKind("from a sweep", mark)) for name, mark in marks.items())
        )

    def _preset_file(self, name: Value) -> str:
        return f"swept-preset-{self.choices[PRESET_AXIS].index(name) + 1}.yaml"

    def write(self) -> None:
        """Write the table of the runs so far, and the files that their commands name."""
        write_atomically(self.folder / TUNABLES, outputs.sealed(preset_text(self.experiment.values, _VALUES_COMMENT)))
        write_atomically(self.folder / SCENARIO, outputs.sealed(self.experiment.text))
        for name in self.choices.get(PRESET_AXIS, ()):
            preset = preset_text(self.experiment.preset(name), f"A copy of {name}.")
            write_atomically(self.folder / self._preset_file(name), outputs.sealed(preset))
        text = io.StringIO()
        table = csv.DictWriter(text, ["seed", *self.choices, "digest", *METRICS, "expectations_failed", "error"])
        table.writeheader()
        table.writerows(_cells(row) for row in self.rows if row.outcome)
        write_atomically(self.folder / TABLE, text.getvalue().encode())


def _cells(row: SweepRow) -> dict[str, object]:
    cells: dict[str, object] = {"seed": row.run.seed, **{key: format_value(value) for key, value in row.varied.items()}}
    if isinstance(outcome := row.outcome, RunResult):
        measured = {
            name: "" if value is None else format_value(value) for name, value in values_of(outcome.ratios).items()
        }
        return cells | measured | {"digest": outcome.digest, "expectations_failed": outcome.expectations_failed}
    return cells | {"error": as_cell_text(outcome.cause) if outcome else ""}
