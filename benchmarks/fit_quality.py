"""Runs `botfeel fit` three ways, and judges each preset on play and seeds that the fit never saw.

    python benchmarks/fit_quality.py [SCENARIO_OR_MAP] [--only cs quake hidden] [--keep FOLDER]

It needs the `bench` group. It exits 1 if a target is missed.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from people import add_fight_options, bots_of, fight_setup, read_people
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import roc_auc_score

from sandbox.lab.movement.comparison import Comparison
from sandbox.lab.movement.features import FEATURES
from sandbox.lab.movement.profile import MovementProfile
from sandbox.lab.movement.recordings import subjects
from sandbox.lab.movement.summary import MovementSummary
from sandbox.lab.movement.telemetry import Telemetry

FITTED_MATCHES, HELD_OUT_MATCHES = ("cs-pro-1", "cs-cup-1", "cs-cup-2"), ("cs-pro-2", "cs-cup-3")
HIDDEN = (
    "class.vet.aim.plant_chance=0.7", "strafe.period_s=[0.1,1]", "turn.flick_s=0.4", "turn.adjust_deg=3",
    "glance.every_s=[0.3,1.5]", "class.vet.keys.walk_share=0.7", "keys.shuffle_rest_s=[0.6,18]",
    "aim.burst_shots=[3,6]",
)  # fmt: skip
FRESH_SEED = 1000


def botfeel(*arguments: object) -> None:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "sandbox", *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)
    print(f"botfeel {arguments[0]} took {time.perf_counter() - began:.0f} s")


def fights_with(options: argparse.Namespace, preset: Path | None, sets: tuple[str, ...] = ()) -> Telemetry:
    setup = fight_setup(argparse.Namespace(**vars(options) | {"tunables": preset, "set": sets}))
    return bots_of(setup, range(FRESH_SEED, FRESH_SEED + options.seeds))


def forest_auc(bots: Telemetry, people: Telemetry) -> float:
    """Train on one match and half of the seeds, test on the other match and seeds, swap, and take the mean."""
    halves = [
        [
            MovementProfile.of(subjects(group, ["person", "bot"], group.matches[half::2])).windows["combat"]
            for half in (0, 1)
        ]
        for group in (bots, people)
    ]
    folds = [
        (np.nan_to_num(np.concatenate(pair)), np.repeat([1, 0], [len(rows) for rows in pair]))
        for pair in zip(*halves, strict=True)
    ]
    scores, importance = [], np.zeros(len(FEATURES))
    for train, test in (folds, folds[::-1]):
        forest = RandomForestClassifier(300, min_samples_leaf=2, class_weight="balanced", random_state=1).fit(*train)
        scores.append(roc_auc_score(test[1], forest.predict_proba(test[0])[:, 1]))
        importance += forest.feature_importances_
    print("The forest leans most on", ", ".join(FEATURES[place].key for place in np.argsort(-importance)[:5]))
    return float(np.mean(scores))


def compared(bots: Telemetry, target: Telemetry) -> Comparison:
    ours, theirs = (MovementSummary.of("", MovementProfile.of(group)) for group in (bots, target))
    return Comparison(ours, [theirs])


def verdict(what: str, value: float, least: float = 0, most: float = 1) -> bool:
    print(f"{what}: {value:.2f}, wants {least:g} to {most:g}{'' if least <= value <= most else '  MISS'}")
    return least <= value <= most


def fired_moving(bots: Telemetry) -> float:
    return MovementProfile.of(bots).figure("fired_moving")


def counter_strike(options: argparse.Namespace, preset: Path) -> list[bool]:
    if not preset.exists():
        botfeel("fit", options.people, *(f"--match={name}" for name in FITTED_MATCHES), "-o", preset)
    bots, people = fights_with(options, preset), subjects(read_people(options.people), ["person"], HELD_OUT_MATCHES)
    print("\n".join(compared(bots, people).table(gaps_only=True)))
    return [
        verdict("Forest's AUC in combat, against two other matches", forest_auc(bots, people), most=0.85),
        verdict("Fitted to Counter-Strike, shots fired on the move", fired_moving(bots), most=0.4),
    ]


def quake(options: argparse.Namespace, preset: Path) -> list[bool]:
    if not preset.exists():
        botfeel("fit", options.people, "--match=qw-*", "-o", preset)
    bots = fights_with(options, preset)
    print("\n".join(compared(bots, subjects(read_people(options.people), ["person"], ["qw-*"])).table(gaps_only=True)))
    return [verdict("Fitted to Quake, shots fired on the move", fired_moving(bots), least=0.8)]


def hidden(options: argparse.Namespace, preset: Path) -> list[bool]:
    if not preset.exists():
        replay = preset.with_suffix(".replay")
        botfeel(
            "run", "rooms", "--seed=500", "--seconds=300", *(f"--set={each}" for each in HIDDEN), "--replay", replay
        )
        botfeel("fit", replay, "-o", preset)
    target = fights_with(options, None, HIDDEN)
    print("Defaults beside the hidden tuning:", compared(fights_with(options, None), target).conclusion)
    after = compared(fights_with(options, preset), target)
    print("\n".join(after.table(gaps_only=True)))
    return [verdict("Fitted to a hidden tuning, the worst AUC", after.worst.told_apart, 0.5, 0.65)]


def main() -> int:
    trials = {"cs": counter_strike, "quake": quake, "hidden": hidden}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add_fight_options(parser)
    parser.add_argument("--only", nargs="+", choices=trials, default=list(trials))
    parser.add_argument("--keep", type=Path, help="keep the presets here, and use those that are already there")
    parser.set_defaults(seeds=4)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        met = [trials[name](options, (options.keep or Path(scratch)) / f"{name}.yaml") for name in options.only]
    return int(not all(map(all, met)))


if __name__ == "__main__":
    sys.exit(main())
