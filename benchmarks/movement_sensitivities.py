"""Measures how each fitted tunable moves each measure, and rewrites assets/movement/sensitivities.json.

    python benchmarks/movement_sensitivities.py [--fights 160] [--update]

`botfeel fit` starts from this table, and `botfeel compare` names tunables from it. Run it again after a change to the
motor model or to the list of fitted tunables. If it is stopped, it goes on from there.
"""

import argparse

import msgspec
import numpy as np
from platformdirs import user_cache_path

import sandbox.modes  # noqa: F401
from sandbox.cli.progress import logged_progress
from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.config.scenario.setup import FightSetup
from sandbox.lab.fitting.fitter import Fitter, shipped_slopes
from sandbox.lab.fitting.linear_model import LinearModel, Observation
from sandbox.lab.fitting.moments import MOMENTS, moments_of
from sandbox.lab.fitting.preparation import fitting_setup
from sandbox.lab.fitting.search_space import FITTED, SearchSpace
from sandbox.lab.journal import Journal
from sandbox.lab.movement.sensitivities import SENSITIVITIES_FILE, Sensitivities

REACH = 0.8
SMALLEST = 0.05


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--fights", type=int, default=160)
    parser.add_argument("--update", action="store_true", help="correct the present table, which takes fewer fights")
    parser.add_argument("--vary", default="", metavar="PREFIX", help="with --update, vary only these tunables")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    setup = fitting_setup(FightSetup(load_scenario("rooms")), None)
    space = SearchSpace(setup, keep_styles=False, physics=True)
    journal = Journal(user_cache_path("botfeel", ensure_exists=True) / "sensitivities.journal")
    # Every tunable is at one end or the other in each fight, which tells the most about a slope.
    ways = np.random.default_rng(options.seed).choice([-REACH, REACH], (options.fights, len(FITTED)))
    places = np.clip(ways * [each.key.startswith(options.vary) for each in FITTED], space.least, space.most)
    with logged_progress("fights", len(places)) as advance:
        fitter = Fitter(setup, space, journal, 1, options.jobs)
        profiles = fitter.play([space.values(place) for place in places], range(len(places)), advance)
    seen = [Observation(place, moments_of(profile)) for place, profile in zip(places, profiles, strict=True)]

    # Most tunables do nothing to most moments. Doubting each slope by its last estimate shrinks those to nothing.
    prior = shipped_slopes() * options.update
    most_doubt, slopes = np.where(prior.any(0), 0.1 + 0.2 * np.abs(prior), np.inf), np.ones_like(prior)
    for _ in range(4):
        doubt = np.minimum(0.02 + np.abs(slopes), most_doubt)
        slopes = LinearModel.around(places.mean(0), seen, prior, doubt, curvature=0.01).slopes
    table = {
        moment: {each.key: round(slope, 2) for each, slope in zip(FITTED, row, strict=True) if abs(slope) >= SMALLEST}
        for moment, row in zip(MOMENTS, slopes.tolist(), strict=True)
    }
    SENSITIVITIES_FILE.write_bytes(msgspec.json.encode(Sensitivities(table)).replace(b"},", b"},\n") + b"\n")


if __name__ == "__main__":
    main()
