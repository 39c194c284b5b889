"""Measures the bots' movement against recorded Counter-Strike and Quake players. Exits 1 if a target is missed.

    python benchmarks/human_likeness.py [SCENARIO_OR_MAP] [--all] [--set KEY=VALUE] [--picture tracks.png]

An AUC is the chance that a bot's window has the higher value. The target is that no feature is beyond 0.35 to 0.65
against both games on the same side. `--picture` needs the `bench` group.
"""

import argparse
import sys

import numpy as np
from people import add_fight_options, bots_of, fight_setup, people_by_game

from sandbox.lab.movement.features import FEATURES, KINDS, WINDOW_STEPS, cut_windows
from sandbox.lab.movement.figures import FIGURES, figure_of, reaction_times
from sandbox.lab.movement.profile import MovementProfile, auc, same_side
from sandbox.lab.movement.telemetry import Telemetry
from sandbox.lab.movement.tracks import STEP_S, Tracks

MOST_AUC = 0.65
TARGETS = {"peaks_in_one_band": (0, 0.2), "strafe_spread": (0.55, np.inf), "wound_to_turn": (0.22, np.inf)}


def print_features(bots: MovementProfile, games: list[MovementProfile], everything: bool) -> int:
    """Return the number of misses. `zeros` is the same-side AUC if what cannot be measured in a window counts as 0."""
    rows = []
    for kind in KINDS:
        for column, feature in enumerate(FEATURES):
            values = [group.values(kind, feature.key) for group in (bots, *games)]
            filled = [np.nan_to_num(group.windows[kind][:, column]) for group in (bots, *games)]
            aucs = [auc(values[0], theirs) for theirs in values[1:]]
            sides = same_side(aucs), same_side([auc(filled[0], theirs) for theirs in filled[1:]])
            means = "".join(f"{feature.shown(each.mean() if len(each) else None):>9}" for each in values)
            line = f"{kind:7}{feature.key:14}{means}" + "".join(f"{value:7.2f}" for value in (*aucs, *sides))
            rows.append((max(np.nan_to_num(abs(side - 0.5)) for side in sides) + 0.5, line))
    print(f"{'':21}{'bots':>9}{'CS':>9}{'Quake':>9}{'v CS':>7}{'v QW':>7}{'both':>7}{'zeros':>7}")
    for told, line in rows if everything else sorted(rows, reverse=True)[:12]:
        print(line + "  MISS" * int(told > MOST_AUC))
    misses = sum(told > MOST_AUC for told, _ in rows)
    print(f"Worst same-side AUC {max(rows)[0]:.2f}; {misses} of {len(rows)} are above {MOST_AUC}.\n")
    return misses


def print_figures(groups: list[MovementProfile]) -> int:
    misses = 0
    for figure in FIGURES:
        cells = "".join(f"{figure.shown(g.figure(figure.key)):>9} ({len(g.cases[figure.key]):5})" for g in groups)
        least, most = TARGETS.get(figure.key, (None, None))
        missed = least is not None and not least <= groups[0].figure(figure.key) <= most
        wants = "" if least is None else f"  wants {f'at least {least}' if least else f'under {most:.0%}'}"
        print(f"{figure.label:36}{cells}{wants}{'  MISS' * missed}")
        misses += missed
    return misses


def draw(groups: dict[str, Telemetry], path: str, seed: int, each: int = 3) -> None:
    """Draw random windows of each kind at one scale: the path with the view's direction, and yaw and speed below."""
    from matplotlib.figure import Figure

    page, rng = Figure((2.2 * each * len(KINDS), 3.5 * len(groups)), layout="constrained"), np.random.default_rng(seed)
    cells = page.subplots(2 * len(groups), each * len(KINDS), height_ratios=[2, 1] * len(groups))
    for row, (name, telemetry) in enumerate(groups.items()):
        tracks = Tracks(telemetry)
        windows = cut_windows(tracks)
        for column in range(cells.shape[1]):
            above, below = cells[2 * row : 2 * row + 2, column]
            above.set(title=f"{name}: {KINDS[column // each]}", xticks=[], yticks=[], aspect=1)
            if not len(firsts := windows.first[windows.kind == column // each]):
                continue
            steps = rng.choice(firsts) + np.arange(WINDOW_STEPS)
            x, y = (along[steps] - (along[steps].min() + along[steps].max()) / 2 for along in (tracks.x, tracks.y))
            yaw, reach = np.radians(tracks.yaw[steps]), 5 if KINDS[column // each] == "hold" else 16
            above.quiver(x, y, np.cos(yaw), np.sin(yaw), steps, cmap="plasma", scale=8, width=0.005, headwidth=1)
            above.plot(x, y, "k.-", markersize=3, linewidth=0.8)
            above.set(xlim=(-reach, reach), ylim=(-reach, reach))
            t, turned = np.arange(WINDOW_STEPS) * STEP_S, np.degrees(np.unwrap(yaw))
            below.fill_between(t, -150, tracks.speed[steps] * 150 - 150, color="0.85")
            below.plot(t, turned - (turned.min() + turned.max()) / 2)
            below.set(ylim=(-150, 150), xticks=[], yticks=[])
    page.savefig(path, dpi=90)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add_fight_options(parser)
    parser.add_argument("--all", action="store_true", help="list every feature, and not only the worst")
    parser.add_argument("--picture", metavar="F.png", help="draw some windows of the bots and of the people")
    options = parser.parse_args()
    bots = bots_of(fight_setup(options), range(options.seed, options.seed + options.seeds))
    groups = {"Bots": bots} | people_by_game(options.people)
    profiles = [MovementProfile.of(telemetry) for telemetry in groups.values()]
    for name, profile in zip(groups, profiles, strict=True):
        counts = ", ".join(f"{len(profile.windows[kind])} {kind}" for kind in KINDS)
        print(f"{name}: {profile.minutes:.0f} player-minutes; windows: {counts}")
    misses = print_features(profiles[0], profiles[1:], options.all) + print_figures(profiles)
    turning = figure_of("wound_to_turn", reaction_times(Tracks(bots), resting_only=False))
    print(f"Counting wounds that came while the view was already turning, the bots take {turning:.2f} s.")
    if options.picture:
        draw(groups, options.picture, options.seed)
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
