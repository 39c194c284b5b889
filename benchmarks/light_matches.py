"""Ten-minute matches of `fortress` on ten seeds, with the player idle.

Exits 1 unless every match has a score, neither side wins more than eight, and no light lies unclaimed for 30 s.

python benchmarks/light_matches.py [SEED...]
"""

import sys
from collections import Counter

from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.match import Match

SECONDS, MAX_WINS, MAX_UNCLAIMED_S = 600, 8, 30


def play(seed):
    """The scores, the count of each phase, and the longest wait. A light's return to its shrine ends no wait."""
    scenario = load_scenario("fortress").model_copy(update={"seed": seed})
    match = Match(scenario, Tuning(scenario.set, scenario.game))
    lying_since, phases, longest = {}, Counter(), 0.0
    for _ in range(SECONDS * TICKS_PER_SECOND):
        for event in match.step():
            if event.event == "light":
                phases[event.phase] += 1
                if event.phase in ("spawn", "drop"):
                    lying_since.setdefault(event.owner, event.t)
                else:
                    longest = max(longest, event.t - lying_since.pop(event.owner, event.t))
    longest = max([longest, *(match.time - since for since in lying_since.values())])
    summary = match.summary()
    return {team: figures["score"] for team, figures in summary["teams"].items()}, phases, longest, summary["stuck"]


def main(seeds):
    wins, faults = Counter(), []
    for seed in seeds:
        scores, phases, longest, stuck = play(seed)
        print(
            f"seed {seed}: TR {scores['TR']}, NC {scores['NC']}; {phases['steal']} steals, {phases['drop']} drops, "
            f"{stuck} stuck; longest unclaimed {longest:.1f} s",
            flush=True,
        )
        wins["draw" if scores["TR"] == scores["NC"] else max(scores, key=scores.get)] += 1
        if not any(scores.values()):
            faults.append(f"nobody scored on seed {seed}")
        if longest >= MAX_UNCLAIMED_S:
            faults.append(f"a light lay for {longest:.1f} s on seed {seed}")
    faults += [f"{team} won {wins[team]} matches" for team in ("TR", "NC") if wins[team] > MAX_WINS]
    print(f"wins: TR {wins['TR']}, NC {wins['NC']}, drawn {wins['draw']}", *faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main([int(seed) for seed in sys.argv[1:]] or range(1, 11)))
