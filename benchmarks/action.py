"""Does the fight come to an idle player? Measures three shipped scenarios, and exits 1 if any seed misses a target.

python benchmarks/action.py [base-assault] [waves] [three-way] [SEED...]
"""

import sys
from collections import Counter

from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.match import Match
from sandbox.world.rays import line_of_sight
from sandbox.world.things import Terminal

VIEW_M = 83, 56
"""What the default window shows about the player, beside the panel."""
LONG_SHOT_M = 50
ARMIES_MEET_S, WAR_S = 40, 180


def start(name, seed):
    scenario = load_scenario(name).model_copy(update={"seed": seed})
    return Match(scenario, Tuning(scenario.set, scenario.game))


def play(match, until_s):
    return [event for _ in range(round(until_s * TICKS_PER_SECOND) - match.tick) for event in match.step()]


def enemy_on_screen(match):
    you = match.player
    return any(
        abs(other.body.x - you.body.x) < VIEW_M[0] / 2
        and abs(other.body.y - you.body.y) < VIEW_M[1] / 2
        and line_of_sight(match.world.walls, *you.at, *other.at)
        for other in match.world.actors
        if other.team != you.team and other.body.alive
    )


def hacking(match, events):
    """How many calls for a hacker there were, and how many terminals were hacked."""
    hacked = [match.world.named.get(e.object) for e in events if e.event == "hack" and e.phase == "done"]
    return sum(e.event == "voice" and e.code == "VNH" for e in events), sum(type(one) is Terminal for one in hacked)


def base_assault(match):
    events = []
    while match.time < 60 and not enemy_on_screen(match):
        events += play(match, match.time + 0.1)
    seen_s = match.time
    events += play(match, 60)
    ranges = [event.distance for event in events if event.event == "shot"]
    long = sum(metres >= LONG_SHOT_M for metres in ranges) / len(ranges)
    died_s = next((f"at {e.t:.0f} s" for e in events if e.event == "death" and e.actor == "you"), "never")
    calls, terminals = hacking(match, events)
    text = f"enemy on screen at {seen_s:.1f} s, {long:.0%} long shots, {calls} VNH, {terminals} terminals hacked"
    return f"{text}; you die {died_s}", seen_s <= 10 and long < 0.25


def waves(match):
    hits = [event for event in play(match, 15) if event.event == "hit" and event.target == "you"]
    first = f"{hits[0].t:.1f} s" if hits else "no time"
    deaths = Counter(event.actor for event in play(match, 60) if event.event == "death" and event.team == "TR")
    text = f"first hit at {first}, {sum(hit.damage for hit in hits):.0f} damage by 15 s"
    return f"{text}; deaths by 60 s: {dict(deaths)}", bool(hits)


def three_way(match):
    play(match, ARMIES_MEET_S)
    events = play(match, WAR_S)
    grenades = sum(e.event == "shot" and e.weapon == "grenade" for e in events) * 60 / (WAR_S - ARMIES_MEET_S)
    codes = Counter(event.code for event in events if event.event == "voice")
    shares = ", ".join(f"{code} {count / codes.total():.0%}" for code, count in codes.most_common(3))
    calls, terminals = hacking(match, events)
    text = f"{grenades:.0f} grenades a minute; {shares}; {calls} VNH, {terminals} terminals hacked"
    return text, grenades >= 100 and max(codes.values()) <= 0.3 * codes.total() and calls > 0 and terminals > 0


MEASURES = {"base-assault": (base_assault, 10), "waves": (waves, 10), "three-way": (three_way, 3)}
"""Each scenario's measure, and how many seeds it gets by default."""


def main(arguments):
    seeds, missed = [int(word) for word in arguments if word not in MEASURES], False
    for name in [word for word in arguments if word in MEASURES] or MEASURES:
        measure, count = MEASURES[name]
        for seed in seeds or range(1, count + 1):
            text, met = measure(start(name, seed))
            missed |= not met
            print(f"{name} seed {seed}: {text}{'' if met else '  MISSED'}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
