"""Record a fight as the window does, then jump about in it.

    python benchmarks/rewind.py base-assault --bots 150 --seconds 600

Times are CPU time. It exits 1 if recording adds 10% to the tick, if a point takes 0.3 s to show, or if a
re-simulation differs.
"""

import argparse
import resource
import sys
import tempfile
from pathlib import Path
from random import Random
from time import process_time

import numpy as np

from sandbox.cli.options import fight_setup
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.match.inputs import Control
from sandbox.match.match import Match
from sandbox.replay.recorder import Recorder
from sandbox.replay.recording import open_replay
from sandbox.view.app.offscreen import OffscreenView
from sandbox.view.render.paint import new_canvas
from sandbox.view.state.review import Review

MAX_OVERHEAD, MAX_SEEK_S = 0.1, 0.3


def peak_mb():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def record(setup, path, ticks):
    # Compile and load the kernels first, or that would count as stepping and flatter the recorder.
    warm = Match(setup.scenario, setup.tuning())
    for _ in range(10 * TICKS_PER_SECOND):
        warm.step()
    match = Match(setup.scenario, setup.tuning())
    recorder, stepping, noting, peaks = Recorder.begin(match, path), [], [], []
    for tick in range(1, ticks + 1):
        # A hand on the mouse gives an input in every tick.
        inputs = [Control(aim=tick / 100)]
        started = process_time()
        events = match.step(inputs)
        stepped = process_time()
        recorder.note(inputs, events)
        noting.append(process_time() - stepped)
        stepping.append(stepped - started)
        if tick % max(ticks // 5, 1) == 0:
            peaks.append(f"{peak_mb():.0f}")
    recorder.flush()
    overhead, snapshots = sum(noting) / sum(stepping), recorder.rerun.keyframes.snapshots
    print(f"tick        {np.mean(stepping) * 1000:.3f} ms")
    print(f"recording   {np.mean(noting) * 1000:.3f} ms a tick, {overhead:.1%}; at worst {max(noting) * 1000:.0f} ms")
    print(f"file        {path.stat().st_size / 2**20:.1f} MB")
    print(f"snapshots   {len(snapshots)}, {sum(snapshot.size for snapshot in snapshots) / 2**20:.0f} MB")
    print(f"peak memory {', '.join(peaks)} MB, at each fifth of the fight")
    return recorder, overhead


def timed(label, call, ticks):
    spent = []
    for tick in ticks:
        started = process_time()
        call(tick)
        spent.append(process_time() - started)
    print(f"{label:11} {np.median(spent) * 1000:.0f} ms, at worst {max(spent) * 1000:.0f} ms")
    return max(spent)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="base-assault")
    parser.add_argument("--bots", type=int, default=150)
    parser.add_argument("--seconds", type=float, default=600)
    options = parser.parse_args()
    ticks, rng = round(options.seconds * TICKS_PER_SECOND), Random(1)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "fight.replay"
        recorder, overhead = record(fight_setup(options.scenario, bots=options.bots), path, ticks)
        review, picture = Review(recorder.rerun), new_canvas((1600, 900))
        view = OffscreenView(review, picture.size)

        def show(tick):
            review.seek(tick)
            view.update(0)
            view.draw(picture)

        for tick in range(0, ticks, ticks // 5 + 1):
            show(tick)
        slowest = timed("show", show, [rng.randrange(ticks) for _ in range(100)])
        timed("bot states", recorder.rerun.match_at, [rng.randrange(ticks) for _ in range(10)])
        recorder.finish()
        timed("open", lambda tick: open_replay(path).close(), range(3))
    sys.exit(recorder.rerun.mismatch or overhead >= MAX_OVERHEAD or slowest >= MAX_SEEK_S)


if __name__ == "__main__":
    main()
