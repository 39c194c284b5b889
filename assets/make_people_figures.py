"""Works out the figures in assets/movement from the recorded people: python assets/make_people_figures.py [FOLDER]"""

import sys
from pathlib import Path

import msgspec
import numpy as np

from sandbox.config.people_bands import BANDS_FILE, PeopleBand
from sandbox.lab.movement.figures import observe
from sandbox.lab.movement.profile import MovementProfile
from sandbox.lab.movement.recordings import read_telemetry, subjects
from sandbox.lab.movement.summary import REFERENCE_FILE, MovementSummary
from sandbox.lab.movement.telemetry import Floats
from sandbox.lab.movement.tracks import STEP_S, Tracks

GAMES = {
    "Counter-Strike": ("cs-*", "five tournament matches, from Starfie1d1272/cs2-demo-analysis-kit (MIT)."),
    "Quake": ("qw-*", "five QuakeWorld server demos, from vikpe/mvdparser (MIT)."),
}
# The top speed of a minimum-jerk stroke over its mean speed.
PEAK = 1.875
# How long an instant flick seems to take: 0.23 s from sampling at 8 Hz and 0.25 s from the spring, in quadrature.
INSTANT_S = 0.34


def cases_of(tracks: Tracks) -> dict[str, tuple[Floats, int, int, str]]:
    """By tunable: the people's values, the two percentiles that bound the band, and what those are."""
    turns, observed = tracks.turns, observe(tracks)
    looks = turns.calm & (turns.size_deg >= 30)
    first, size, moving = turns.first[looks], turns.size_deg[looks], tracks.moving[turns.first[looks]]
    between = np.diff(first)[(np.diff(tracks.stretch[first]) == 0) & moving[1:]] * STEP_S
    quarter = turns.calm & (np.abs(turns.size_deg - 90) < 30)
    reversals = tracks.reversals[tracks.remaining[tracks.reversals] > 2]
    pace = np.minimum(tracks.speed[reversals[:, None] + np.arange(3)].max(1), 1)
    seeming_s = PEAK * turns.size_deg[quarter] / turns.peak_deg_s[quarter]
    flick_s = np.sqrt(np.maximum(seeming_s**2 - INSTANT_S**2, 0))
    return {
        "turn.flick_s": (flick_s, 50, 50, "the median calm turn of about 90°, in one game and in the other"),
        "turn.most_deg_s": (turns.peak_deg_s[turns.size_deg >= 120], 75, 99, "the fastest quarter of large turns"),
        "glance.turn_deg_s": (observed["peak_over_120"], 50, 95, "the faster half of large calm turns"),
        "glance.every_s": (between, 10, 75, "most times between turns of 30° or more, on the move"),
        "glance.moving_deg": (size[moving], 50, 90, "the wider half of calm turns of 30° or more, on the move"),
        "glance.standing_deg": (size[~moving], 50, 90, "the wider half of calm turns of 30° or more, standing"),
        "strafe.period_s": (observed["strafe_interval"], 5, 95, "nine in ten of the times between reversals"),
        "strafe.pace": (pace, 25, 75, "the middle half of speeds just after a reversal"),
    }


def bands_of(games: list[Tracks]) -> dict[str, PeopleBand]:
    """Each band runs from the lower game's low end to the higher game's high end."""
    cases, bands = [cases_of(tracks) for tracks in games], {}
    for key, (_, low, high, what) in cases[0].items():
        ends = np.array([np.percentile(game[key][0], [low, high]) for game in cases])
        bands[key] = PeopleBand(float(f"{ends.min():.2g}"), float(f"{ends.max():.2g}"), what)
    return bands


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parents[2] / "shared/data/human"
    everyone = read_telemetry(folder)
    games = {name: subjects(everyone, ["person"], [matches]) for name, (matches, _) in GAMES.items()}
    summaries = [MovementSummary.of(name, MovementProfile.of(game), GAMES[name][1]) for name, game in games.items()]
    for path, figures in ((REFERENCE_FILE, summaries), (BANDS_FILE, bands_of([*map(Tracks, games.values())]))):
        path.write_bytes(msgspec.json.encode(figures).replace(b"},", b"},\n") + b"\n")
        print(path)
