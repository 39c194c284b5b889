"""Sets the engine kit's C# duel beside the same duel in Botfeel, with `botfeel compare`, over many seeds.

    python benchmarks/kit_duel.py [--seeds 40] [--seconds 120] [--game breach] [--tunables hard]

It needs Mono. It exits 1 if the C# duel's mean of any measure lies outside the range of Botfeel's seeds.
"""

import argparse
import io
import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import redirect_stdout, suppress
from pathlib import Path
from statistics import fmean, median, stdev
from typing import NamedTuple

from sandbox import cli
from sandbox.config.scenario.scenario_files import load_scenario


class Measure(NamedTuple):
    """One of `compare`'s rows, with a value for each seed."""

    botfeel: list[float]
    ported: list[float]

    @property
    def is_within(self) -> bool:
        """An event that is too rare for any of Botfeel's seeds to show need only be absent from most of the port's."""
        typical = fmean if any(self.botfeel) else median
        return min(self.botfeel) <= typical(self.ported) <= max(self.botfeel)

    @property
    def gap(self) -> float:
        """Between the two means, in standard deviations of Botfeel's seeds."""
        return (fmean(self.ported) - fmean(self.botfeel)) / (stdev(self.botfeel) or 1)


def botfeel(*arguments: object) -> str:
    with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
        cli.main([*map(str, arguments)])
    return printed.getvalue()


def compile_program(sources: Path, program: Path, folder: Path) -> Path:
    """Compile a program with the library that is in `sources`."""
    built = folder / f"{program.stem}.exe"
    command = ["mcs", "-warnaserror", f"-out:{built}", *sources.glob("Botfeel/*.cs"), program]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return built


def compare_duels(kit: Path, work: Path, seeds: range, seconds: int, options: list[str]) -> dict[str, Measure]:
    """`options` are those that give Botfeel the kit's tuning. A measure counts if most seeds have data for it."""
    program = compile_program(kit / "csharp", kit / "csharp/Programs/Duel.cs", work)
    sides = [name for actor in load_scenario(kit / "duel.yaml").actors for name in (actor.team, actor.class_)]
    measures: dict[str, Measure] = defaultdict(lambda: Measure([], []))
    for seed in seeds:
        log = work / f"seed-{seed}"
        duel = ["mono", program, kit / "values.json", *sides, log, str(seconds), str(seed)]
        subprocess.run(duel, check=True, stdout=subprocess.DEVNULL)
        fight = [kit / "duel.yaml", "--seed", seed, "--seconds", seconds, *options]
        for row in json.loads(botfeel("compare", *fight, "--with", log, "--json"))["features"]:
            if row["verdict"] != "too little data":
                measure = measures[f"{row['window']}.{row['feature']}"]
                measure.botfeel.append(row["value"])
                measure.ported.append(row["with"][0]["value"])
    return {key: measure for key, measure in measures.items() if len(measure.botfeel) > len(seeds) / 2}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=40)
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--game", default="planetside")
    parser.add_argument("--tunables", default="normal")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        kit, options = Path(folder, "kit"), ["--tunables", given.tunables]
        botfeel("export", "--kit", kit, "--game", given.game, *options)
        measures = compare_duels(kit, Path(folder), range(1, given.seeds + 1), given.seconds, options)
    print(f"{'Measure':26}{'Botfeel':>9}{'least':>9}{'most':>9}{'C#':>9}{'gap in sd':>11}")
    for key, measure in measures.items():
        figures = fmean(measure.botfeel), min(measure.botfeel), max(measure.botfeel), fmean(measure.ported)
        cells = "".join(f"{figure:9.3f}" for figure in figures)
        print(f"{key:26}{cells}{measure.gap:+11.2f}{'' if measure.is_within else '  outside'}")
    return int(not measures or not all(measure.is_within for measure in measures.values()))


if __name__ == "__main__":
    sys.exit(main())
